import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from ghost_desktop import __version__
from ghost_desktop.cli.main import main

CHECKOUT = Path(__file__).resolve().parents[2]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def python(*arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.Popen(command, cwd=CHECKOUT, env=os.environ | environment, **PIPES)


def process(*arguments, **environment):
    return python("-m", "ghost_desktop", *arguments, **environment)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["haunt"], "haunt"),
        (["--loudly"], "--loudly"),
        (["define"], "WORD"),
        (["--self-test", "words"], "--self-test"),
        (["solve", "a1"], "“1”"),
        (["solve", "a\nb"], "not a letter"),
        (["solve", "--variant", "banshee"], "banshee"),
        (["solve", "--min-length", "7"], "3 to 6"),
        (["words", "--min-length", "two"], "two"),
        (["words", "--dictionary", "nowhere.txt"], "nowhere.txt"),
        (["words", "--dictionary", ""], "no dictionary"),
        (["play", "--level", "11"], "1 to 10"),
        (["play", "--vocabulary", "0"], "at least 1"),
        (["play", "--mistake-rate", "nan"], "0 to 1"),
        (["play", "--rounds", "0"], "rounds"),
    ],
)
def test_bad_input_is_one_line_and_status_2(ghost, arguments, cause):
    run = ghost(*arguments)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


@pytest.mark.parametrize("command", ["solve", "play", "words"])
def test_a_list_without_a_playable_word_is_refused(ghost, listing, command):
    run = ghost(command, *listing("cat dog"))
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert "no word of 4 or more letters" in run.err


def test_version_and_help(ghost):
    assert ghost("--version") == (0, f"ghost-desktop {__version__}\n", "")
    run = ghost("play", "--help")
    assert run.status == 0 and "--no-bluffs" in run.out


def test_without_a_command_it_opens_the_window(ghost, monkeypatch):
    opened = []
    app = SimpleNamespace(run_window=lambda dictionary, _: opened.append(dictionary) or 5)
    self_test = SimpleNamespace(run_self_test=lambda: 6)
    monkeypatch.setitem(sys.modules, "ghost_desktop.ui.app", app)
    monkeypatch.setitem(sys.modules, "ghost_desktop.ui.self_test", self_test)
    runs = [ghost(), ghost("--dictionary", "complete"), ghost("--self-test")]
    assert ([run.status for run in runs], opened) == ([5, 5, 6], [None, "complete"])


def test_nothing_slow_is_imported_on_the_way_to_the_window():
    code = (
        "import sys, types; from ghost_desktop.cli.main import main;"
        "slow = {'numpy', 'argparse', 'multiprocessing'};"
        "app = types.SimpleNamespace(run_window=lambda *_: print(*slow & set(sys.modules)));"
        "sys.modules['ghost_desktop.ui.app'] = app; main([])"
    )
    out, err = python("-c", code).communicate()
    assert (out.strip(), err) == (b"", b"")


def test_commands_never_import_qt_nor_touch_saves(home):
    code = (
        "import sys; from ghost_desktop.cli.main import main;"
        "statuses = [main(c.split()) for c in ('solve', 'play', 'words', 'define ghost')];"
        "barred = ('PySide6', 'sqlite3', 'ghost_desktop.storage', 'ghost_desktop.ui');"
        "print(statuses, [name for name in sys.modules if name.startswith(barred)])"
    )
    out, _ = python("-c", code).communicate(b"!\n")
    assert out.splitlines()[-1] == b"[0, 0, 0, 0] []"
    assert {path.name for path in home.glob("*")} <= {"cache"}


@pytest.mark.parametrize("command", ["words", "--help"])
def test_a_closed_pipe_is_quiet(command):
    with process(command, PYTHONUNBUFFERED="") as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_the_end_of_input_is_quiet(ghost, listing):
    run = ghost("play", "--json", *listing("stop"))
    assert (run.status, run.err, len(run.objects)) == (0, "", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl+C to the whole console")
def test_events_are_flushed_and_ctrl_c_is_quiet(listing):
    code = (
        "import signal, sys; from ghost_desktop.cli.main import main;"
        "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(main())"
    )
    with python("-c", code, "play", "--json", *listing("stop"), PYTHONUNBUFFERED="") as child:
        assert b'"turn"' in child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert (child.stderr.read(), child.wait()) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_reported(capsys, monkeypatch):
    with Path("/dev/full").open("w") as full:
        monkeypatch.setattr("sys.stdout", full)
        assert main(["words"]) == 2
    assert capsys.readouterr().err.startswith("ghost-desktop: Could not write the output")


def test_a_pipe_is_utf_8_whatever_the_locale(listing):
    narrow = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    out, _ = process("words", *listing("призрак"), **narrow).communicate()
    assert out.decode().split() == ["призрак"]


def test_a_narrow_console_gets_plain_quotes_and_survives_stray_bytes(listing):
    child = process("play", "--level", "10", *listing("stop"), PYTHONIOENCODING="ascii")
    out, _ = child.communicate(b"\xff\ns\no\n")
    assert child.returncode == 0
    assert b'by completing "stop"' in out


@pytest.mark.parametrize(
    ("arguments", "status"), [(["--version"], 0), (["play"], 0), (["solve", "1"], 2)]
)
def test_a_windowed_build_has_no_streams(monkeypatch, arguments, status):
    names = ("stdin", "stdout", "stderr")
    for name in names:
        monkeypatch.setattr(sys, name, None)
    assert main(arguments) == status
    for name in names:
        getattr(sys, name).close()
