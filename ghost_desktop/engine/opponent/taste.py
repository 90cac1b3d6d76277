"""Which words a computer likes to head for, and which it would rather not."""

from enum import IntEnum
from typing import Any

import numpy as np

from ghost_desktop.engine.opponent.levels import Style
from ghost_desktop.engine.opponent.patterns import COMMON_WORDS
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.index.graph import NO_WORD, Ints

EQUALLY_FAMILIAR = 300
"""About this many of the first words come to mind as readily as each other."""
_STEP = 2**26
"""More than any list has words."""


class Reluctance(IntEnum):
    """Why a computer would rather not head for a word that it knows, mildest first."""

    NONE = 0
    RARE = 1
    UNDEFINED = 2
    ADULT = 3

    @classmethod
    def of(cls, cost: int) -> "Reluctance":
        return cls(cost // _STEP)


class Taste:
    """Gives each word a cost: by reluctance first, and then by how soon it comes to mind."""

    def __init__(self, dictionary: Dictionary, style: Style, given_from: int) -> None:
        """It knows words from the rank `given_from` on only to defend, and counts them as rare."""
        self._dictionary = dictionary
        self._style = style
        # The order of a scaled list says little, so none of its words counts as obscure.
        rare = given_from if dictionary.wordlist.scaled else min(given_from, dictionary.familiar)
        common = np.arange(min(rare, COMMON_WORDS))
        lengths = np.diff(dictionary.trie.starts[: len(common) + 1])
        self._favourites = np.argsort(-_liking(style, common, lengths), kind="stable")
        self.costs: Ints = np.arange(len(dictionary) + 1, dtype=np.int32)
        """Each word's cost, by its rank."""
        self.costs[self._favourites] = common
        reluctance = np.zeros(len(self.costs), np.int32)
        reluctance[rare:] = Reluctance.RARE
        reluctance[dictionary.undefined] = Reluctance.UNDEFINED
        reluctance[dictionary.adult] = Reluctance.ADULT
        self.costs += _STEP * reluctance

    def rank(self, cost: int, most: Reluctance = Reluctance.ADULT) -> int:
        """The word that has this cost, or NO_WORD if there is none that causes `most` or less."""
        reluctance, place = divmod(cost, _STEP)
        if reluctance > most:
            return NO_WORD
        return int(self._favourites[place]) if place < len(self._favourites) else place

    def appeal(self, rank: int) -> float:
        """How strongly it is drawn to the word of this rank."""
        if rank == NO_WORD:
            return 1.0
        return float(_liking(self._style, rank, len(self._dictionary.word(rank))))


def _liking(style: Style, ranks: Any, lengths: Any) -> Any:
    """Return how much a style likes a word of this rank and length. Both may be arrays."""
    return style.per_letter**lengths / (ranks + float(EQUALLY_FAMILIAR)) ** style.familiarity
