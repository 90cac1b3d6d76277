"""The part of a dictionary that somebody knows, and which fragments it keeps alive."""

import numpy as np

from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.index.graph import NO_WORD, Index, Ints, Mask


class Vocabulary:
    """A set of words over one index. No answer depends on a word outside the set."""

    def __init__(self, dictionary: Dictionary, index: Index, ranks: Ints) -> None:
        self.dictionary = dictionary
        self.index = index
        known = np.zeros(len(dictionary) + 1, np.bool_)  # the spare last entry stands for NO_WORD
        known[ranks] = True
        self.size = int(np.count_nonzero(known))
        self.ends: Mask = known.take(index.word, mode="clip")
        """Whether each node spells a known word."""
        self.familiar: Ints = np.where(self.ends, index.word, np.int32(NO_WORD))
        """The rank of the most familiar known word that fits each node, or NO_WORD."""
        for _ in index.reversing(False).backward(self.familiar, np.minimum):
            pass

    def words_ahead(self, last: Mask, path: Mask | None = None, reversing: bool = True) -> Ints:
        """For each node, the best rank among the words in `last` that play can reach from it.

        Play stops at any known word and keeps to `path`. NO_WORD where it reaches none.
        """
        index = self.index if reversing else self.index.reversing(False)
        ranks = np.full(len(index), NO_WORD, np.int32)
        for _, layer in index.backward(ranks, np.minimum):
            here, ends = ranks[layer], self.ends[layer]
            here[ends if path is None else ends | ~path[layer]] = NO_WORD
            np.copyto(here, index.word[layer], where=ends & last[layer])
        return ranks

    def is_word(self, fragment: str) -> bool:
        node = self.index.find(fragment)
        return node is not None and bool(self.ends[node])

    def rank_for(self, fragment: str) -> int | None:
        """The rank of `word_for`."""
        node = self.index.find(fragment)
        rank = NO_WORD if node is None else int(self.familiar[node])
        return None if rank == NO_WORD else rank

    def word_for(self, fragment: str) -> str | None:
        """The most familiar known word that fits, or None if the fragment is dead."""
        rank = self.rank_for(fragment)
        return None if rank is None else self.dictionary.word(rank)
