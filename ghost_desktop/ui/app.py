"""Starts Qt and opens the window."""

import gc
import os
import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ghost_desktop import __version__, paths
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions
from ghost_desktop.storage.database import Database
from ghost_desktop.ui import late
from ghost_desktop.ui.error_hook import install_error_hook
from ghost_desktop.ui.window import MainWindow

APP_ID = "ghost-desktop"
# Painting asks for the interpreter's lock many times a frame, and waits this long for it each time.
_SWITCH_SECONDS = 0.0001
_STARTED_MS = 1500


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
    dictionary = None if dictionary is None else late.list_name(dictionary, reading)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    if sys.platform == "linux" and os.environ.get("XDG_CURRENT_DESKTOP"):
        # Otherwise Qt misses the dark theme on KDE and sway.
        os.environ.setdefault("QT_QPA_PLATFORMTHEME", "xdgdesktopportal")
    app = application()
    QTimer.singleShot(_STARTED_MS, resume_collecting)
    window = MainWindow(Database(paths.data_dir()), dictionary, reading)
    install_error_hook(window.parts.news.tell)
    window.show()
    status = app.exec()
    window.close()
    return status


def resume_collecting() -> None:
    gc.freeze()  # what the start made lives for ever, and walking it would drop a frame
    gc.enable()
