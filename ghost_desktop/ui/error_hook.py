"""An unexpected error is written to the log and shown, and the game goes on."""

import logging.handlers
import sys
import threading
import traceback
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QTimer

from ghost_desktop import __version__, paths
from ghost_desktop.errors import reason
from ghost_desktop.messages import tr

_LOG_BYTES = 500_000


def install_error_hook(tell: Callable[[str], object]) -> Callable[[], None]:
    """`tell` is called on the GUI thread, whichever thread had the error."""

    def report(error: BaseException) -> None:
        if sys.stderr is not None:
            traceback.print_exception(error)
        summary = f"{type(error).__name__}: {str(error)[:200]}"
        text = f"{tr('Something went wrong ({error}).', error=summary)} {_log(error)}"
        if (app := QCoreApplication.instance()) is not None:
            QTimer.singleShot(0, app, partial(tell, text))

    return catch_errors(report)


def catch_errors(report: Callable[[BaseException], object]) -> Callable[[], None]:
    """Report every error that nothing else catches. Returns the call that undoes this."""
    before = sys.excepthook, threading.excepthook, sys.unraisablehook

    def from_details(details: "threading.ExceptHookArgs | sys.UnraisableHookArgs") -> None:
        report(details.exc_value or details.exc_type())

    def undo() -> None:
        sys.excepthook, threading.excepthook, sys.unraisablehook = before

    sys.excepthook = lambda _kind, error, _trace: report(error)
    threading.excepthook = sys.unraisablehook = from_details
    return undo


def _log(error: BaseException) -> str:
    """Write the traceback to the log, and say where it went."""
    path = paths.log_dir() / "ghost.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(path, "a", _LOG_BYTES, 1, "utf-8")
    except OSError as problem:
        return tr("The details could not be logged: {problem}.", problem=reason(problem))
    handler.setFormatter(logging.Formatter(f"%(asctime)s Ghost {__version__} %(message)s"))
    logger = logging.Logger("ghost")
    logger.addHandler(handler)
    logger.error("unexpected error", exc_info=error)
    handler.close()
    return tr("The details are in {path}", path=path)
