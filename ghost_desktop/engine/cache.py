"""The engine's one cache."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

_T = TypeVar("_T")
_Key = tuple[Hashable, ...]


class Cache:
    """Holds the latest values of each kind, and finds older ones that are still in use."""

    def __init__(self) -> None:
        self._held: dict[_Key, Any] = {}
        self._in_use: WeakValueDictionary[_Key, Any] = WeakValueDictionary()

    def get(self, key: _Key, make: Callable[[], _T], most: int = 1) -> _T:
        """Return the value for `key`, whose first item names its kind. Hold `most` of that kind."""
        value: _T | None = self._held.pop(key, self._in_use.get(key))
        self.trim(key[0], most - 1)  # before making another, so that the two never add up
        self._held[key] = value = make() if value is None else value
        with suppress(TypeError):  # a tuple has no weak reference
            self._in_use[key] = value
        return value

    def holds(self, key: _Key) -> bool:
        return key in self._held

    def trim(self, kind: Hashable, most: int = 0) -> None:
        for key in [key for key in reversed(self._held) if key[0] == kind][most:]:
            del self._held[key]
