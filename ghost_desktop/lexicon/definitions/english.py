"""One-line meanings of the built-in dictionaries' words. Safe to call from any thread."""

from functools import cache, lru_cache
from pathlib import Path

from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.definitions.gloss_file import GlossFile, shipped_path, undefined_path


def define(word: str) -> str | None:
    """The meaning without the head word, or None if there is none or the file is unusable."""
    try:
        return _glosses().look_up(Alphabet().fold(word))
    except OSError:
        return None


def definitions_available() -> bool:
    """False when the compiled file is missing or damaged, so that no word has a definition."""
    try:
        _glosses()
    except OSError:
        return False
    return True


@cache
def undefined_words() -> frozenset[str]:
    """The words of `everyday` that have no definition, or none if their list is unreadable."""
    try:
        return frozenset(undefined_path().read_text(encoding="utf-8").split())
    except (OSError, UnicodeDecodeError):
        return frozenset()


def _glosses() -> GlossFile:
    path = shipped_path()
    status = path.stat()
    return _opened(path, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=1)
def _opened(path: Path, _version: tuple[int, int]) -> GlossFile:
    return GlossFile(path)
