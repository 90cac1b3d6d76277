"""The window's only late imports. What they load would slow the start, NumPy above all."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from ghost_desktop import __version__
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.storage.kept_lists import KeptLists
from ghost_desktop.ui.state.navigator import Place

if TYPE_CHECKING:
    from ghost_desktop.ui.jobs.engine import Engine

_LOG_BYTES = 500_000


def engine(kept: KeptLists, readings: dict[str, ReadOptions]) -> Engine:
    from ghost_desktop.ui.jobs.engine import Engine

    return Engine(kept, readings)


def page_package(place: Place) -> ModuleType:
    """The folder of ui/pages that has this place's name."""
    return import_module(f"ghost_desktop.ui.pages.{place.name.lower()}")


def log_error(path: Path, error: BaseException) -> None:
    """Raises OSError."""
    import logging.handlers

    handler = logging.handlers.RotatingFileHandler(path, "a", _LOG_BYTES, 1, "utf-8")
    handler.setFormatter(logging.Formatter(f"%(asctime)s Ghost {__version__} %(message)s"))
    logger = logging.Logger("ghost")
    logger.addHandler(handler)
    logger.error("unexpected error", exc_info=error)
    handler.close()
