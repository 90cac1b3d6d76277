"""A word list with its indexes."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from weakref import WeakSet

import numpy as np

from ghost_desktop.lexicon.definitions.english import undefined_words
from ghost_desktop.lexicon.definitions.meanings import has_definitions, look_up
from ghost_desktop.lexicon.index.build import build_substrings, build_trie
from ghost_desktop.lexicon.index.cache import cached_index
from ghost_desktop.lexicon.index.graph import NO_WORD, Index, Ints, Mask
from ghost_desktop.lexicon.lists.builtin import (
    EVERYDAY,
    backed_by_complete,
    builtin_spelling,
    complete_text,
)
from ghost_desktop.lexicon.lists.screening import screened
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.progress import Progress, no_progress

FAMILIAR_WORDS = 60_000


class Dictionary:
    """Words by rank and ranks by word. Rank 0 is the most familiar."""

    def __init__(
        self, name: str, wordlist: WordList, source: WordList, progress: Progress, cached: bool
    ) -> None:
        self.name = name
        self.wordlist = wordlist
        """The words in play."""
        self.source = source
        """The list as it is stored, before screening and amending. Rounds hold its identity."""
        self._cached = cached
        self.trie = self._compiled("trie", partial(build_trie, wordlist, progress))
        self._substrings = WeakSet[Index]()
        """They share their arrays, which are large, and go with the last game that uses them."""

    @classmethod
    def load(
        cls, name: str, wordlist: WordList, progress: Progress = no_progress, screen: bool = True
    ) -> "Dictionary":
        """A dictionary whose indexes come from, and go to, compiled files. See `screened`."""
        return cls(
            name, screened(wordlist) if screen else wordlist, wordlist, progress, cached=True
        )

    @classmethod
    def in_memory(cls, name: str, wordlist: WordList) -> "Dictionary":
        """A dictionary of exactly these words, whose indexes are never saved."""
        return cls(name, wordlist, wordlist, no_progress, cached=False)

    def __len__(self) -> int:
        return len(self.trie.starts) - 1

    @property
    def letters(self) -> str:
        return self.wordlist.letters

    @property
    def familiar(self) -> int:
        """A word from this rank on is obscure. In a scaled list, the first third is familiar."""
        return max(1, len(self) // 3) if self.wordlist.scaled else FAMILIAR_WORDS

    @cached_property
    def adult(self) -> Mask:
        """The `mask` of the adult words."""
        return self.mask(self.wordlist.adult)

    @property
    def rarer_words(self) -> str:
        """Real words that it may lack, each between line breaks. Empty if none are known."""
        return complete_text() if backed_by_complete(self.name) else ""

    @cached_property
    def has_definitions(self) -> bool:
        return has_definitions(self.source.identity, self.source.language)

    @cached_property
    def undefined(self) -> Mask:
        """Like `adult`, for the words of `everyday` that have no definition."""
        mask = np.zeros(len(self) + 1, np.bool_)
        if self.name == EVERYDAY:  # there are too many to look up one by one
            listed = map(undefined_words().__contains__, self.wordlist.words())
            mask[:-1] = np.fromiter(listed, np.bool_)
        return mask

    def mask(self, words: Iterable[str]) -> Mask:
        """True at these words' ranks. With `take(ranks, mode="clip")`, NO_WORD gives False."""
        mask = np.zeros(len(self) + 1, np.bool_)
        mask[[rank for rank in map(self.rank, words) if rank is not None]] = True
        return mask

    def word(self, rank: int) -> str:
        starts = self.trie.starts
        return self.wordlist.text[starts[rank] : starts[rank + 1] - 1]

    def spell(self, word: str) -> str:
        """A word as it is written, with the accents that play leaves out."""
        source = self.source
        if source.built_in or not source.language:
            return builtin_spelling(word, source.language)
        return look_up(word, source.identity, source.language).spelling

    def rank(self, word: str) -> int | None:
        """None if it is not a word, or is answer-only."""
        node = self.trie.find(word)
        rank = NO_WORD if node is None else int(self.trie.word[node])
        return None if rank == NO_WORD else rank

    def playable(self, min_length: int, without: str = "") -> Ints:
        """The ranks of the words that are long enough and have none of these letters, in order."""
        kept = np.diff(self.trie.starts) > min_length
        if without:
            ranks = self.trie.word[self.trie.having(without)]
            kept[ranks[ranks != NO_WORD]] = False
        return np.flatnonzero(kept).astype(np.int32)

    def index(
        self, substrings: bool, progress: Progress = no_progress, reverses: bool = False
    ) -> Index:
        """The trie, or the substring index, which can take seconds the first time."""
        if not substrings:
            return self.trie
        build = partial(build_substrings, self.trie, progress)
        in_use = next(iter(self._substrings), None)
        index = (in_use or self._compiled("substrings", build)).reversing(reverses)
        self._substrings.add(index)
        return index

    def amended(
        self,
        added: Sequence[str],
        blocked: Collection[str],
        progress: Progress = no_progress,
        passed: Iterable[str] = (),
    ) -> "Dictionary":
        """This dictionary without the blocked words, and with the added ones ranked last.

        Those of its words that are among the `passed` become answer-only.
        """
        answers = {word for word in passed if word in added or self.rank(word) is not None}
        gone = answers.union(blocked)
        letters = set(self.letters)
        new = [
            word
            for word in dict.fromkeys(added)
            if word not in gone and letters.issuperset(word) and self.rank(word) is None
        ]
        text, starts = self.wordlist.text, self.trie.starts
        pieces, kept_from = [], 0
        for rank in sorted(r for r in map(self.rank, gone) if r is not None):
            pieces.append(text[kept_from : starts[rank]])
            kept_from = starts[rank + 1]
        wordlist = replace(
            self.wordlist,
            text="".join([*pieces, text[kept_from:], *(word + "\n" for word in new)]),
            answer_only=self.wordlist.answer_only - gone - set(new) | answers.difference(blocked),
        )
        if wordlist == self.wordlist:
            return self
        return Dictionary(self.name, wordlist, self.source, progress, self._cached)

    def _compiled(self, kind: str, build: Callable[[], Index]) -> Index:
        return cached_index(self.wordlist, kind, build) if self._cached else build()
