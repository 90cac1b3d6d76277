"""The word lists that ship with the game."""

from functools import cache

from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.shipped import read_shipped
from ghost_desktop.lexicon.wordlist import WordList

EVERYDAY = "everyday"
COMPLETE = "complete"
BUILT_IN = {EVERYDAY: ENGLISH, COMPLETE: ENGLISH}
"""The name of each, and its language."""
PLAIN = {ENGLISH: EVERYDAY}
"""Each language that has a dictionary for ordinary play, and that dictionary's name."""


@cache
def builtin_list(name: str) -> WordList:
    answer_only = frozenset(answer_only_words(name))
    return WordList(read_shipped(name), answer_only=answer_only, built_in=True)


def answer_only_words(name: str) -> list[str]:
    """Those of the built-in list with this name. Only the plain dictionaries have any."""
    return read_shipped(f"{name}-answer-only").split() if name in PLAIN.values() else []


def backed_by_complete(name: str) -> bool:
    """Whether Complete holds the real words that the list of this name leaves out."""
    return name == EVERYDAY


@cache
def complete_text() -> str:
    """Complete's words with a line break before and after each, to search for a fragment."""
    return "\n" + read_shipped(COMPLETE)


def in_complete(word: str) -> bool:
    return f"\n{word}\n" in complete_text()
