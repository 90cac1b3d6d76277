"""Finds a word list's index among the shipped and cached files, or builds and caches it."""

from collections.abc import Callable
from contextlib import suppress

from ghost_desktop import paths
from ghost_desktop.lexicon.index.file import read_index, write_index
from ghost_desktop.lexicon.index.graph import Index
from ghost_desktop.lexicon.wordlist import WordList

KEPT_FILES = 12


def cached_index(wordlist: WordList, kind: str, build: Callable[[], Index]) -> Index:
    name = file_name(wordlist, kind)
    if (index := read_index(paths.resource("compiled", name), wordlist)) is not None:
        return index
    path = paths.cache_dir() / "indexes" / name
    if (index := read_index(path, wordlist)) is not None:
        with suppress(OSError):
            path.touch()
        return index
    index = build()
    with suppress(OSError):  # without a cache the game is only slower to start
        write_index(path, index, wordlist)
        newest_first = sorted(path.parent.iterdir(), key=lambda file: -file.stat().st_mtime)
        for least_used in newest_first[KEPT_FILES:]:
            least_used.unlink()
    return index


def file_name(wordlist: WordList, kind: str) -> str:
    return f"{wordlist.identity}.{kind}"
