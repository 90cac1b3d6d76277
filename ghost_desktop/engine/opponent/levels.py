"""What each level knows and how often it slips. The window reads this before NumPy is loaded."""

import math
import sys
from dataclasses import dataclass
from typing import NamedTuple

from ghost_desktop.game.setup import Skill


class _Level(NamedTuple):
    name: str
    words: int
    most_of_list: float
    """The largest share of a list that it knows, which keeps the levels apart on a small one."""
    mistake_rate: float
    challenge_rate: float


_ALL = sys.maxsize
_LEVELS = (
    _Level("Wisp", 4_000, 0.40, 0.98, 0.3),
    _Level("Whisper", 5_000, 0.45, 0.8, 0.3),
    _Level("Shade", 7_000, 0.50, 0.65, 0.35),
    _Level("Spook", 10_000, 0.56, 0.52, 0.4),
    _Level("Haunt", 14_000, 0.62, 0.43, 0.5),
    _Level("Phantom", 18_000, 0.68, 0.39, 0.6),
    _Level("Spectre", 24_000, 0.75, 0.28, 0.7),
    _Level("Banshee", 33_000, 0.82, 0.2, 0.8),
    _Level("Wraith", 50_000, 0.90, 0.13, 0.9),
    _Level("Reaper", _ALL, 1.0, 0.0, 1.0),
)
_TUNED_ON_WORDS = 115_000
"""About the size of `everyday`. On a scaled list, a level knows the same share as it does there."""
_LARGEST_LIST = 2_000_000
_FIRST_TO_KNOW_OPENINGS = 6


@dataclass(frozen=True)
class Strength:
    """A skill as it applies to one dictionary."""

    vocabulary: int
    """How many of the most familiar playable words it knows."""
    mistake_rate: float
    perfect: bool
    challenge_rate: float
    """How often it challenges a plausible fragment for which it knows no word."""
    knows_openings: bool
    """Whether it is also given a word for every short fragment."""


def level_name(level: int) -> str:
    return _LEVELS[level - 1].name


def strength(skill: Skill, playable: int, scaled: bool) -> Strength:
    """What `skill` comes to in a dictionary of `playable` words."""
    level = _LEVELS[skill.level - 1]
    words = min(skill.vocabulary or _words_of(level, playable, scaled), playable)
    mistake_rate = level.mistake_rate if skill.mistake_rate is None else skill.mistake_rate
    # Somebody who asks for a small vocabulary gets exactly that.
    cut_down = (skill.vocabulary or _ALL) < _LEVELS[_FIRST_TO_KNOW_OPENINGS - 1].words
    return Strength(
        vocabulary=words,
        mistake_rate=mistake_rate,
        perfect=words == playable and mistake_rate == 0,
        challenge_rate=level.challenge_rate,
        knows_openings=skill.level >= _FIRST_TO_KNOW_OPENINGS and not cut_down,
    )


def describe(skill: Skill, playable: int | None = None, scaled: bool = False) -> str:
    """Such as “knows 7,000 words, slips on 65% of its chances”. None stands for not loaded yet."""
    size = playable or _LARGEST_LIST
    actual = strength(skill, size, scaled and playable is not None)
    if actual.vocabulary == size:
        knows = "every word"
    else:
        knows = f"{actual.vocabulary:,} word{'' if actual.vocabulary == 1 else 's'}"
    if actual.mistake_rate == 0:
        return f"knows {knows}, never slips"
    return f"knows {knows}, slips on {actual.mistake_rate * 100:.3g}% of its chances"


def _words_of(level: _Level, playable: int, scaled: bool) -> int:
    if scaled:
        return math.ceil(level.words * playable / _TUNED_ON_WORDS)
    return min(level.words, math.ceil(level.most_of_list * playable))
