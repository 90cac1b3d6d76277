"""One decision of a computer player. docs/opponent.md says how it chooses."""

import random
from typing import NamedTuple

from ghost_desktop.engine.opponent.foresight import CERTAIN, Foresight, Prospect, appeal
from ghost_desktop.engine.opponent.levels import Strength
from ghost_desktop.engine.opponent.memory import learned_words, played_fragments
from ghost_desktop.engine.opponent.patterns import Patterns
from ghost_desktop.engine.solver import best_of
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.lexicon.index.graph import NO_WORD

BLUFF_RATE = 0.5
"""How often it looks for a bluff when its every known move completes a word."""
_AS_GOOD_A_CHANCE = 0.85
"""Lines that give this share of the best chance count as equal, so that its play varies."""
_LURE = 10
"""How strongly a slip favours the lines that are hard to escape from."""


class Mind(NamedTuple):
    foresight: Foresight
    patterns: Patterns


class Turn:
    """One decision. It asks the referee for the rules, and never whether a fragment is live."""

    def __init__(
        self, match: Match, referee: Referee, own: Strength, mind: Mind, rng: random.Random
    ) -> None:
        self._match = match
        self._round = match.round
        self._fragment = match.round.fragment
        self._referee = referee
        self._strength = own
        self._foresight, self._patterns = mind
        self._rng = rng

    def move(self) -> Move:
        word = self._known_word()
        if self._round.challenged:
            return Answer(word) if word else Concede()
        if len(self._fragment) >= self._referee.longest:
            return Challenge() if self._round.can_challenge else Concede()
        if word is None and self._round.can_challenge and self._doubts():
            return Challenge()
        options = self._foresight.options(self._fragment)
        if self._strength.perfect:
            return self._play(self._rng.choice(_best(options)))
        if safe := [option for option in options if not option.verdict.completes]:
            return self._choose(safe)
        return self._cornered(options) if word else self._play_on(options)

    def _known_word(self) -> str | None:
        """The most familiar word that it could answer with."""
        if word := self._foresight.vocabulary.word_for(self._fragment):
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

    def _choose(self, safe: list[Prospect]) -> Extend:
        winning = [option for option in safe if option.verdict.wins]
        losing = [option for option in safe if not option.verdict.wins]
        if not winning:
            return self._play(self._familiar(self._trickiest(losing)))
        if losing and self._rng.random() < self._strength.mistake_rate:
            return self._slip(losing)
        return self._play(self._familiar(self._freshest(self._plainest(winning))))

    def _slip(self, losing: list[Prospect]) -> Extend:
        """Head for a familiar word, overlooking that it ends on this seat."""
        lures = self._freshest([option for option in losing if option.trap != NO_WORD] or losing)
        power = _LURE if self._fragment else 0  # or the easy levels would mostly open q or x
        weights = [appeal(lure.trap) * (CERTAIN + 1 - lure.chance) ** power for lure in lures]
        option = self._rng.choices(lures, weights)[0]
        return self._heading_for(option, option.trap)

    def _trickiest(self, losing: list[Prospect]) -> list[Prospect]:
        """The lines in which the others are likeliest to slip."""
        lines = _best(losing) if len(self._round.order) > 2 else losing
        lines = self._freshest(self._plainest(lines))
        enough = _AS_GOOD_A_CHANCE * max(option.chance for option in lines)
        return [option for option in lines if option.chance >= enough]

    def _plainest(self, options: list[Prospect]) -> list[Prospect]:
        """Rare words that it was given are for defence: it leads into one only if it must."""
        rarest = self._referee.playable[self._strength.vocabulary - 1]
        return [option for option in options if _goal(option) <= rarest] or options

    def _freshest(self, options: list[Prospect]) -> list[Prospect]:
        played = played_fragments(self._match)
        fewest = min(played[option.fragment] for option in options)
        return [option for option in options if played[option.fragment] == fewest]

    def _familiar(self, options: list[Prospect]) -> Prospect:
        return self._rng.choices(options, [appeal(_goal(option)) for option in options])[0]

    def _cornered(self, words: list[Prospect]) -> Move:
        """It knows that the fragment is live, but has no letter that does not complete a word."""
        if not words or (self._referee.rules.bluffs and self._rng.random() < BLUFF_RATE):
            avoid = {option.fragment for option in words}
            if bluff := self._patterns.bluff(self._fragment, self._rng, avoid):
                return Extend(bluff)
        return self._play(self._familiar(words)) if words else self._guess(set())

    def _play_on(self, words: list[Prospect]) -> Move:
        """It knows no word that fits. `words` are those that it could complete by reversing."""
        avoid = {option.fragment for option in words}
        if not self._round.can_challenge:
            return self._guess(avoid)
        fragment = self._patterns.plausible(self._fragment, self._rng, avoid)
        return Extend(fragment) if fragment else Challenge()

    def _guess(self, avoid: set[str]) -> Extend:
        fragment = self._patterns.guess(self._fragment, self._rng, avoid)
        return Extend(fragment or self._fragment + self._rng.choice(self._referee.letters))

    def _play(self, option: Prospect) -> Extend:
        return self._heading_for(option, _goal(option))

    def _heading_for(self, option: Prospect, rank: int) -> Extend:
        vocabulary = self._foresight.vocabulary
        if rank == NO_WORD:  # the line that it sees needs a reversal
            return Extend(option.fragment, vocabulary.word_for(option.fragment))
        return Extend(option.fragment, vocabulary.dictionary.word(rank))


def _best(options: list[Prospect]) -> list[Prospect]:
    best = set(best_of({option.fragment: option.verdict for option in options}))
    return [option for option in options if option.fragment in best]


def _goal(option: Prospect) -> int:
    return option.trap if option.hope == NO_WORD else option.hope
