"""Starts Qt and opens the window."""

import os
import signal
import sys
from pathlib import Path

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


def application() -> QApplication:
    sys.setswitchinterval(_SWITCH_SECONDS)
    app = QApplication.instance()
    if not isinstance(app, QApplication):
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
    window = MainWindow(Database(paths.data_dir()), dictionary, reading)
    install_error_hook(window.parts.news.tell)
    window.show()
    status = app.exec()
    window.close()
    return status


def _list_name(spec: str, reading: ReadOptions) -> str:
    """Name a file by its whole path, so that a saved match means the same from any folder."""
    if Path(spec).is_file() and spec not in (*BUILT_IN, *(each.name for each in imported_lists())):
        return str(Path(spec).resolve())
    return open_list(spec, options=reading).name
