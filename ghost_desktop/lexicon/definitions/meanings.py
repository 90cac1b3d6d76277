"""How a list spells a word, and what the word means."""

from typing import NamedTuple

from ghost_desktop.lexicon.definitions.english import define
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.lists.builtin import builtin_spelling
from ghost_desktop.lexicon.lists.library import has_own_definitions, own_entry
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.messages import tr

BANK_WORDS = 200


class Definition(NamedTuple):
    spelling: str
    """With the accents that play leaves out: camión for camion."""
    meaning: str | None
    expected: bool = True
    """Whether its list has definitions. If not, a missing one is not worth a mention."""

    @property
    def text(self) -> str:
        """The meaning to show, which says so if an expected one is missing."""
        return self.meaning or (tr("no definition") if self.expected else "")

    @property
    def line(self) -> str:
        """The word and its `text`, or nothing if that is empty."""
        return self.text and tr("{word}: {meaning}", word=self.spelling, meaning=self.text)


def look_up(word: str, identity: str, language: str = "") -> Definition:
    """A word of the list with this identity. Its own definition comes before an English one."""
    spelling, definition, english = own_entry(identity, word) or _builtin_entry(word, language)
    meaning = definition or (define(word) if english else None)
    return Definition(
        spelling or word, meaning, bool(meaning) or has_definitions(identity, language)
    )


def has_definitions(identity: str, language: str = "") -> bool:
    """Whether any word of this list can have a meaning. If not, leave no room for one."""
    *_, english = own_entry(identity, "") or _builtin_entry("", language)
    return english or has_own_definitions(identity)


def _builtin_entry(word: str, language: str) -> tuple[str, None, bool]:
    """Like `own_entry`, for a built-in list or one that is gone."""
    return builtin_spelling(word, language), None, language in ("", ENGLISH)


def word_bank(wordlist: WordList, identity: str, min_length: int) -> dict[str, str]:
    """A short list's playable words, in the alphabet's order, to their own spellings."""
    words = wordlist.text.split(maxsplit=BANK_WORDS)
    if len(words) > BANK_WORDS:
        return {}
    words.sort(key=lambda word: list(map(wordlist.letters.find, word)))
    playable = (word for word in words if len(word) >= min_length)
    return {word: look_up(word, identity).spelling for word in playable}
