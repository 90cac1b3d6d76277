"""What each level knows, how often it slips, and its style."""

import math
import sys
from dataclasses import dataclass
from typing import NamedTuple

from ghost_desktop.game.setup import Skill
from ghost_desktop.messages import number, tr, trn


class Style(NamedTuple):
    """The habits that a player can notice and use. Perfect play has none."""

    challenge_rate: float
    """How often it challenges a plausible fragment for which it knows no word."""
    early_bluff_rate: float
    """How often it looks for a bluff when it has safe letters, but would play a losing one."""
    feint_rate: float
    """How often it looks, among equal moves, for a true letter that looks false."""
    bluff_rate: float = 0.03
    """How often it looks for a bluff when its every known move completes a word."""
    familiarity: float = 1.0
    """The power of a word's familiarity in its appeal. Below zero, rarer words appeal more."""
    per_letter: float = 1.0
    """What each letter of a word multiplies its appeal by."""
    drift_rate: float = 0.0
    """When losing, how often it just heads for a word, as in a slip, and looks for no way out."""
    cunning: float = 0.5
    """When losing, it keeps to lines with this share of the best chance that the others slip."""
    recklessness: float = 10
    """How strongly a slip favours lines with no way out. At 0, it does not."""
    hurries: bool = False
    """Whether it takes only the quickest of its wins."""
    plain_words: int = 0
    """When it is losing, it heads for one of this many commonest words if it can."""
    trusts: bool = False
    """Whether it plays on with a poor guess, where the others would challenge."""


class _Level(NamedTuple):
    words: int
    most_of_list: float
    """The largest share of a list that it knows, which keeps the levels apart on a small one."""
    mistake_rate: float
    style: Style


_ALL = sys.maxsize
_LEVELS = (
    _Level(
        12_000,
        0.40,
        1.0,
        Style(0.05, 0.04, 0, drift_rate=0.4, cunning=0, plain_words=3_000, trusts=True),
    ),
    _Level(16_000, 0.45, 0.85, Style(0.25, 0.12, 0.3, per_letter=0.3, cunning=0, recklessness=7)),
    _Level(20_000, 0.50, 0.72, Style(0.3, 0.17, 0.8, familiarity=8)),
    _Level(26_000, 0.56, 0.58, Style(0.35, 0.9, 0.5, bluff_rate=0.1)),
    _Level(32_000, 0.62, 0.5, Style(0.45, 0.5, 0.06, per_letter=1.6)),
    _Level(40_000, 0.68, 0.4, Style(1.0, 0.68, 0.04, recklessness=5)),
    _Level(45_000, 0.75, 0.3, Style(0.55, 0.75, 0.04, cunning=0.9, recklessness=0)),
    _Level(55_000, 0.82, 0.12, Style(0.65, 0.8, 0.04, cunning=0.1, hurries=True)),
    _Level(70_000, 0.90, 0.05, Style(0.8, 0.9, 0.04, familiarity=-0.7, cunning=0)),
    _Level(_ALL, 1.0, 0.0, Style(1.0, 0, 0)),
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
    style: Style
    knows_openings: bool
    """Whether it is also given a word for every short fragment."""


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
        style=level.style,
        knows_openings=skill.level >= _FIRST_TO_KNOW_OPENINGS and not cut_down,
    )


def describe(skill: Skill, playable: int | None = None, scaled: bool = False) -> str:
    """Return a label such as “knows 20,000 words, never slips”. `playable` is None until loaded."""
    size = playable or _LARGEST_LIST
    actual = strength(skill, size, scaled and playable is not None)
    count, slips = actual.vocabulary, actual.mistake_rate > 0
    rate = number(actual.mistake_rate * 100, ".3g") + "%"
    if count == size and actual.mistake_rate == 1:
        return tr("knows every word, never takes a win that it can avoid")
    if actual.mistake_rate == 1:
        return trn(
            "knows {count:,} word, never takes a win that it can avoid",
            "knows {count:,} words, never takes a win that it can avoid",
            count,
        )
    if count == size and slips:
        return tr("knows every word, misses {rate} of the wins that it sees", rate=rate)
    if count == size:
        return tr("knows every word, never slips")
    if not slips:
        return trn("knows {count:,} word, never slips", "knows {count:,} words, never slips", count)
    return trn(
        "knows {count:,} word, misses {rate} of the wins that it sees",
        "knows {count:,} words, misses {rate} of the wins that it sees",
        count,
        rate=rate,
    )


def _words_of(level: _Level, playable: int, scaled: bool) -> int:
    if scaled:
        return math.ceil(level.words * playable / _TUNED_ON_WORDS)
    return min(level.words, math.ceil(level.most_of_list * playable))
