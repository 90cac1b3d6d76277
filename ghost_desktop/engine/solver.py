"""The one verdict: whether a move wins, and how many letters are left.

The solver scores every fragment for one player, in one backward pass over the index. That
player takes the highest score on their turns, and all the others take the lowest. A score is
a byte: 0 for a dead fragment, n if the player completes a word of n letters, and 256 - n if
somebody else does. So a win beats a loss, a quick win beats a slow one, a slow loss beats a
quick one, and negating a score gives the other side's view.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.lexicon.index.graph import NO_WORD
from ghost_desktop.lexicon.vocabulary import Vocabulary

Scores = NDArray[np.uint8]
WIN = 128
"""Scores above this are wins."""


class Verdict(NamedTuple):
    wins: bool
    """Whether the move's player can avoid losing, whatever live moves the others make."""
    letters_left: int
    """Letters still to be played, this one included, if winners hurry and losers stall."""

    @classmethod
    def of(cls, move: str, score: int) -> "Verdict":
        """From the score of a live fragment, for the player who makes it."""
        final_length = 256 - score if score > WIN else score
        return cls(score > WIN, final_length - len(move) + 1)

    @property
    def completes(self) -> bool:
        """Whether the move itself spells a word."""
        return self.letters_left == 1


class Solver:
    """The game as it would be if `vocabulary` were the whole dictionary."""

    def __init__(self, vocabulary: Vocabulary, players: int = 2, only: int | None = None) -> None:
        """With `only`, it serves just the player who makes the fragments of that length."""
        self.vocabulary = vocabulary
        self.players = players
        if only is not None:
            self._scores = {only % players: self._solve(only % players)}
        else:
            first = self._solve(0)
            rest = [np.negative(first)] if players == 2 else map(self._solve, range(1, players))
            self._scores = dict(enumerate([first, *rest]))

    def moves(self, fragment: str) -> dict[str, Verdict]:
        """Every live next fragment, in order, with its verdict for the player to move."""
        scores = self.scores(len(fragment) + 1)
        moves = sorted(self.vocabulary.index.moves(fragment).items())
        return {move: Verdict.of(move, int(scores[node])) for move, node in moves if scores[node]}

    def best(self, fragment: str) -> list[str]:
        """What a perfect player chooses among: every winning move, or else the slowest losses."""
        return best_of(self.moves(fragment))

    def scores(self, length: int) -> Scores:
        """Every node's score for the player who makes the fragments of this length."""
        return self._scores[length % self.players]

    def _solve(self, player: int) -> Scores:
        """The scores of the player who makes each fragment whose length % players == player."""
        index, ends = self.vocabulary.index, self.vocabulary.ends
        scores = np.zeros(len(index), np.uint8)

        def made_by_player(length: int) -> bool:
            return length % self.players == player

        # While a layer is pulled up, it is scored for the side that makes its fragments.
        for length, layer in index.backward(scores, np.maximum):
            here = scores[layer]
            here *= self.vocabulary.familiar[layer] != NO_WORD  # even if it is live backwards
            if made_by_player(length) != made_by_player(length + 1):
                np.negative(here, out=here)
            here[ends[layer]] = length
        for length in range(index.longest + 1):
            if not made_by_player(length):
                here = scores[index.layer(length)]
                np.negative(here, out=here)
        return scores


def best_of(moves: dict[str, Verdict]) -> list[str]:
    winning = [move for move, verdict in moves.items() if verdict.wins]
    longest = max((verdict.letters_left for verdict in moves.values()), default=0)
    return winning or [move for move, verdict in moves.items() if verdict.letters_left == longest]
