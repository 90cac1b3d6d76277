"""Every live fragment of a word list, as flat arrays with one layer for each length.

Node 0 is the empty fragment. Within a layer, nodes are in the alphabet's order, so the
children of a node lie side by side.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

NO_WORD = 2**31 - 1
"""The rank of a fragment that is not a word. It sorts after every real rank."""

Ints = NDArray[np.int32]
_Value = TypeVar("_Value", np.int32, np.uint8)


@dataclass(frozen=True, eq=False, repr=False)
class Index:
    """A trie of prefixes or, where `suffix` is filled, an index of all substrings."""

    letters: str
    layers: Ints
    """The first node of each length, then the number of nodes."""
    parent: Ints
    """Each node without its last letter."""
    letter: NDArray[np.uint8]
    """Each node's last letter, as a position in `letters`."""
    word: Ints
    """The rank of the word that each node spells, or NO_WORD."""
    suffix: Ints
    """Each node without its first letter. Empty in a trie."""
    mirror: Ints
    """Each node read backwards, or -1 where no word contains that. Empty in a trie."""
    starts: Ints
    """Where each word starts in the list's text, then the text's length."""

    def __len__(self) -> int:
        return len(self.parent)

    @property
    def substrings(self) -> bool:
        return len(self.suffix) > 0

    @property
    def longest(self) -> int:
        return len(self.layers) - 2

    def layer(self, length: int) -> slice:
        return slice(int(self.layers[length]), int(self.layers[length + 1]))

    def find(self, fragment: str) -> int | None:
        """The node that spells `fragment`."""
        node = 0
        for letter in fragment:
            code = self.letters.find(letter)
            if code < 0:
                return None
            node = self._letter_bytes.find(code, *self._children(node))
            if node < 0:
                return None
        return node

    def extensions(self, fragment: str) -> Iterator[tuple[str, int]]:
        """Each indexed fragment that is one letter longer, with its node. `aaa` may come twice."""
        node = self.find(fragment)
        if node is None:
            return
        for child in range(*self._children(node)):
            yield fragment + self.letters[self._letter_bytes[child]], child
        if self.substrings and fragment:
            for letter in self.letters:
                if (longer := self.find(letter + fragment)) is not None:
                    yield letter + fragment, longer

    def pull_up(self, combine: np.ufunc, values: NDArray[_Value], length: int) -> None:
        """Combine into each node of this length the values of its extensions, in place."""
        below = self.layer(length + 1)
        extensions = values[below].copy()  # ufunc.at copies all of `values` if given a view
        combine.at(values, self.parent[below], extensions)
        if self.substrings:
            combine.at(values, self.suffix[below], extensions)

    def _children(self, node: int) -> tuple[int, int]:
        parents = self._parent_view
        first = bisect_left(parents, node, node + 1)
        limit = min(first + len(self.letters), len(parents))
        return first, bisect_left(parents, node + 1, first, limit)

    # Single look-ups are several times faster through these than through NumPy.
    @cached_property
    def _parent_view(self) -> memoryview:
        return self.parent.data.cast("B").cast("i")

    @cached_property
    def _letter_bytes(self) -> bytes:
        return self.letter.tobytes()
