"""How often the simulated players of tools/simulated_player.py solve a position.

Such a player recalls three words that fit, favouring familiar ones. It heads for the first that
would end on the opponent, or else for the longest, and challenges if it recalls none. Here its
chances are multiplied out, which is far quicker than playing, and the same on every machine.
"""

import math
import re
from collections import defaultdict
from functools import lru_cache, partial
from itertools import groupby

import numpy as np

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.practice import defences
from ghost_desktop.engine.solver import WIN
from ghost_desktop.lexicon.dictionary import FAMILIAR_WORDS

VOCABULARIES = (6_000, 10_000, 16_000, 25_000, 45_000)
"""How many words each player knows. In a scaled list they shrink with its familiar part."""
_RECALLED = 3
_EQUALLY_FAMILIAR = 500
_EVEN = 1500
"""The difficulty of a position that is solved half the time."""
_FLUKE = 0.02
"""How often a person solves what the model never does, or misses what it always solves."""

_Weights = dict[str, float]
"""Words, and how readily each comes to mind."""


def difficulty(chance: float) -> int:
    """A solve chance on the Elo scale, where 400 points are odds of ten to one."""
    chance = _FLUKE + (1 - 2 * _FLUKE) * chance
    return round(_EVEN + 400 * math.log10((1 - chance) / chance))


class Recall:
    """Works out how likely the simulated players are to solve a position."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        dictionary = analysis.referee.dictionary
        scale = dictionary.familiar / FAMILIAR_WORDS
        self._sizes = [math.ceil(size * scale) for size in VOCABULARIES]
        self._text = "\n" + dictionary.wordlist.text
        self._starts = dictionary.trie.starts
        self._known = analysis.referee.playable[: self._sizes[-1]]
        self._end = int(self._starts[self._known[-1] + 1])
        self._defences = lru_cache(1024)(partial(_replies, analysis))

    def naming_chance(self, fragment: str) -> float:
        """The share of the players who know a word that fits."""
        return sum(map(bool, self._fitting(fragment))) / len(self._sizes)

    def winning_chance(self, fragment: str) -> float:
        """How often the players, on average, win from here against the defence of a puzzle."""
        players = self._fitting(fragment)
        unlike = {len(weights): weights for weights in players}
        chances = {size: self._wins(fragment, weights) for size, weights in unlike.items()}
        return math.fsum(chances[len(weights)] for weights in players) / len(players)

    def _fitting(self, fragment: str) -> list[_Weights]:
        """For each player, the words that they know which fit."""
        sought = re.compile(re.escape(self._analysis.variant.anchored(fragment)))
        found = [match.end() - 2 for match in sought.finditer(self._text, 0, self._end)]
        ranks = np.searchsorted(self._starts, np.array(found, np.int32), "right") - 1
        places = self._known.searchsorted(ranks.astype(np.int32))
        places = places[self._known[places] == ranks]
        word = self._analysis.referee.dictionary.word
        words = [(place, word(int(self._known[place]))) for place in places.tolist()]
        return [
            {word: 1 / (place + _EQUALLY_FAMILIAR) for place, word in words if place < size}
            for size in self._sizes
        ]

    def _wins(self, fragment: str, weights: _Weights) -> float:
        sought = self._analysis.variant.anchored(fragment)
        weights = {word: ease for word, ease in weights.items() if sought in f"\n{word}"}
        steps: defaultdict[str, float] = defaultdict(float)
        for word, chance in _aims(fragment, weights).items():
            steps[_step(fragment, word)] += chance
        total = 0.0
        for step, chance in steps.items():
            if self._analysis.score(step, len(step)) > WIN:
                replies = self._defences(step)
                after = [1.0 if reply is None else self._wins(reply, weights) for reply in replies]
                total += chance * math.fsum(after) / len(after)
        return total


def _replies(analysis: Analysis, fragment: str) -> list[str | None]:
    """The fragments that the defence chooses among. None stands for a completed word."""
    options = defences(analysis, fragment, len(fragment))
    return [None if option.letters_left == 1 else option.fragment for option in options]


def _aims(fragment: str, weights: _Weights) -> _Weights:
    """How likely the player is to head for each word."""
    good = {word: ease for word, ease in weights.items() if (len(word) - len(fragment)) % 2 == 0}
    bad = {word: ease for word, ease in weights.items() if word not in good}
    weight = math.fsum(good.values())
    unlucky = _only_these(list(bad.values()), weight) if good else 1.0
    aims = {word: (1 - unlucky) * ease / weight for word, ease in good.items()}
    return aims | {word: unlucky * share for word, share in _longest_recalled(bad).items()}


def _only_these(weights: list[float], others: float) -> float:
    """The chance that every word recalled is one of these. Each draw removes a typical one."""
    if len(weights) < _RECALLED:
        return 0.0
    left = math.fsum(weights)
    typical = math.fsum(ease * ease for ease in weights) / left
    chance = 1.0
    for drawn in range(_RECALLED):
        chance *= left / (left + others)
        left -= left / (len(weights) - 1) if drawn else typical
    return chance


def _longest_recalled(weights: _Weights) -> _Weights:
    """How likely each word is to be the longest of those recalled."""
    if len(weights) <= _RECALLED:
        longest = max(map(len, weights), default=0)
        weights = {word: ease for word, ease in weights.items() if len(word) == longest}
    total, shorter = math.fsum(weights.values()), 0.0
    shares: _Weights = {}
    for _, group in groupby(sorted(weights, key=len), len):
        equals = {word: weights[word] / total for word in group}
        weight = math.fsum(equals.values())
        chance = (shorter + weight) ** _RECALLED - shorter**_RECALLED
        shares |= {word: chance * share / weight for word, share in equals.items()}
        shorter += weight
    return shares


def _step(fragment: str, word: str) -> str:
    """The fragment with one more of the word's letters, at the end where there is room."""
    start = word.index(fragment)
    end = start + len(fragment)
    return word[start : end + 1] if end < len(word) else word[start - 1 :]
