"""Starts Qt and opens the window."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QStorageInfo
from PySide6.QtWidgets import QApplication

from ghost_desktop import __version__, paths
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.lists.library import imported_lists, open_list
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions
from ghost_desktop.storage.database import Database
from ghost_desktop.ui.error_hook import install_error_hook
from ghost_desktop.ui.window import MainWindow

APP_ID = "ghost-desktop"
# Painting asks for the interpreter's lock many times a frame, and waits this long for it each time.
_SWITCH_SECONDS = 0.0001
_SWITCH_SECONDS_ON_WINDOWS = 0.001
"""There the wait is rounded down to whole milliseconds, and a thread that waits for 0 spins."""
_NETWORK_FILE_SYSTEMS = (
    *("nfs", "cifs", "smb", "afpfs", "afs", "webdav"),
    *("9p", "ceph", "fuse.sshfs", "fuse.gvfsd", "fuse.glusterfs"),
)


def application() -> QApplication:
    sys.setswitchinterval(
        _SWITCH_SECONDS_ON_WINDOWS if sys.platform == "win32" else _SWITCH_SECONDS
    )
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        gc.freeze()  # or each full collection would stop the window to walk through every module
        app = QApplication([APP_ID, "-style", "fusion"])  # setStyle would be 20 ms slower
    app.setApplicationName("Ghost")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    return app


def run_window(dictionary: str | None = None, reading: ReadOptions = AS_IT_IS) -> int:
    dictionary = None if dictionary is None else _list_name(dictionary, reading)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    if sys.platform == "linux" and os.environ.get("XDG_CURRENT_DESKTOP"):
        # Otherwise Qt misses the dark theme on KDE and sway.
        os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
    app = application()
    folder = paths.data_dir()
    window = MainWindow(Database(folder, is_on_network(folder)), dictionary, reading)
    install_error_hook(lambda text: window.parts.news.tell(text))  # a restore brings new parts
    window.show()
    status = app.exec()
    window.close()
    return status


def is_on_network(folder: Path) -> bool:
    """Whether a folder, which need not exist yet, is on another computer."""
    folder = Path(os.path.realpath(folder))  # on Windows, this gives a mapped drive's server
    nearest = next(filter(os.path.exists, (folder, *folder.parents)), folder)
    kind = bytes(QStorageInfo(str(nearest)).fileSystemType().data()).decode(errors="replace")
    return folder.drive.startswith("\\\\") or kind.startswith(_NETWORK_FILE_SYSTEMS)


def _list_name(spec: str, reading: ReadOptions) -> str:
    """Name a file by its whole path, so that a saved match means the same from any folder."""
    if Path(spec).is_file() and spec not in (*BUILT_IN, *(each.name for each in imported_lists())):
        return str(Path(spec).resolve())
    return open_list(spec, options=reading).name
