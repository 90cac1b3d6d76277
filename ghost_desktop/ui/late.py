"""The window's only late imports. What they load would slow the start, NumPy above all."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from ghost_desktop import __version__
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.storage.kept_lists import KeptLists
from ghost_desktop.ui.state.navigator import Place

if TYPE_CHECKING:
    from ghost_desktop.ui.jobs.engine import Engine

_LOG_BYTES = 500_000


def engine(kept: KeptLists, readings: dict[str, ReadOptions]) -> Engine:
    from ghost_desktop.ui.jobs.engine import Engine

    return Engine(kept, readings)


def list_names() -> list[str]:
    """The built-in lists and the imported ones."""
    from ghost_desktop.lexicon.lists.library import imported_lists

    return [*BUILT_IN, *(entry.name for entry in imported_lists())]


def list_name(spec: str, reading: ReadOptions) -> str:
    """A file is named by its whole path, so that a saved match means the same from any folder."""
    from ghost_desktop.lexicon.lists.library import open_list

    if Path(spec).is_file() and spec not in list_names():
        return str(Path(spec).resolve())
    return open_list(spec, options=reading).name


def prepare_pages() -> None:
    """On the worker, once play has begun: the slowest of the pages' imports that need no Qt."""
    for name in (
        "engine.coach.daily",
        "storage.standing",
        "lexicon.lists.importing",
        "lexicon.lists.installed",
    ):
        import_module(f"ghost_desktop.{name}")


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
