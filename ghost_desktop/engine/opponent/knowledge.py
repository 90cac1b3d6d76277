"""The computer players: what each one knows, solved once and kept while it is needed."""

import random
from typing import NamedTuple

import numpy as np

from ghost_desktop.engine.opponent.decision import Decision, Mind
from ghost_desktop.engine.opponent.foresight import BoardsForesight, Foresight
from ghost_desktop.engine.opponent.levels import Strength, Style, strength
from ghost_desktop.engine.opponent.memory import computer_seats, learned_words
from ghost_desktop.engine.opponent.patterns import COMMON_WORDS, Patterns
from ghost_desktop.engine.opponent.taste import Taste
from ghost_desktop.engine.values import Values
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Call, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.lexicon.index.graph import NO_WORD, Ints
from ghost_desktop.lexicon.vocabulary import Vocabulary

_OPENING_LENGTH = 3


class _Viewpoint(NamedTuple):
    """Everything that solving for one seat depends on."""

    words: int
    knows_openings: bool
    style: Style
    learned: frozenset[int]
    players: int
    place: int


class Opponents:
    """Plays every computer seat of any match under one referee. For one thread at a time."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._minds: dict[_Viewpoint, Mind] = {}

    def prepare(self, match: Match) -> None:
        """Solve for each computer in the current round, so that its decisions are instant."""
        for seat in computer_seats(match.round):
            self._mind(match, seat)

    def decide(self, match: Match, rng: random.Random) -> Move:
        """The move of the computer whose turn it is."""
        round_, seat = match.round, match.round.to_move
        if (earlier := round_.earlier_reply()) is not None:
            return earlier
        if round_.awaits_call:  # only when no person plays
            slips = rng.random() < self._strength(match, seat).mistake_rate / 2
            return Call(first=Values(self.referee.vocabulary).wins(round_.position) != slips)
        own, mind = self._strength(match, seat), self._mind(match, seat)
        return Decision(match, self.referee, own, mind, rng).move()

    def _strength(self, match: Match, seat: int) -> Strength:
        skill = match.seats[seat].skill
        assert skill is not None, "a person decides for themselves"
        return strength(skill, len(self.referee.playable), self.referee.dictionary.wordlist.scaled)

    def _mind(self, match: Match, seat: int) -> Mind:
        """Solve for a seat. One spare is kept, as a lone computer moves first or second."""
        view = self._viewpoint(match, seat)
        mind = self._minds.pop(view, None)
        while len(self._minds) > len(computer_seats(match.round)):
            del self._minds[next(iter(self._minds))]
        self._minds[view] = mind or self._think(view)
        return self._minds[view]

    def _viewpoint(self, match: Match, seat: int) -> _Viewpoint:
        referee, order = self.referee, match.round.order
        own = self._strength(match, seat)
        rarest = referee.playable[own.vocabulary - 1]
        words = filter(referee.ends_round, learned_words(match, seat))
        ranks = map(referee.dictionary.rank, words)
        learned = frozenset(rank for rank in ranks if rank is not None and rank > rarest)
        place = match.round.place(seat) if referee.rules.boards == 1 else 0
        return _Viewpoint(own.vocabulary, own.knows_openings, own.style, learned, len(order), place)

    def _think(self, view: _Viewpoint) -> Mind:
        referee, rules = self.referee, self.referee.rules
        vocabulary = referee.vocabulary
        if view.words < len(referee.playable):
            ranks = [referee.playable[: view.words], np.fromiter(view.learned, np.int32)]
            if view.knows_openings:
                ranks.append(_opening_words(referee))
            vocabulary = Vocabulary(referee.dictionary, vocabulary.index, np.concatenate(ranks))
        taste = Taste(referee.dictionary, view.style, int(referee.playable[view.words - 1]) + 1)
        patterns = Patterns(self._first_words(view.words), rules.variant)
        if rules.boards > 1:
            return Mind(BoardsForesight(vocabulary, taste), patterns)
        return Mind(Foresight(vocabulary, taste, view.players, view.place), patterns)

    def _first_words(self, count: int) -> list[str]:
        dictionary = self.referee.dictionary
        ranks = self.referee.playable[: min(count, COMMON_WORDS)]
        words = dictionary.wordlist.text[: dictionary.trie.starts[ranks[-1] + 1]].split()
        return [words[rank] for rank in ranks[~dictionary.adult[ranks]].tolist()]


def _opening_words(referee: Referee) -> Ints:
    """The rank of the most familiar word for each live fragment of up to three letters."""
    index = referee.vocabulary.index
    ranks = referee.vocabulary.familiar[: index.layer(min(_OPENING_LENGTH, index.longest)).stop]
    return ranks.compress(ranks != NO_WORD)
