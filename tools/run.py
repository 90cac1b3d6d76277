"""Set up Ghost in a virtual environment in this checkout, and run it.

    python3 tools/run.py [ARGUMENTS]            play; the arguments go to ghost-desktop
    python3 tools/run.py test [ARGUMENTS]       run the tests; the arguments go to pytest
    python3 tools/run.py package                build this platform's installer into dist/
    python3 tools/run.py benchmark [ARGUMENTS]  measure speed and memory
    python3 tools/run.py setup                  only install, development tools included

Set-up needs only the standard library, and writes only to standard error.
"""

from __future__ import annotations

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON_FOR_PINNED_QT = (3, 13)  # on Windows and macOS: see CONSTRAINTS
PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
TASKS = {"test": "pytest", "package": "tools.installers", "benchmark": "tools.benchmarks"}
CONSTRAINTS = "tools/installers/constraints.txt"

# Each library that Qt loads on Linux, and the Debian package that holds it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}

# Programs that `package` calls on Linux, and their Debian packages.
PACKAGING_PROGRAMS = {"objdump": "binutils", "dpkg-shlibdeps": "dpkg-dev"}


class SetupError(Exception):
    """Set-up cannot go on. The message says what to do."""


class Environment:
    """A checkout's .venv. Stamp files inside it record the steps that are up to date."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def prepare(self, *, development: bool, release: bool = False) -> None:
        if not self.python.exists():
            self._create()
        self._install("dev" if development else "compile", release)
        self._compile()

    def _create(self) -> None:
        package = f"{PYTHON}-venv"
        if not has_module("ensurepip") and not apt_install([package]):
            raise SetupError(
                f"This Python cannot make virtual environments. Install {package}, and try again."
            )
        say(f"Making a virtual environment in {self.folder}")
        command = [sys.executable, "-m", "venv", "--clear", str(self.folder)]
        self._step(command, f"Could not make {self.folder}.")

    def _install(self, extra: str, release: bool) -> None:
        """A release always asks pip, since any other installation may have moved a version."""
        wanted = fingerprint([self.root / "pyproject.toml"])
        if not release and wanted in (self._read_stamp(extra), self._read_stamp("dev")):
            return
        say("Installing Ghost and what it needs. This takes a minute or two, once.")
        python = str(self.python)
        if not any(self.folder.glob("*/pip3*")):
            self._step([python, "-m", "ensurepip"], f"Delete {self.folder}, and try again.")
        pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        failure = "The installation failed; pip says why above. It needs the network, once."
        pins = ["--constraint", CONSTRAINTS] if release else []
        self._step([*pip, *pins, "--editable", f".[{extra}]"], failure)
        self._write_stamp(extra, wanted)

    def _compile(self) -> None:
        if self._read_stamp("compiled") != self._compiled_state():
            command = [str(self.python), "-m", "tools.compile_resources"]
            self._step(command, "Could not compile the word lists.")
            self._write_stamp("compiled", self._compiled_state())

    def _compiled_state(self) -> str:
        words = self.root.glob("resources/words/*.*")
        code = [
            *self.root.glob("ghost_desktop/lexicon/**/*.py"),
            *self.root.glob("tools/glosses/*.*"),
        ]
        made = sorted(path.name for path in self.root.glob("resources/compiled/*"))
        return " ".join([fingerprint([*words, *code]), *made])

    def _step(self, command: Sequence[str], failure: str) -> None:
        if not succeeds(command, self.root):
            raise SetupError(failure)

    def _read_stamp(self, name: str) -> str | None:
        try:
            return (self.folder / f"{name}.stamp").read_text(encoding="utf-8", errors="replace")
        except OSError:
            return None

    def _write_stamp(self, name: str, state: str) -> None:
        (self.folder / f"{name}.stamp").write_text(state, encoding="utf-8")


def fingerprint(files: Iterable[Path]) -> str:
    """Changes when a file's contents change, and when it moves with its checkout."""
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(os.fsencode(path) + b"\0" + path.read_bytes())
    return digest.hexdigest()


def provide_qt_libraries() -> None:
    """Install or name the missing ones. Some serve only X11 or Wayland, so none is fatal."""
    missing = [name for name in QT_LIBRARIES if not can_load(name)]
    if missing and not apt_install([QT_LIBRARIES[name] for name in missing]):
        say(f"The window may not open without these system libraries: {' '.join(missing)}")


def provide_packaging_tools() -> None:
    missing = [package for name, package in PACKAGING_PROGRAMS.items() if not shutil.which(name)]
    if sys.base_prefix == "/usr" and not can_load(f"lib{PYTHON}.so.1.0"):
        missing.append(f"lib{PYTHON}")  # PyInstaller bundles it, and Debian's Python lacks it
    if missing:
        apt_install(missing)


def apt_install(packages: Sequence[str]) -> bool:
    """On Debian and its relatives, install `packages`: at once as root, else with consent."""
    if not shutil.which("apt-get"):
        return False
    names = " ".join(packages)
    if is_root():
        say(f"Installing system packages: {names}")
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    elif shutil.which("sudo") and agrees(f"Ghost needs {names}. Install with sudo apt-get?"):
        apt = ["sudo", "apt-get", "-qq"]
    else:
        say(f"To install what is missing, run as root: apt-get install {names}")
        return False
    succeeds([*apt, "update"])  # one unreachable source fails this, and the rest may still serve
    return succeeds([*apt, "install", "--yes", "--no-install-recommends", *packages])


def agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_module(name: str) -> bool:
    return importlib.util.find_spec(name) is not None


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def succeeds(command: Sequence[str], folder: Path | None = None) -> bool:
    """Run a set-up command, leaving standard input and output to the game."""
    return subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def hand_over(command: list[str]) -> int:
    """Become `command`, so that signals and the exit status are its own. Windows can only wait."""
    if os.name != "nt":
        os.execv(command[0], command)
    with subprocess.Popen(command) as child:
        while True:
            try:
                return child.wait()
            except KeyboardInterrupt:  # the child has it too, and decides what it means
                continue


def run(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(f"Ghost needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    first = arguments[0] if arguments else ""
    too_new = sys.version_info[:2] > NEWEST_PYTHON_FOR_PINNED_QT
    if first == "package" and sys.platform != "linux" and too_new:
        raise SetupError(
            "On Windows and macOS an installer needs Python 3.11 to 3.13, because of the pinned"
            f" Qt. This is {sys.version.split()[0]}."
        )
    development = first in (*TASKS, "setup")
    may_use_qt = development or not first or first.startswith("-")
    if sys.platform == "linux" and may_use_qt:
        provide_qt_libraries()
    if sys.platform == "linux" and first in ("package", "benchmark", "setup"):
        provide_packaging_tools()
    environment = Environment(ROOT)
    environment.prepare(development=development, release=first == "package")
    if first == "setup":
        return 0
    if first in TASKS:
        os.chdir(ROOT)
        return hand_over([str(environment.python), "-m", TASKS[first], *arguments[1:]])
    return hand_over([str(environment.python), "-P", "-m", "ghost_desktop", *arguments])


def main(arguments: list[str]) -> int:
    try:
        return run(arguments)
    except (SetupError, OSError) as error:
        say(f"run.py: {error}")
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
