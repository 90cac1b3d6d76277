"""How a round looks from one seat, to somebody who knows only some of the words."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.solver import Solver, Verdict
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.index.graph import NO_WORD, Index, Mask
from ghost_desktop.lexicon.vocabulary import Vocabulary

_EQUALLY_FAMILIAR = 300
"""About this many of the first words come to mind as readily as each other."""
_CARELESSNESS = 0.25
"""How much a person is drawn to a word that does not end on the computer, if one that does is 1."""
CERTAIN = 255


def appeal(rank: int) -> float:
    """How readily the word of this rank comes to mind."""
    return 1 / (rank + _EQUALLY_FAMILIAR)


class Prospect(NamedTuple):
    """A move that keeps a known word alive."""

    fragment: str
    verdict: Verdict
    hope: int
    """The rank of the most familiar word ahead that ends on somebody else, or NO_WORD."""
    trap: int
    """The rank of the most familiar word ahead that ends on this seat, or NO_WORD."""
    chance: int
    """How likely it is that this seat escapes if the others play like people, 0 to 255."""


class Foresight:
    """For the seat that moves `place` turns after the opener."""

    def __init__(self, vocabulary: Vocabulary, variant: Variant, players: int, place: int) -> None:
        self.vocabulary = vocabulary
        self._solver = Solver(vocabulary, variant, players, only=place + 1)
        self._place = place
        own = vocabulary.index.made_by(place + 1, players)
        self._hopes = vocabulary.words_ahead(~own, reversing=False)
        self._traps = vocabulary.words_ahead(own, reversing=False)
        self._chances = self._escape_chances()

    def options(self, fragment: str) -> list[Prospect]:
        nodes = self._solver.successors(fragment)
        return [
            Prospect(
                move,
                verdict,
                int(self._hopes[nodes[move]]),
                int(self._traps[nodes[move]]),
                int(self._chances[nodes[move]]),
            )
            for move, verdict in self._solver.moves(fragment).items()
        ]

    def _makes(self, length: int) -> bool:
        """Whether this seat makes the fragments of this length."""
        return (length - 1) % self._solver.players == self._place

    def _escape_chances(self) -> NDArray[np.uint8]:
        """This seat takes its best chance. The others head for words that come to mind."""
        index, ends = self.vocabulary.index.reversing(False), self.vocabulary.ends
        live = self.vocabulary.familiar != NO_WORD
        chances = np.zeros(len(index), np.uint8)
        steps = index.backward(chances, lambda n: np.maximum if self._makes(n + 1) else None)
        for length, layer in steps:
            if length < index.longest and not self._makes(length + 1):
                chances[layer] = self._average_of_replies(index, live, chances, length)
            chances[layer][ends[layer]] = 0 if self._makes(length) else CERTAIN
        return chances

    def _average_of_replies(
        self, index: Index, live: Mask, chances: NDArray[np.uint8], length: int
    ) -> NDArray[np.uint8]:
        layer = index.layer(length)
        size = layer.stop - layer.start
        total, weight = np.zeros(size), np.full(size, np.finfo(float).tiny)
        for nodes, replies in index.edges(length, live):
            pull = 1 / (self._traps[replies] + float(_EQUALLY_FAMILIAR))
            pull += _CARELESSNESS / (self._hopes[replies] + float(_EQUALLY_FAMILIAR))
            pull *= live[replies]
            total += np.bincount(nodes - layer.start, pull * chances[replies], size)
            weight += np.bincount(nodes - layer.start, pull, size)
        return np.rint(total / weight).astype(np.uint8)
