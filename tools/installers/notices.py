"""Gathers a bundle's licence notices: those in resources/licences, and those of Python and its
packages, which are read from the very copies that are frozen.
"""

import platform
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import PySide6
from PySide6.QtCore import qVersion

from ghost_desktop.errors import GhostError
from tools.installers.project import ROOT, TEMPLATES, empty_folder

# Each notice's name, and the distribution that it comes from.
DISTRIBUTIONS = {
    "cffi": "cffi",
    "chardet": "chardet",
    "miniaudio": "miniaudio",
    "NumPy": "numpy",
    "platformdirs": "platformdirs",
    "PyInstaller": "pyinstaller",
    "python-calamine": "python-calamine",
    "spylls": "spylls",
}


def gather(folder: Path) -> Path:
    """Fill `folder` with one text file for each notice."""
    texts = {path.stem: _read(path) for path in (ROOT / "resources/licences").glob("*.txt")}
    texts |= {name: _of_distribution(source) for name, source in DISTRIBUTIONS.items()}
    texts["Qt"] = f"{_qt_sources()}\n\n{texts['Qt']}"
    texts["python-calamine"] += f"\n\n{_read(TEMPLATES / 'crates.txt')}"
    texts["Python"] = f"Python {platform.python_version()}\n\n{_read(_python_licence())}"
    texts["Libraries"] = _read(TEMPLATES / "libraries.txt")
    texts["Ghost"] = _read(ROOT / "LICENSE")
    empty_folder(folder)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return folder


def _qt_sources() -> str:
    qt, pyside = qVersion(), PySide6.__version__
    return (
        f"This bundle holds Qt {qt} and PySide6 {pyside}. Their source code is at\n"
        f"https://download.qt.io/archive/qt/{qt.rpartition('.')[0]}/{qt}/single/ and\n"
        f"https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/"
    )


def _of_distribution(name: str) -> str:
    distribution = metadata.distribution(name)
    files = [
        file
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info")
        and any(word in file.name.upper() for word in ("LICENSE", "COPYING"))
    ]
    if not files:
        raise GhostError(f"The installed {name} has no licence file, so it cannot be bundled.")
    files.sort(key=lambda file: (len(file.parts), file))
    texts = (f"--- {'/'.join(f.parts[1:])} ---\n\n{_read(Path(f.locate()))}" for f in files)
    source = f"Its source code is at https://pypi.org/project/{name}/{distribution.version}/"
    return "\n\n".join(
        [f"{distribution.name} {distribution.version}, unmodified.\n{source}", *texts]
    )


def _python_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for folder in folders:
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt", "LICENSE"):
            if (folder / name).is_file():
                return folder / name
    raise GhostError(f"Python's licence is in neither {folders[0]} nor {folders[1]}.")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
