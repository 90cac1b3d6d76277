"""Decides which of the files that PyInstaller finds the game really needs."""

import re
from pathlib import PurePosixPath

from ghost_desktop import messages

UNUSED_MODULES = [
    # The game is offline. hashlib has its own SHA-256, so OpenSSL can stay out.
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),
    # These would tie the bundle to libraries whose names differ between distributions.
    *("bz2", "_bz2", "curses", "readline", "_uuid"),
    *("doctest", "pdb", "pydoc", "pytest", "setuptools", "tests", "tkinter", "unittest", "wn"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
    # miniaudio is compiled, so it needs cffi's backend and not its C parser.
    *("cffi", "pycparser"),
]

QT_MODULES = {"Core", "DBus", "Gui", "Svg", "WaylandClient", "Widgets", "XcbQpa"}

# By folder, each without its "lib" and its suffix. Qt reads PNG without a plugin.
QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",  # dead keys
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwayland-generic", "qwindows", "qxcb"},
    "platformthemes": {"qxdgdesktopportal"},  # the desktop's light or dark theme
    "styles": {"qmacstyle", "qmodernwindowsstyle"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}

# PyInstaller looks for these along PATH, where another program's ICU would break Qt.
_PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|icu\w*)\.dll", re.IGNORECASE)
# chardet's notes on its training, and the sample dictionaries of spylls.
_UNUSED_DATA = re.compile(r"chardet/.*\.(yaml|typed)|spylls/.*\.(aff|dic)")
_QT_MODULE = re.compile(r"(?:lib)?Qt6?([A-Z]\w*)")


def is_needed(destination: str) -> bool:
    """Whether to keep the file, or the link, that would go to this place in the bundle."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if _PART_OF_WINDOWS.fullmatch(path.name) or _UNUSED_DATA.fullmatch(str(path)):
        return False
    if path.parts[0] == "PySide6":
        if "translations" in path.parts:
            return path.name in (f"qtbase_{code}.qm" for code in messages.languages()[1:])
        if path.name == "opengl32sw.dll":
            return False
        if "plugins" in path.parts:
            return path.stem.removeprefix("lib") in QT_PLUGINS.get(path.parent.name, ())
    modules = (match[1] for part in path.parts if (match := _QT_MODULE.match(part)))
    return all(module in QT_MODULES for module in modules)
