"""Finds a word list's index among the shipped and cached files, or builds and caches it."""

import contextlib
from collections.abc import Callable
from pathlib import Path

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
    index = read_index(path, wordlist)
    missing = index is None
    if index is None:
        index = build()
    with contextlib.suppress(OSError):  # without a cache the game is only slower to start
        if missing:
            write_index(path, index, wordlist)
            _drop_least_used(path.parent)
        else:
            path.touch()
    return index


def file_name(wordlist: WordList, kind: str) -> str:
    return f"{wordlist.identity}.{kind}"


def _drop_least_used(folder: Path) -> None:
    newest_first = sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime)
    for path in newest_first[KEPT_FILES:]:
        path.unlink()
