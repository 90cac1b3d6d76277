"""How a round looks from one seat, to somebody who knows only some of the words."""

from collections import defaultdict
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.opponent.taste import EQUALLY_FAMILIAR, Reluctance, Taste
from ghost_desktop.engine.solver import WIN, Solver, Verdict
from ghost_desktop.engine.values import Values, after
from ghost_desktop.game.rules import Position
from ghost_desktop.lexicon.index.graph import NO_WORD, Ints, Mask
from ghost_desktop.lexicon.vocabulary import Vocabulary

_CARELESSNESS = 0.25
"""How much a person is drawn to a word that does not end on the computer, if one that does is 1."""
CERTAIN = 255
_REMEMBERED = 4096


class Prospect(NamedTuple):
    """A move that keeps a known word alive."""

    fragment: str
    verdict: Verdict
    reluctance: Reluctance
    """That of the most acceptable word behind the move. `hope` and `trap` are no worse."""
    hope: int
    """The rank of the favourite word ahead that ends on somebody else, or NO_WORD.

    For a winning move, it is a word that keeps the win.
    """
    trap: int
    """The rank of the favourite word ahead that ends on this seat, or NO_WORD."""
    chance: int
    """How likely it is that this seat escapes if the others play like people, 0 to 255."""
    board: int = 0

    @property
    def goal(self) -> int:
        return self.trap if self.hope == NO_WORD else self.hope


class Foresight:
    """Rates every move of one seat by the words that it knows. `place` is its `Round.place`."""

    def __init__(self, vocabulary: Vocabulary, taste: Taste, players: int, place: int) -> None:
        self.taste = taste
        self._dictionary, self._index = vocabulary.dictionary, vocabulary.index
        self._live = vocabulary.familiar != NO_WORD
        own = self._index.made_by(place + 1, players)
        # Only the live fragments that this seat makes are kept, a row for each.
        self._nodes = nodes = np.flatnonzero(own & self._live).astype(np.int32)
        self._answers = vocabulary.best_fits(taste.costs)[nodes]
        scores = Solver(vocabulary, players, only=place + 1).scores(place + 1)
        self._scores = scores[nodes]
        won = scores > WIN
        sure_hopes = vocabulary.words_ahead(won, won, by=taste.costs)[nodes]
        hopes = vocabulary.words_ahead(~own, by=taste.costs)
        traps = vocabulary.words_ahead(own, reversing=False, by=taste.costs)
        self._chances = _escape_chances(vocabulary, own, self._live, hopes, traps)[nodes]
        self._hopes = np.where(won[nodes], sure_hopes, hopes[nodes])
        self._traps = traps[nodes]

    def knows(self, fragment: str) -> bool:
        """Whether a known word fits."""
        node = self._index.find(fragment)
        return node is not None and bool(self._live[node])

    def options(self, position: Position) -> list[Prospect]:
        (fragment,) = position
        found = sorted(self._index.moves(fragment).items())
        moves = {move: node for move, node in found if self._live[node]}
        rows = self._nodes.searchsorted(np.fromiter(moves.values(), np.int32))
        columns = (self._scores, self._hopes, self._traps, self._answers, self._chances)
        return list(map(self._prospect, moves, *(column[rows].tolist() for column in columns)))

    def answer(self, fragment: str) -> str | None:
        """The known word that it would soonest name for a fragment of its own making."""
        node = self._index.find(fragment)
        if node is None or not self._live[node]:
            return None
        cost = self._answers[self._nodes.searchsorted(np.int32(node))]
        return self._dictionary.word(self.taste.rank(int(cost)))

    def _prospect(
        self, move: str, score: int, hope: int, trap: int, answer: int, chance: int
    ) -> Prospect:
        verdict = Verdict.of(move, score)
        least = Reluctance.of(max(hope if verdict.wins else min(hope, trap), answer))
        hope, trap = self.taste.rank(hope, least), self.taste.rank(trap, least)
        return Prospect(move, verdict, least, hope, trap, chance)


