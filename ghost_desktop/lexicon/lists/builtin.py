"""The two word lists that ship with the game."""

from functools import cache

from ghost_desktop import paths
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.wordlist import WordList

EVERYDAY = "everyday"
COMPLETE = "complete"
BUILT_IN = (EVERYDAY, COMPLETE)


def builtin_list(name: str) -> WordList:
    answer_only = _read(f"{name}-answer-only").split() if name == EVERYDAY else []
    return WordList(_read(name), answer_only=frozenset(answer_only))


@cache
def adult_words() -> frozenset[str]:
    """English words that the ghosts and the coach avoid, and that Family words takes out."""
    return frozenset(_read("adult").split())


def _read(name: str) -> str:
    path = paths.resource("words", f"{name}.txt")
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        raise GhostError(
            f"The built-in word list {path} is unreadable. Reinstall Ghost."
        ) from error
