"""The words behind one player's verdicts, for every fragment at once."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.solver import WIN, Solver
from ghost_desktop.lexicon.index.graph import NO_WORD, Ints

Mask = NDArray[np.bool_]
_NOTHING = -1
"""The need of a fragment after which the player never has to move."""


class Outlook:
    """Ranks by node for the player who makes the fragments of `length`, each worked out once."""

    def __init__(self, solver: Solver, length: int) -> None:
        self._solver = solver
        self._length = length
        self._index = solver.vocabulary.index
        self._ends = solver.vocabulary.ends
        scores = solver.scores(length)
        self.won: Mask = scores > WIN
        self.lost: Mask = (scores > 0) & ~self.won

    @cached_property
    def winning_word(self) -> Ints:
        """The most familiar word that somebody else completes while the player keeps the win.

        A word that is reached without reversing comes first, if it is no rarer than the need.
        """
        if not self._solver.variant.reverses:
            return self._any_winning_word
        straight = self._endings(self.won, self.won, reversing=False)
        return np.where(straight <= self.need, straight, self._any_winning_word)

    @cached_property
    def losing_word(self) -> Ints:
        """The most familiar word that the player completes while the others keep the win."""
        return self._endings(self.lost, self.lost, reversing=True)

    @cached_property
    def hoped_word(self) -> Ints:
        """The most familiar word that somebody else completes if they all play along."""
        return self._endings(self.won, self.won | self.lost, reversing=False)

    @cached_property
    def need(self) -> Ints:
        """The rank of the rarest word that the player must know to force the win.

        Each of the player's moves needs the word behind it, and a word to answer a challenge.
        The player takes the move that needs least, and the others the one that needs most.
        """
        index = self._index
        own = np.maximum(self._any_winning_word, self._solver.vocabulary.familiar)
        need = np.empty(len(index), np.int32)
        for length in reversed(range(index.longest + 1)):
            layer = index.layer(length)
            to_move = self._makes(length + 1)
            need[layer] = NO_WORD if to_move else _NOTHING
            if length < index.longest:
                self._pull(np.minimum if to_move else np.maximum, need, length)
            here = need[layer]
            here[self._ends[layer]] = _NOTHING
            if self._makes(length):
                np.maximum(here, own[layer], out=here)
            here[~self.won[layer]] = NO_WORD if self._makes(length) else _NOTHING
        return need

    @cached_property
    def _any_winning_word(self) -> Ints:
        return self._endings(self.won, self.won, reversing=True)

    def _pull(self, combine: np.ufunc, values: Ints, length: int) -> None:
        """Combine into each node of this length the values of all its moves, in place."""
        self._index.pull_up(combine, values, length)
        if self._solver.variant.reverses:
            layer = self._index.layer(length)
            here, mirror = values[layer], self._index.mirror[layer]
            combine(here, values[mirror], out=here, where=mirror >= 0)

    def _makes(self, length: int) -> bool:
        return (length - self._length) % self._solver.players == 0

    def _endings(self, last: Mask, path: Mask, reversing: bool) -> Ints:
        """The best rank among the words in `last` that play can reach without leaving `path`."""
        index = self._index
        pull = self._pull if reversing else index.pull_up
        ranks = np.full(len(index), NO_WORD, np.int32)
        for length in reversed(range(index.longest + 1)):
            if length < index.longest:
                pull(np.minimum, ranks, length)
            layer = index.layer(length)
            here, ends = ranks[layer], self._ends[layer]
            here[ends | ~path[layer]] = NO_WORD
            np.copyto(here, index.word[layer], where=ends & last[layer])
        return ranks
