"""The part of a dictionary that somebody knows, and which fragments it keeps alive."""

import numpy as np

from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.index.graph import NO_WORD, Index, Ints, Mask


class Vocabulary:
    """A set of words over one index. No answer depends on a word outside the set."""

    def __init__(self, dictionary: Dictionary, index: Index, ranks: Ints) -> None:
        self.dictionary = dictionary
        self.index = index
        known = np.zeros(len(dictionary), np.bool_)
        known[ranks] = True
        self.size = int(np.count_nonzero(known))
        self.ends: Mask = index.spelling(known)
        """Whether each node spells a known word."""
        self.familiar = self.best_fits()
        """The rank of the most familiar known word that fits each node, or NO_WORD."""

    def best_fits(self, by: Ints | None = None) -> Ints:
        """For each node, the best rank among the known words that fit it, or NO_WORD.

        `by` gives each rank a number to stand in its place.
        """
        ranks = np.full(len(self.index), NO_WORD, np.int32)
        words = np.flatnonzero(self.ends)
        ranks[words] = self.index.word[words] if by is None else by[self.index.word[words]]
        for _ in self.index.reversing(False).backward(ranks, np.minimum):
            pass
        return ranks

    def words_ahead(
        self, last: Mask, path: Mask | None = None, reversing: bool = True, by: Ints | None = None
    ) -> Ints:
        """For each node, the best rank among the words in `last` that play can reach from it.

        Play stops at any known word and keeps to `path`. NO_WORD where it reaches none.
        """
        index = self.index if reversing else self.index.reversing(False)
        ranks = np.full(len(index), NO_WORD, np.int32)
        for _, layer in index.backward(ranks, np.minimum):
            here, ends = ranks[layer], self.ends[layer]
            np.putmask(here, ends if path is None else ends | ~path[layer], NO_WORD)
            words = np.flatnonzero(ends & last[layer])
            found = index.word[layer][words]
            here[words] = found if by is None else by[found]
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
