"""What the state objects that use the store have in common."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from ghost_desktop.storage.store import Store

_T = TypeVar("_T")


class SavedState(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store


def counting(store: Store, count: Callable[[Store], _T]) -> Callable[..., _T]:
    """Make work for the worker of a count from the saves, which takes seconds in a long history."""
    open_store = store.reader()

    def work(*_: object) -> _T:
        with closing(open_store()) as reader:
            return count(reader)

    return work
