"""A player who has learned a crib sheet by heart."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache

from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from tools.simulated_player import TYPICAL, SimulatedPlayer

CRIB_WORDS = 100


class CribPlayer(SimulatedPlayer):
    """The typical player, who also always recalls the crib's words, and counts them exactly."""

    def __init__(self, referee: Referee, order: Sequence[str], deals: Sequence[str]) -> None:
        """The crib is chosen greedily, to hold every ending of the boards that are dealt most."""
        super().__init__(TYPICAL, referee, order)
        moves = referee.vocabulary.index.moves

        @cache
        def endings(fragment: str) -> frozenset[str]:
            if referee.ends_round(fragment):
                return frozenset([fragment])
            return frozenset[str]().union(*map(endings, moves(fragment)))

        self.crib: frozenset[str] = frozenset()
        needs = [endings(board) for deal in deals for board in deal.split()]
        while fitting := Counter(n for n in needs if n and len(self.crib) + len(n) <= CRIB_WORDS):
            self.crib |= max(fitting, key=lambda need: fitting[need] / len(need))
            needs = [need - self.crib for need in needs]

    def _counts(self, round_: Round) -> bool:
        return True

    def _recall(self, fragment: str, rng: random.Random) -> list[str]:
        learned = sorted(word for word in self.crib if self._variant.fits(word, fragment))
        return list(dict.fromkeys(learned + super()._recall(fragment, rng)))
