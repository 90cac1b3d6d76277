"""An unexpected error is written to the log and shown, and the game goes on."""

import logging.handlers
import sys
from collections.abc import Callable
from types import TracebackType

from ghost_desktop import __version__, paths
from ghost_desktop.messages import tr

_LOG_BYTES = 500_000


def install_error_hook(tell: Callable[[str], object]) -> None:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if sys.stderr is not None:
            sys.__excepthook__(kind, error, trace)
        what = tr("Something went wrong ({error}).", error=f"{kind.__name__}: {str(error)[:200]}")
        tell(f"{what} {_log(error)}")

    sys.excepthook = hook


def _log(error: BaseException) -> str:
    """Write the traceback to the log, and say where it went."""
    path = paths.log_dir() / "ghost.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(path, "a", _LOG_BYTES, 1, "utf-8")
    except OSError as problem:
        return tr("The details could not be logged: {problem}.", problem=problem.strerror)
    handler.setFormatter(logging.Formatter(f"%(asctime)s Ghost {__version__} %(message)s"))
    logger = logging.Logger("ghost")
    logger.addHandler(handler)
    logger.error("unexpected error", exc_info=error)
    handler.close()
    return tr("The details are in {path}", path=path)
