"""An unexpected error is written to the log and shown, and the game goes on."""

import sys
from collections.abc import Callable
from types import TracebackType

from ghost_desktop import paths
from ghost_desktop.ui import late


def install_error_hook(tell: Callable[[str], object]) -> None:
    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if sys.stderr is not None:
            sys.__excepthook__(kind, error, trace)
        tell(f"Something went wrong ({kind.__name__}: {str(error)[:200]}). {_log(error)}")

    sys.excepthook = hook


def _log(error: BaseException) -> str:
    path = paths.log_dir() / "ghost.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        late.log_error(path, error)
    except OSError as problem:
        return f"The details could not be logged: {problem.strerror}."
    return f"The details are in {path}"
