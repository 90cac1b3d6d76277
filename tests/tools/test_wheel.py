import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from ghost_desktop.ui.style.sound import Effect
from tools.installers.project import ROOT


def test_a_wheel_holds_the_compiled_resources_and_works_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    package = tmp_path / "site/ghost_desktop"
    assert len(list(package.glob("resources/compiled/*.trie"))) == 2
    assert (package / "resources/compiled/messages-es.mo").is_file()
    assert (package / "resources/messages/es.po").is_file()
    assert len(list((tmp_path / "site").iterdir())) == 2  # the package and its metadata
    assert len(list(package.glob("resources/sounds/*.wav"))) == len(Effect)
    assert not [path for path in package.glob("resources/**/*") if path.suffix in (".py", ".md")]
    script = (
        "from ghost_desktop import paths; from ghost_desktop.cli.main import main;"
        "print(paths.resource()); main(['define', 'mice'])"
    )
    environment = {**os.environ, "PYTHONPATH": str(package.parent)}
    command = [sys.executable, "-c", script]
    output = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert output.splitlines()[0] == str(package.resolve() / "resources")
    assert "plural of mouse" in output
