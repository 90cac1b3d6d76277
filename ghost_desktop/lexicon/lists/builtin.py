"""The word lists that ship with the game."""

import re
from functools import cache

from ghost_desktop.lexicon.alphabet import fold_letter
from ghost_desktop.lexicon.language import ENGLISH, LANGUAGES, SPANISH
from ghost_desktop.lexicon.shipped import read_shipped
from ghost_desktop.lexicon.wordlist import WordList

EVERYDAY = "everyday"
COMPLETE = "complete"
EVERYDAY_ES = "everyday-es"
BUILT_IN = {EVERYDAY: ENGLISH, COMPLETE: ENGLISH, EVERYDAY_ES: SPANISH}
"""The name of each, and its language."""
PLAIN = {ENGLISH: EVERYDAY, SPANISH: EVERYDAY_ES}
"""Each language that has a dictionary for ordinary play, and that dictionary's name."""
_ACCENTED = {SPANISH: "áéíóúü"}
"""The letters that a language's files have and play folds. Each folds to one letter."""


@cache
def builtin_list(name: str) -> WordList:
    language = BUILT_IN[name]
    return WordList(
        _folded(read_shipped(name), language),
        LANGUAGES[language].letters,
        frozenset(answer_only_words(name)),
        language="" if language == ENGLISH else language,  # as saved rounds have it
        built_in=True,
    )


@cache
def builtin_size(name: str) -> int:
    """Count a list's words without loading it."""
    return read_shipped(name).count("\n")


def foreign_to(plain: str) -> list[str]:
    """The built-in lists in other languages than this one. Their results are kept apart from it."""
    return [name for name, language in BUILT_IN.items() if language != BUILT_IN[plain]]


def plain_for(name: str, own: str) -> str:
    """The plain dictionary of a built-in list's language. For a player's list it is `own`."""
    return PLAIN[BUILT_IN[name]] if name in BUILT_IN else own


def answer_only_words(name: str) -> list[str]:
    """Those of the built-in list with this name. Only the plain dictionaries have any."""
    if name not in PLAIN.values():
        return []
    return _folded(read_shipped(f"{name}-answer-only"), BUILT_IN[name]).split()


def builtin_spelling(word: str, language: str) -> str:
    """A word as the language's plain dictionary writes it: camión for camion."""
    return _spellings(language).get(word, word) if language in _ACCENTED else word


def backed_by_complete(name: str) -> bool:
    """Whether Complete holds the real words that the list of this name leaves out."""
    return name == EVERYDAY


@cache
def complete_text() -> str:
    """Complete's words with a line break before and after each, to search for a fragment."""
    return "\n" + read_shipped(COMPLETE)


def in_complete(word: str) -> bool:
    return f"\n{word}\n" in complete_text()


@cache
def _spellings(language: str) -> dict[str, str]:
    """Only the words that have an accent."""
    name = PLAIN[language]
    text = read_shipped(name) + read_shipped(f"{name}-answer-only")
    accented = re.compile(f"[{_ACCENTED[language]}]")
    written = [word for word in text.split() if accented.search(word)]
    return dict(zip(_folded("\n".join(written), language).split(), written, strict=True))


def _folded(text: str, language: str) -> str:
    for letter in _ACCENTED.get(language, ""):
        text = text.replace(letter, fold_letter(letter))
    return text
