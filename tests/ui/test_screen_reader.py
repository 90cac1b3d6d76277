import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SYSTEM_PYTHON = "/usr/bin/python3"
READER = Path(__file__).with_name("screen_reader.py")


def test_a_screen_reader_can_play_and_hears_every_move(tmp_path):
    tools = all(map(shutil.which, ("xvfb-run", "dbus-run-session", SYSTEM_PYTHON)))
    if not tools or subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], check=False).returncode:
        pytest.skip("needs xvfb, dbus, at-spi2-core and python3-pyatspi")
    words = tmp_path / "words.txt"
    words.write_text("quiet\n")
    game = [sys.executable, "-m", "ghost_desktop", "--dictionary", words]
    environment = os.environ | {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    output = subprocess.check_output(
        ["xvfb-run", "-a", "dbus-run-session", "--", SYSTEM_PYTHON, READER, *game],
        env=environment,
        cwd=READER.parents[2],
        text=True,
        timeout=180,
    )
    met = json.loads(next(line for line in output.splitlines() if line.startswith("{")))
    assert (met["slider"], met["empty"]) == ("slider", "Fragment: empty")
    assert met["board"] == "Fragment: Q U"
    speech = " ".join(met["heard"])
    for expected in (
        "You added Q.",
        "Shade added U. Fragment: Q U. Your turn",
        "You challenged QU.",
        "Shade answered “quiet”. You lost by challenging a real word",
    ):
        assert expected in speech
