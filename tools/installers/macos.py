"""Wraps Ghost.app in a disk image, beside a link to Applications to drag it onto."""

import platform
import time
from importlib import import_module
from pathlib import Path

from ghost_desktop.errors import GhostError
from tools.installers.project import NAME, TITLE, VERSION, call, empty_folder

OLDEST = "14.0"
"""The oldest macOS that the app says it runs on. NumPy's wheel needs it."""

_MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # for one processor, and for several
_ATTEMPTS, _PAUSE_SECONDS = 5, 10


def package(dist: Path, work: Path) -> list[Path]:
    app = f"{TITLE}.app"
    _check_oldest_system(dist / app)
    volume = empty_folder(work / "dmg")
    call("ditto", dist / app, volume / app)  # keeps the links and the ad hoc signature
    (volume / "Applications").symlink_to("/Applications")
    image = dist / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ("-volname", TITLE, "-fs", "HFS+", "-format", "UDZO", "-ov")
    _persist("hdiutil", "create", "-srcfolder", volume, *options, image)
    return [image]


def _check_oldest_system(app: Path) -> None:
    """A wheel's name can promise an older system than the binaries inside it declare."""
    oldest = tuple(map(int, OLDEST.split(".")))
    for path in sorted(app.rglob("*")):
        if path.is_file() and path.read_bytes().startswith(_MACH_O):
            major, minor, _ = _declared_system(path)
            if (major, minor) > oldest:
                raise GhostError(
                    f"{path.name} needs macOS {major}.{minor}, but the app promises {OLDEST}. "
                    "Pin an older version in tools/installers/constraints.txt."
                )


def _declared_system(binary: Path) -> tuple[int, ...]:
    tools = import_module("PyInstaller.utils.osx")  # which can be imported only on macOS
    return tuple(tools.macosx_version_min(str(binary)))


def _persist(*command: str | Path) -> str:
    """hdiutil fails now and then with "Resource busy", while the system scans the new volume."""
    for _ in range(_ATTEMPTS - 1):
        try:
            return call(*command)
        except GhostError:
            time.sleep(_PAUSE_SECONDS)
    return call(*command)
