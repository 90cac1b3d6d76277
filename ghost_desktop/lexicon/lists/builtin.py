"""The two word lists that ship with the game."""

from functools import cache

from ghost_desktop import paths
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.messages import tr

EVERYDAY = "everyday"
COMPLETE = "complete"
BUILT_IN = (EVERYDAY, COMPLETE)


@cache
def builtin_list(name: str) -> WordList:
    answer_only = _read(f"{name}-answer-only").split() if name == EVERYDAY else []
    return WordList(_read(name), answer_only=frozenset(answer_only))


@cache
def complete_text() -> str:
    """Complete's words with a line break before and after each, to search for a fragment."""
    return "\n" + _read(COMPLETE)


def in_complete(word: str) -> bool:
    return f"\n{word}\n" in complete_text()


@cache
def adult_words() -> frozenset[str]:
    """English words that the ghosts and the coach avoid, and that Family words takes out."""
    return frozenset(_read("adult").split())


def _read(name: str) -> str:
    path = paths.resource("words", f"{name}.txt")
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        problem = tr("The built-in word list {path} is unreadable. Reinstall Ghost.", path=path)
        raise GhostError(problem) from error
