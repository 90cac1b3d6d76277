"""The computer players. docs/opponent.md says how they choose."""

import random
from typing import NamedTuple

import numpy as np

from ghost_desktop.engine.difficulty import Strength, strength
from ghost_desktop.engine.memory import learned_words, played_fragments
from ghost_desktop.engine.outlook import Option, Outlook, appeal
from ghost_desktop.engine.patterns import Patterns
from ghost_desktop.engine.solver import best_of
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.index import NO_WORD, Ints
from ghost_desktop.lexicon.vocabulary import Vocabulary

BLUFF_RATE = 0.5
"""How often it bluffs when its every known move completes a word."""
_OPENING_LENGTH = 3
_PATTERN_WORDS = 20_000
_AS_GOOD_A_CHANCE = 0.85
"""Lines that give this share of the best chance count as equal, so that its play varies."""


class _Viewpoint(NamedTuple):
    """Everything that solving for one seat depends on."""

    words: int
    knows_openings: bool
    learned: frozenset[int]
    players: int
    place: int


class _Mind(NamedTuple):
    outlook: Outlook
    patterns: Patterns


class Opponents:
    """Plays every computer seat of any match under one referee. For one thread at a time."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self._minds: dict[_Viewpoint, _Mind] = {}

    def prepare(self, match: Match) -> None:
        """Solve for each computer in the current round, so that its decisions are instant."""
        for seat in _computers(match.round):
            self._mind(match, seat)

    def decide(self, match: Match, rng: random.Random) -> Move:
        """The move of the computer whose turn it is."""
        round_, seat = match.round, match.round.to_move
        if (earlier := round_.earlier_reply()) is not None:
            return earlier
        turn = _Turn(match, self.referee, self._strength(match, seat), self._mind(match, seat), rng)
        return turn.move()

    def _strength(self, match: Match, seat: int) -> Strength:
        skill = match.seats[seat].skill
        assert skill is not None, "a person decides for themselves"
        return strength(skill, len(self.referee.playable), self.referee.dictionary.wordlist.scaled)

    def _mind(self, match: Match, seat: int) -> _Mind:
        """Keeps one more than the round needs, which covers a lone computer in either place."""
        view = self._viewpoint(match, seat)
        mind = self._minds.pop(view, None)
        while len(self._minds) > len(_computers(match.round)):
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
        return _Viewpoint(
            own.vocabulary, own.knows_openings, learned, len(order), order.index(seat)
        )

    def _think(self, view: _Viewpoint) -> _Mind:
        referee, rules = self.referee, self.referee.rules
        vocabulary = referee.vocabulary
        if view.words < len(referee.playable):
            ranks = [referee.playable[: view.words], np.fromiter(view.learned, np.int32)]
            if view.knows_openings:
                ranks.append(opening_words(referee))
            vocabulary = Vocabulary(referee.dictionary, vocabulary.index, np.concatenate(ranks))
        outlook = Outlook(vocabulary, rules.variant, view.players, view.place)
        return _Mind(outlook, Patterns(self._first_words(view.words), rules.variant))

    def _first_words(self, count: int) -> list[str]:
        dictionary = self.referee.dictionary
        last = self.referee.playable[min(count, _PATTERN_WORDS) - 1]
        words = dictionary.wordlist.text[: dictionary.trie.starts[last + 1]].split()
        return [word for word in words if len(word) >= self.referee.rules.min_length]


def opening_words(referee: Referee) -> Ints:
    """The rank of the most familiar word for each live fragment of up to three letters."""
    index = referee.vocabulary.index
    ranks = referee.vocabulary.familiar[: index.layer(min(_OPENING_LENGTH, index.longest)).stop]
    return ranks.compress(ranks != NO_WORD)


def _computers(round_: Round) -> list[int]:
    return [seat for seat in round_.order if not round_.setup.seats[seat].is_person]


class _Turn:
    """One decision. It asks the referee for the rules, and never whether a fragment is live."""

    def __init__(
        self, match: Match, referee: Referee, own: Strength, mind: _Mind, rng: random.Random
    ) -> None:
        self._match = match
        self._round = match.round
        self._fragment = match.round.fragment
        self._referee = referee
        self._strength = own
        self._outlook, self._patterns = mind
        self._rng = rng

    def move(self) -> Move:
        word = self._known_word()
        if self._round.challenged:
            return Answer(word) if word else Concede()
        if len(self._fragment) >= self._referee.longest:
            return Challenge() if self._round.can_challenge else Concede()
        if word is None and self._round.can_challenge and self._doubts():
            return Challenge()
        options = self._outlook.options(self._fragment)
        if self._strength.perfect:
            return self._play(self._rng.choice(_best(options)))
        if safe := [option for option in options if not option.verdict.completes]:
            return self._choose(safe)
        return self._cornered(options) if word else self._play_on(options)

    def _known_word(self) -> str | None:
        """The most familiar word that it could answer with."""
        if word := self._outlook.vocabulary.word_for(self._fragment):
            return word
        # An answer-only word that beat it has no place in a vocabulary, but is not forgotten.
        fits = self._referee.rules.variant.fits
        learned = sorted(learned_words(self._match, self._round.to_move))
        fitting = (word for word in learned if fits(word, self._fragment))
        return next(filter(self._referee.is_answer, fitting), None)

    def _doubts(self) -> bool:
        return (
            self._strength.perfect
            or self._rng.random() < self._strength.challenge_rate
            or self._patterns.is_gibberish(self._fragment)
        )

    def _choose(self, safe: list[Option]) -> Extend:
        winning = [option for option in safe if option.verdict.wins]
        losing = [option for option in safe if not option.verdict.wins]
        if not winning:
            return self._play(self._familiar(self._trickiest(losing)))
        if losing and self._rng.random() < self._strength.mistake_rate:
            return self._slip(losing)
        return self._play(self._familiar(self._freshest(winning)))

    def _slip(self, losing: list[Option]) -> Extend:
        """Head for a familiar word, overlooking that it ends on this seat."""
        lures = self._freshest([option for option in losing if option.trap != NO_WORD] or losing)
        option = self._rng.choices(lures, [appeal(option.trap) for option in lures])[0]
        return self._heading_for(option, option.trap)

    def _trickiest(self, losing: list[Option]) -> list[Option]:
        """The lines in which the others are likeliest to slip."""
        lines = self._freshest(_best(losing) if len(self._round.order) > 2 else losing)
        enough = _AS_GOOD_A_CHANCE * max(option.chance for option in lines)
        return [option for option in lines if option.chance >= enough]

    def _freshest(self, options: list[Option]) -> list[Option]:
        played = played_fragments(self._match)
        fewest = min(played[option.fragment] for option in options)
        return [option for option in options if played[option.fragment] == fewest]

    def _familiar(self, options: list[Option]) -> Option:
        return self._rng.choices(options, [appeal(_goal(option)) for option in options])[0]

    def _cornered(self, words: list[Option]) -> Move:
        """It knows that the fragment is live, but has no letter that does not complete a word."""
        if not words or (self._referee.rules.bluffs and self._rng.random() < BLUFF_RATE):
            avoid = {option.fragment for option in words}
            if bluff := self._patterns.plausible(self._fragment, self._rng, avoid):
                return Extend(bluff)
        return self._play(self._familiar(words)) if words else self._guess(set())

    def _play_on(self, words: list[Option]) -> Move:
        """It knows no word that fits. `words` are those that it could complete by reversing."""
        avoid = {option.fragment for option in words}
        if not self._round.can_challenge:
            return self._guess(avoid)
        fragment = self._patterns.plausible(self._fragment, self._rng, avoid)
        return Extend(fragment) if fragment else Challenge()

    def _guess(self, avoid: set[str]) -> Extend:
        fragment = self._patterns.guess(self._fragment, self._rng, avoid)
        return Extend(fragment or self._fragment + self._rng.choice(self._referee.letters))

    def _play(self, option: Option) -> Extend:
        return self._heading_for(option, _goal(option))

    def _heading_for(self, option: Option, rank: int) -> Extend:
        vocabulary = self._outlook.vocabulary
        if rank == NO_WORD:  # the line that it sees needs a reversal
            return Extend(option.fragment, vocabulary.word_for(option.fragment))
        return Extend(option.fragment, vocabulary.dictionary.word(rank))


def _best(options: list[Option]) -> list[Option]:
    best = set(best_of({option.fragment: option.verdict for option in options}))
    return [option for option in options if option.fragment in best]


def _goal(option: Option) -> int:
    return option.trap if option.hope == NO_WORD else option.hope
