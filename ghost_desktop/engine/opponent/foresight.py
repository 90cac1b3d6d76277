"""How a round looks from one seat, to somebody who knows only some of the words."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.opponent.taste import EQUALLY_FAMILIAR, Reluctance, Taste
from ghost_desktop.engine.solver import WIN, Solver, Verdict
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.index.graph import NO_WORD, Index, Mask
from ghost_desktop.lexicon.vocabulary import Vocabulary

_CARELESSNESS = 0.25
"""How much a person is drawn to a word that does not end on the computer, if one that does is 1."""
CERTAIN = 255


class Prospect(NamedTuple):
    """A move that keeps a known word alive."""

    fragment: str
    verdict: Verdict
    reluctance: Reluctance
    """The least that any word behind the move causes. Words that cause more are left out below."""
    hope: int
    """The rank of the favourite word ahead that ends on somebody else, or NO_WORD."""
    trap: int
    """The rank of the favourite word ahead that ends on this seat, or NO_WORD."""
    chance: int
    """How likely it is that this seat escapes if the others play like people, 0 to 255."""

    @property
    def goal(self) -> int:
        return self.trap if self.hope == NO_WORD else self.hope


class Foresight:
    """For the seat that makes each fragment whose length - 1 leaves the remainder `place`."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        taste: Taste,
        variant: Variant,
        players: int,
        place: int,
    ) -> None:
        self.taste = taste
        self.vocabulary = vocabulary
        self._solver = Solver(vocabulary, variant, players, only=place + 1)
        self._place = place
        index, costs = vocabulary.index, taste.costs
        own = index.made_by(place + 1, players)
        self._hopes = vocabulary.words_ahead(~own, by=costs)
        self._traps = vocabulary.words_ahead(own, reversing=False, by=costs)
        self._chances = self._escape_chances()
        # The word behind a winning move is one that keeps the win.
        won = self._solver.scores(place + 1) > WIN
        np.putmask(self._hopes, won, vocabulary.words_ahead(won, won, by=costs))
        self._answers = vocabulary.best_fits(costs)

    def options(self, fragment: str) -> list[Prospect]:
        return [self._prospect(*move) for move in self._solver.judged(fragment)]

    def answer(self, fragment: str) -> str | None:
        """The known word that it would soonest name for this fragment."""
        node = self.vocabulary.index.find(fragment)
        cost = NO_WORD if node is None else int(self._answers[node])
        return None if cost == NO_WORD else self.vocabulary.dictionary.word(self.taste.rank(cost))

    def _prospect(self, move: str, node: int, verdict: Verdict) -> Prospect:
        hope, trap = int(self._hopes[node]), int(self._traps[node])
        best = max(hope if verdict.wins else min(hope, trap), int(self._answers[node]))
        least = Reluctance.of(best)
        hope, trap = (
            self.taste.rank(cost) if cost != NO_WORD and Reluctance.of(cost) <= least else NO_WORD
            for cost in (hope, trap)
        )
        return Prospect(move, verdict, least, hope, trap, int(self._chances[node]))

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
            pull = 1 / (self._traps[replies] + float(EQUALLY_FAMILIAR))
            pull += _CARELESSNESS / (self._hopes[replies] + float(EQUALLY_FAMILIAR))
            pull *= live[replies]
            total += np.bincount(nodes - layer.start, pull * chances[replies], size)
            weight += np.bincount(nodes - layer.start, pull, size)
        return np.rint(total / weight).astype(np.uint8)
