"""The files in resources/words, and what they say about a language's offensive words."""

from functools import cache
from typing import NamedTuple

from ghost_desktop import paths
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.language import ENGLISH, SPANISH
from ghost_desktop.messages import tr

COVERED = (ENGLISH, SPANISH)
"""The languages whose offensive words are listed."""


class Offensive(NamedTuple):
    adult: frozenset[str] = frozenset()
    slurs: frozenset[str] = frozenset()
    rude: frozenset[str] = frozenset()


@cache
def offensive_words(language: str) -> Offensive:
    """A language's lists, spelt as play spells them. They are empty if it is not covered."""
    if language not in COVERED:
        return Offensive()
    texts = (read_shipped(f"{kind}-{language}") for kind in Offensive._fields)
    return Offensive._make(frozenset(text.split()) for text in texts)


def read_shipped(name: str) -> str:
    path = paths.resource("words", f"{name}.txt")
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        problem = tr("The built-in word list {path} is unreadable. Reinstall Ghost.", path=path)
        raise GhostError(problem) from error
