"""Wraps the bundle in a per-user NSIS installer."""

import os
import shutil
from pathlib import Path
from typing import Any

from ghost_desktop.errors import GhostError
from tools.installers import icons
from tools.installers.project import NAME, TEMPLATES, TITLE, VERSION, call

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def package(dist: Path, work: Path) -> list[Path]:
    makensis = _find_makensis()
    installer = dist / f"{NAME}-{VERSION}-windows-setup.exe"
    work.mkdir(parents=True, exist_ok=True)
    defines = {
        "VERSION": VERSION,
        "BUNDLE": dist / NAME,
        "ICON": icons.write_ico(work / "installer.ico"),
        "OUTPUT": installer,
    }
    options = (f"-D{name}={value}" for name, value in defines.items())
    call(makensis, "-V2", "-WX", *options, TEMPLATES / "installer.nsi")
    return [installer]


def version_resource() -> Any:
    """The name and version that Explorer and the taskbar show for the executables."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    texts = {"FileDescription": TITLE, "ProductName": TITLE, "ProductVersion": VERSION}
    strings = [info.StringStruct(name, text) for name, text in texts.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )


def _find_makensis() -> str:
    """NSIS's own installer does not add it to the path."""
    programs = os.environ.get("PROGRAMFILES(X86)")
    found = shutil.which("makensis")
    if not found and programs:
        found = shutil.which("makensis", path=Path(programs, "NSIS"))
    if not found:
        raise GhostError("The installer is made with NSIS 3. Install it, and try again.")
    return found
