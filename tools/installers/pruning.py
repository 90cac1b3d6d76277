"""Decides which of the files that PyInstaller finds the game really needs."""

import re
from pathlib import PurePosixPath

UNUSED_MODULES = [
    # The game is offline. hashlib has its own SHA-256, so OpenSSL can stay out.
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),
    # These would tie the bundle to libraries whose names differ between distributions.
    *("bz2", "_bz2", "lzma", "_lzma", "curses", "readline", "_uuid"),
    *("doctest", "pdb", "pydoc", "pytest", "setuptools", "tkinter", "unittest", "wn"),
    *("numpy.f2py", "numpy.testing"),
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

_PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase.dll")
_QT_MODULE = re.compile(r"(?:lib)?Qt6?([A-Z]\w*)")


def is_needed(destination: str) -> bool:
    """Whether to keep the file, or the link, that would go to this place in the bundle."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.name.lower().startswith(_PART_OF_WINDOWS):
        return False
    if path.parts[0] == "PySide6":
        if "translations" in path.parts or path.name == "opengl32sw.dll":
            return False
        if "plugins" in path.parts:
            return path.stem.removeprefix("lib") in QT_PLUGINS.get(path.parent.name, ())
    modules = (match[1] for part in path.parts if (match := _QT_MODULE.match(part)))
    return all(module in QT_MODULES for module in modules)
