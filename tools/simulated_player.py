"""Simple models of people playing Ghost, against which the levels are tuned."""

import random
from dataclasses import dataclass
from itertools import accumulate

from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round

_RECALLED = 3
_EQUALLY_FAMILIAR = 500
_OPENING_LENGTH = 2
_COMMON_LETTERS = "etaoinsrl"


@dataclass(frozen=True)
class Profile:
    name: str
    words: int
    """It knows this many of the most familiar words."""
    bluff_rate: float = 0.0
    """How often it adds a common letter when it recalls no word that ends on the opponent."""
    memorises: bool = False
    """Whether it has also learned rare openings such as `bd`, and plays one whenever it can."""


TYPICAL = Profile("Typical", 25_000)
MEMORISER = Profile("Memoriser", 25_000, memorises=True)
PROFILES = (
    TYPICAL,
    Profile("Beginner", 6_000),
    Profile("Expert", 45_000),
    Profile("Bluffer", 25_000, bluff_rate=0.5),
    MEMORISER,
)


class SimulatedPlayer:
    """Recalls three words that fit, favouring familiar ones, and heads for one that would end on
    the opponent. It challenges when it recalls none. It never looks ahead, and never reverses."""

    def __init__(self, profile: Profile, referee: Referee) -> None:
        self._profile = profile
        self._variant = referee.rules.variant
        words = list(map(referee.dictionary.word, referee.playable[: profile.words].tolist()))
        self._pull = {word: 1 / (rank + _EQUALLY_FAMILIAR) for rank, word in enumerate(words)}
        self._fitting = {"": (words, list(accumulate(self._pull.values())))}
        self._tricks = self._rare_openings(referee) if profile.memorises else []

    def move(self, round_: Round, rng: random.Random) -> Move:
        fragment = round_.fragment
        tricks = [word for word in self._tricks if self._variant.fits(word, fragment)]
        if round_.challenged:
            known = self._words_for(fragment)[0] or tricks
            return Answer(known[0]) if known else Concede()
        recalled = self._recall(fragment, rng)
        if len(fragment) < _OPENING_LENGTH or not recalled:
            recalled = rng.sample(tricks, len(tricks)) + recalled
        if not recalled:
            return Challenge()
        good = [word for word in recalled if (len(word) - len(fragment)) % 2 == 0]
        if not good and len(fragment) >= 2 and rng.random() < self._profile.bluff_rate:
            return Extend(fragment + rng.choice(_COMMON_LETTERS))
        return Extend(_step(fragment, good[0] if good else max(recalled, key=len)))

    def _recall(self, fragment: str, rng: random.Random) -> list[str]:
        words, weights = self._words_for(fragment)
        recalled: list[str] = []
        while len(recalled) < min(_RECALLED, len(words)):
            word = rng.choices(words, cum_weights=weights)[0]
            if word not in recalled:
                recalled.append(word)
        return recalled

    def _words_for(self, fragment: str) -> tuple[list[str], list[float]]:
        """The known words that fit, most familiar first, and the running total of their pull."""
        if fragment not in self._fitting:
            wider = self._words_for(fragment[:-1])[0]
            words = [word for word in wider if self._variant.fits(word, fragment)]
            self._fitting[fragment] = words, list(accumulate(self._pull[word] for word in words))
        return self._fitting[fragment]

    def _rare_openings(self, referee: Referee) -> list[str]:
        """The words that begin with two letters which begin none of its own."""
        words = map(referee.dictionary.word, referee.playable.tolist())
        return [word for word in words if not self._words_for(word[:2])[0]]


def _step(fragment: str, word: str) -> str:
    """The fragment with one more of the word's letters, at the end where there is room."""
    start = word.index(fragment)
    end = start + len(fragment)
    return word[start : end + 1] if end < len(word) else word[start - 1 :]
