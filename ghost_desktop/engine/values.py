"""The verdict for two players on any number of boards.

A safe move is live and completes no word, and a player who has none loses. That makes the boards
a sum in the sense of Sprague and Grundy. A fragment's value is the least whole number that none
of its safe moves has, and the player to move wins unless the boards' values, XORed, come to 0.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import xor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.game.rules import Position
from ghost_desktop.lexicon.index.graph import NO_WORD
from ghost_desktop.lexicon.vocabulary import Vocabulary

_REMEMBERED = 16_384


class Values:
    """The game as it would be if `vocabulary` were the whole dictionary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.bits = _solve(vocabulary)
        """For each node, 1 << its value if it is a safe move, and otherwise 0."""
        bits, index = self.bits, vocabulary.index

        @lru_cache(_REMEMBERED)
        def safe_moves(fragment: str) -> dict[str, int]:
            found = (
                (move, int(bits[node])) for move, node in sorted(index.moves(fragment).items())
            )
            return {move: bit.bit_length() - 1 for move, bit in found if bit}

        @lru_cache(_REMEMBERED)
        def value(fragment: str) -> int:
            taken = set(safe_moves(fragment).values())
            return next(value for value in range(len(taken) + 1) if value not in taken)

        self.safe_moves = safe_moves
        """Gives a fragment's safe next fragments, each with its value."""
        self.value = value

    def total(self, position: Position) -> int:
        return reduce(xor, map(self.value, position), 0)

    def wins(self, position: Position) -> bool:
        """Return whether the player to move can force a win by letters alone."""
        return self.total(position) != 0

    def moves(self, position: Position) -> Iterator[tuple[int, str, bool]]:
        """Yield each safe move: its board, the fragment that it makes, and whether it wins."""
        total = self.total(position)
        for board, fragment in enumerate(position):
            wanted = total ^ self.value(fragment)
            for move, value in self.safe_moves(fragment).items():
                yield board, move, value == wanted


def after(position: Position, board: int, fragment: str) -> Position:
    return (*position[:board], fragment, *position[board + 1 :])


def _solve(vocabulary: Vocabulary) -> NDArray[Any]:
    index = vocabulary.index
    safe = (vocabulary.familiar != NO_WORD) & ~vocabulary.ends
    # A value is at most the number of letters that can follow.
    bits: NDArray[Any] = np.zeros(len(index), np.uint32 if index.longest <= 32 else np.uint64)
    for _, layer in index.backward(bits, np.bitwise_or):
        taken = bits[layer]
        bits[layer] = (~taken & (taken + 1)) * safe[layer]
    return bits.astype(np.min_scalar_type(bits.max()))
