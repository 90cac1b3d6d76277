"""Every live fragment of a word list, as flat arrays with one layer for each length.

Node 0 is the empty fragment. Within a layer, nodes are in the alphabet's order, so the
children of a node lie side by side. An edge is a move, and only this module knows the edges.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

NO_WORD = 2**31 - 1
"""The rank of a fragment that is not a word. It sorts after every real rank."""

Ints = NDArray[np.int32]
Mask = NDArray[np.bool_]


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
    reverses: bool = False
    """Whether a move may reverse the fragment first."""

    def __len__(self) -> int:
        return len(self.parent)

    @property
    def longest(self) -> int:
        return len(self.layers) - 2

    def layer(self, length: int) -> slice:
        return slice(int(self.layers[length]), int(self.layers[length + 1]))

    def find(self, fragment: str) -> int | None:
        """The node that spells `fragment`."""
        node, parents = 0, self._parent_view
        for code in map(self.letters.find, fragment):
            if code < 0:
                return None
            first = bisect_left(parents, node, node + 1)
            child = self._letter_bytes.find(code, first, first + len(self.letters))
            if child < 0 or parents[child] != node:
                return None
            node = child
        return node

    def spell(self, node: int) -> str:
        """The inverse of `find`."""
        fragment = ""
        while node:
            fragment = self.letters[self._letter_bytes[node]] + fragment
            node = self._parent_view[node]
        return fragment

    def reversing(self, allowed: bool) -> "Index":
        """The same nodes, with or without the moves that reverse. It shares this one's arrays."""
        return self if allowed == self.reverses else replace(self, reverses=allowed)

    def made_by(self, length: int, players: int) -> Mask:
        """The nodes of the player who makes the fragments of this length."""
        turns = np.arange(self.longest + 1) % players == length % players
        return np.repeat(turns, np.diff(self.layers))

    def spelling(self, words: Mask) -> Mask:
        """The nodes that spell the words at whose ranks `words` is true."""
        nodes: Mask = self.word != NO_WORD
        nodes[nodes] = words[self.word[nodes]]
        return nodes

    def having(self, letters: str) -> Mask:
        """The nodes that have any of these letters."""
        nodes: Mask = np.array([letter in letters for letter in self.letters])[self.letter]
        nodes[0] = False
        for layer in map(self.layer, range(1, self.longest + 1)):
            nodes[layer] |= nodes[self.parent[layer]]
        return nodes

    def moves(self, fragment: str) -> dict[str, int]:
        """Each indexed fragment that one move makes of this one, with its node."""
        found = dict(self._extensions(fragment))
        if self.reverses and fragment != fragment[::-1]:
            found.update(self._extensions(fragment[::-1]))
        return found

    def edges(self, length: int, before: Mask | None = None) -> Iterator[tuple[Ints, Ints]]:
        """The moves from the nodes of this length, or from those in `before`, as (from, to) nodes.

        They come in one batch for each way of adding a letter, so a move can come twice.
        """
        below = self.layer(length + 1)
        nodes = np.arange(below.start, below.stop, dtype=np.int32)
        for shorter in self._shorter(below):
            for origins in (shorter, self.mirror[shorter]) if self.reverses else (shorter,):
                kept = origins >= 0 if before is None else (origins >= 0) & before[origins]
                yield origins[kept], nodes[kept]

    def backward(
        self, values: NDArray[Any], combine: np.ufunc | Callable[[int], np.ufunc | None]
    ) -> Iterator[tuple[int, slice]]:
        """The backward pass: each length and its layer, longest first.

        When a layer is yielded, each of its nodes has had the `values` of its moves combined into
        its own. The caller then changes them as it likes, before they go on to the layer above.
        `combine` may depend on the length. Where it is None, the layer is left to the caller.
        """
        for length in reversed(range(self.longest + 1)):
            how = combine if isinstance(combine, np.ufunc) else combine(length)
            layer = self.layer(length)
            if how is not None and length < self.longest:
                self._pull_up(how, values, length)
                if self.reverses:
                    here, mirror = values[layer], self.mirror[layer]
                    how(here, values[mirror], out=here, where=mirror >= 0)
            yield length, layer

    def _pull_up(self, combine: np.ufunc, values: NDArray[Any], length: int) -> None:
        below = self.layer(length + 1)
        moves = values[below].copy()  # ufunc.at copies all of `values` if given a view
        for shorter in self._shorter(below):
            combine.at(values, shorter, moves)

    @property
    def _substrings(self) -> bool:
        return len(self.suffix) > 0

    def _shorter(self, layer: slice) -> list[Ints]:
        ends = (self.parent, self.suffix) if self._substrings else (self.parent,)
        return [shorter[layer] for shorter in ends]

    def _extensions(self, fragment: str) -> Iterator[tuple[str, int]]:
        node = self.find(fragment)
        if node is None:
            return
        first = bisect_left(self._parent_view, node, node + 1)
        for child in range(first, bisect_left(self._parent_view, node + 1, first)):
            yield fragment + self.letters[self._letter_bytes[child]], child
        if self._substrings and 0 < len(fragment) < self.longest:
            below = self.layer(len(fragment) + 1)
            for longer in (np.flatnonzero(self.suffix[below] == node) + below.start).tolist():
                yield self.spell(longer), longer

    # Single look-ups are several times faster through these than through NumPy.
    @cached_property
    def _parent_view(self) -> memoryview:
        return self.parent.data.cast("B").cast("i")

    @cached_property
    def _letter_bytes(self) -> bytes:
        return self.letter.tobytes()