class BoardsForesight:
    """The same on several boards, where either of the two seats may make any fragment."""

    def __init__(self, vocabulary: Vocabulary, taste: Taste) -> None:
        self.taste = taste
        self._vocabulary, self._values = vocabulary, Values(vocabulary)
        self._answers = vocabulary.best_fits(taste.costs)
        self._goals = vocabulary.words_ahead(vocabulary.ends, reversing=False, by=taste.costs)
        self._pulls = lru_cache(_REMEMBERED)(partial(_weigh_replies, vocabulary, self._values))

    def knows(self, fragment: str) -> bool:
        return self._vocabulary.rank_for(fragment) is not None

    def options(self, position: Position) -> list[Prospect]:
        index, word = self._vocabulary.index, self._vocabulary.dictionary.word
        safe = {(board, move): wins for board, move, wins in self._values.moves(position)}
        options = []
        for board, fragment in enumerate(position):
            for move, node in sorted(index.moves(fragment).items()):
                if (cost := int(self._goals[node])) != NO_WORD:
                    goal, wins = self.taste.rank(cost), safe.get((board, move), False)
                    verdict = Verdict(wins, len(word(goal)) - len(move) + 1)
                    chance = self._chance(after(position, board, move))
                    hope = goal if wins else NO_WORD
                    options.append(
                        Prospect(move, verdict, Reluctance.of(cost), hope, goal, chance, board)
                    )
        return options

    def answer(self, fragment: str) -> str | None:
        node = self._vocabulary.index.find(fragment)
        if node is None or self._answers[node] == NO_WORD:
            return None
        return self._vocabulary.dictionary.word(self.taste.rank(int(self._answers[node])))

    def _chance(self, position: Position) -> int:
        """Return how likely the reply is to lose, if letters come to mind as their words do."""
        total, winning, everything = self._values.total(position), 0.0, 0.0
        for fragment in position:
            pulls = self._pulls(fragment)
            winning += pulls.get(total ^ self._values.value(fragment), 0)
            everything += sum(pulls.values())
        return round(CERTAIN * (1 - winning / everything)) if everything else CERTAIN


def _weigh_replies(vocabulary: Vocabulary, values: Values, fragment: str) -> dict[int, float]:
    """Return, for each value that a safe reply can have, how readily one comes to mind."""
    pulls = defaultdict[int, float](float)
    for move, value in values.safe_moves(fragment).items():
        pulls[value] += 1 / ((vocabulary.rank_for(move) or 0) + EQUALLY_FAMILIAR)
    return pulls


def _escape_chances(
    vocabulary: Vocabulary, own: Mask, live: Mask, hopes: Ints, traps: Ints
) -> NDArray[np.uint8]:
    """Return each node's chance that this seat escapes, if the others head for familiar words."""
    index = vocabulary.index.reversing(False)
    chances = np.zeros(len(index), np.uint8)

    def makes(length: int) -> bool:
        return length <= index.longest and bool(own[index.layer(length).start])

    def average_of_replies(length: int, layer: slice) -> NDArray[np.float64]:
        size = layer.stop - layer.start
        total, weight = np.zeros(size), np.full(size, np.finfo(float).tiny)
        for nodes, replies in index.edges(length, live):
            pull = 1 / (traps[replies] + float(EQUALLY_FAMILIAR))
            pull += _CARELESSNESS / (hopes[replies] + float(EQUALLY_FAMILIAR))
            pull *= live[replies]
            total += np.bincount(nodes - layer.start, pull * chances[replies], size)
            weight += np.bincount(nodes - layer.start, pull, size)
        return total / weight

    for length, layer in index.backward(chances, lambda n: np.maximum if makes(n + 1) else None):
        if length < index.longest and not makes(length + 1):
            chances[layer] = np.rint(average_of_replies(length, layer))
        chances[layer][vocabulary.ends[layer]] = 0 if makes(length) else CERTAIN
    return chances
