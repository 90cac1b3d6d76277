"""A simulated player who has learned the best few words for beating the perfect computer."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache

from ghost_desktop.engine.solver import Solver
from ghost_desktop.game.moves import Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from tools.simulated_player import TYPICAL, SimulatedPlayer

CRIB_WORDS = 100
_WINS_COMPARED = 3
"""At each turn, the crib's author compares this many of the quickest wins."""


class CribPlayer(SimulatedPlayer):
    """The typical player, who plays without fault wherever its crib's words force a win."""

    def __init__(
        self,
        referee: Referee,
        order: Sequence[str],
        starts: Sequence[str],
        words: int = CRIB_WORDS,
    ) -> None:
        """The crib is chosen greedily, to win from as many of `starts` as it can."""
        super().__init__(TYPICAL, referee, order)
        self._solver = Solver(referee.vocabulary)
        self._line = cache(self._cheapest_line)
        self.crib: frozenset[str] = frozenset()
        needs = [line[1] for line in map(self._line, starts) if line]
        while needs := [need - self.crib for need in needs if need - self.crib]:
            fitting = Counter(need for need in needs if len(self.crib) + len(need) <= words)
            if not fitting:
                break
            self.crib |= max(fitting, key=lambda need: fitting[need] / len(need))

    def move(self, round_: Round, rng: random.Random) -> Move:
        line = None if round_.challenged else self._line(round_.fragment)
        return Extend(line[0]) if line and line[1] <= self.crib else super().move(round_, rng)

    def _cheapest_line(self, fragment: str) -> tuple[str, frozenset[str]] | None:
        """The winning move that needs the fewest words against the longest defence, and those."""
        moves = self._solver.moves(fragment)
        wins = sorted((m for m in moves if moves[m].wins), key=lambda m: moves[m].letters_left)
        lines = ((move, self._endings(move)) for move in wins[:_WINS_COMPARED])
        return min(lines, key=lambda line: len(line[1]), default=None)

    def _endings(self, fragment: str) -> frozenset[str]:
        words: set[str] = set()
        for reply in self._solver.best(fragment):
            line = None if self._solver.vocabulary.is_word(reply) else self._line(reply)
            words |= line[1] if line else {reply}
        return frozenset(words)
