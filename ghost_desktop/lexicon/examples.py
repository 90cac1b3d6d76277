"""The words that the guides, the lessons and Help use as examples. They follow the dictionary."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ghost_desktop import paths
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.language import ENGLISH, LANGUAGES
from ghost_desktop.lexicon.lists.builtin import PLAIN


@dataclass(frozen=True)
class Examples:
    """One file of resources/examples. Each word must be as described, on the plain dictionary."""

    alphabet: Alphabet
    first: str
    """A word of five letters, and the only one that its first four lead to."""
    fork: Sequence[str]
    """Words of four and of five letters, which part after three that are a word too."""
    nonsense: Sequence[str]
    """Two made-up words with the same first three letters, which start no real one."""
    odd_start: str
    """A word whose first three letters look like a bluff."""
    one_safe: Sequence[str]
    """Two words. All but the last two letters of each lead only to words of its length."""
    two_safe: str
    """The only word that all but its last three letters lead to."""
    past_short: str
    """A word that starts with one of three letters, and with no longer one."""
    answer_only: str
    hidden: Sequence[str]
    """A word, and the shorter one that ends the round on the way to it."""
    seam: Sequence[str]
    """A word that is made of two, and the letters where they meet."""
    last_letters: Sequence[str]
    """Two letters that end many words, and give way to the endings."""
    three_more: Sequence[str]
    """A word of five letters, and one of eight in which an ending replaces its last."""
    odd_endings: Sequence[str]
    """Endings that add an odd number of letters, in place of a last letter."""
    two_more: Sequence[str]
    """A word with each of the `even_endings`."""
    even_endings: Sequence[str]
    """Two endings that add two letters."""
    other_endings: Sequence[str]

    @property
    def endings(self) -> list[str]:
        """Every ending that the coach knows, as play spells it."""
        every = (*self.odd_endings, *self.even_endings, *self.other_endings)
        return list(map(self.alphabet.fold, every))

    def capitals(self, **texts: str) -> dict[str, str]:
        """Return these letters and words as the fields of a message."""
        return {field: self.alphabet.capital(text) for field, text in texts.items()}


@cache
def examples(language: str) -> Examples:
    """Return a language's examples, or the English ones if it has no plain dictionary."""
    code = language if language in PLAIN else ENGLISH
    text = paths.resource("examples", f"{code}.toml").read_text(encoding="utf-8")
    return Examples(Alphabet(LANGUAGES[code].letters, code), **tomllib.loads(text))
