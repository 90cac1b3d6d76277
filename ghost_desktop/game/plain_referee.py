"""Rulings straight from a word list's text, so that play can start before any index is loaded."""

import re
from collections.abc import Collection, Sequence

from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.wordlist import WordList


class PlainReferee:
    """Each question scans the list. `Referee` gives the same answers from an index."""

    def __init__(
        self,
        wordlist: WordList,
        rules: Rules,
        added: Sequence[str] = (),
        blocked: Collection[str] = (),
    ) -> None:
        self.rules = rules
        self.alphabet = wordlist.alphabet
        self.letters = wordlist.letters
        self._wordlist = wordlist
        self._added = [word for word in added if set(word) <= set(self.letters)]
        self._blocked = blocked

    def ends_round(self, fragment: str) -> bool:
        return self._counts(fragment) and f"\n{fragment}\n" in self._text()

    def word_for(self, fragment: str) -> str | None:
        """The most familiar word that fits, or None if the fragment is dead."""
        text = self._text()
        for found in re.finditer(re.escape(self.rules.variant.anchored(fragment)), text):
            start = text.rfind("\n", 0, found.start() + 1) + 1
            if self._counts(word := text[start : text.find("\n", start)]):
                return word
        return None

    def is_full(self, fragment: str) -> bool:
        """Whether no word is longer than this."""
        longer = re.finditer(f".{{{len(fragment) + 1},}}", self._text())
        return all(found[0] in self._blocked for found in longer)

    def is_answer(self, word: str) -> bool:
        """Whether the dictionary has this word."""
        return self.ends_round(word) or self.is_answer_only(word)

    def is_answer_only(self, word: str) -> bool:
        """Whether it answers a challenge but ends no round. It needs a word that it begins."""
        listed = self._counts(word) and word in self._wordlist.answer_only
        return listed and not self.ends_round(word) and self.word_for(word) is not None

    def read_answer(self, typed: str, fragment: str) -> str:
        """What a player who was challenged on `fragment` typed, as the list spells it."""
        return self.alphabet.fold(typed)

    def _counts(self, word: str) -> bool:
        return len(word) >= self.rules.min_length and word not in self._blocked

    def _text(self) -> str:
        return "".join(["\n", self._wordlist.text, *(f"{word}\n" for word in self._added)])
