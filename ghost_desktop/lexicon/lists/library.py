"""The player's imported lists, and finding a list by name. docs/word-lists.md has the format."""

import json
import os
import shutil
import time
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ghost_desktop import paths
from ghost_desktop.errors import GhostError
from ghost_desktop.files import write_whole
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_list
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.progress import Progress, no_progress

if TYPE_CHECKING:
    from ghost_desktop.lexicon.reader import Report

FORMAT = 1
MAX_NAME_LENGTH = 60

_ENTRY = "list.json"
_WORDS = "words.txt"
_DEFINITIONS = "definitions.tsv"
_UNLISTED = ".unlisted-"
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class ImportedList:
    name: str
    identity: str
    word_count: int
    folder: Path


@dataclass(frozen=True)
class OpenedList:
    name: str
    wordlist: WordList
    report: "Report | None" = None
    """What the reader did, if the list came straight from a file."""


def imported_lists() -> list[ImportedList]:
    """Every list that this version can open, by name."""
    try:
        folders = sorted(path for path in _root().iterdir() if not path.name.startswith("."))
    except OSError:
        return []
    return sorted(filter(None, map(_read_entry, folders)), key=lambda entry: _key(entry.name))


def open_list(spec: str, progress: Progress = no_progress, *, ranked: bool = True) -> OpenedList:
    """The built-in list named `spec`, else the imported one, else the file at that path."""
    if spec in BUILT_IN:
        return OpenedList(spec, builtin_list(spec))
    if entry := _find(spec):
        return OpenedList(entry.name, _read_words(entry))
    if not os.path.lexists(spec):
        names = ", ".join([*BUILT_IN, *(entry.name for entry in imported_lists())])
        raise GhostError(f"There is no dictionary or file named {spec!r}. Dictionaries: {names}.")
    from ghost_desktop.lexicon.reader import read_word_list

    reading = read_word_list(spec, progress=progress, ranked=ranked)
    return OpenedList(Path(spec).name, reading.wordlist, reading.report)


def own_definition(identity: str, word: str) -> str | None:
    """What the imported list with this identity says that `word` means."""
    for entry in imported_lists():
        if entry.identity == identity:
            with suppress(OSError):
                if definition := _look_up(entry.folder / _DEFINITIONS, word):
                    return definition
    return None


def check_name(name: str, renaming: ImportedList | None = None) -> str:
    """`name` with its spaces tidied, or a GhostError if a list cannot have it."""
    name = " ".join(name.split())
    if not name:
        raise GhostError("A word list needs a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise GhostError(f"A word list's name can have at most {MAX_NAME_LENGTH} characters.")
    if not name.isprintable():
        raise GhostError("A word list's name cannot hold invisible characters.")
    if _key(name) in BUILT_IN:
        raise GhostError(f"“{name}” is the name of a built-in dictionary.")
    if _find(name) not in (None, renaming):
        raise GhostError(f"There is already a word list named “{name}”.")
    return name


def suggest_name(path: Path) -> str:
    """A free name for the list in the file at `path`."""
    stem = "".join(filter(str.isprintable, path.stem))[: MAX_NAME_LENGTH - 8]
    name = stem = " ".join(stem.split()) or "Word list"
    taken = {*BUILT_IN, *(_key(entry.name) for entry in imported_lists())}
    number = 1
    while _key(name) in taken:
        number += 1
        name = f"{stem} {number}"
    return name


def rename_list(name: str, new_name: str) -> ImportedList:
    with _changing("rename"):
        entry = _named(name)
        renamed = replace(entry, name=check_name(new_name, entry))
        _write_entry(renamed)
    return renamed


def remove_list(name: str) -> None:
    with _changing("remove"):
        removed = _named(name).folder.rename(_unlisted_path())
    shutil.rmtree(removed, ignore_errors=True)


@contextmanager
def draft_folder() -> Iterator[Path]:
    """A place for `write_draft`, which is gone afterwards unless `publish` has moved it."""
    folder = _unlisted_path()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_draft(
    folder: Path, name: str, wordlist: WordList, definitions: dict[str, str]
) -> ImportedList:
    """Write a list's words where nobody sees them yet. Each definition is one line."""
    with _explained("save"):
        write_whole(folder / _WORDS, [wordlist.to_bytes()])
        if definitions:
            lines = (f"{word}\t{definitions[word]}\n".encode() for word in sorted(definitions))
            write_whole(folder / _DEFINITIONS, lines)
    return ImportedList(name, wordlist.identity, wordlist.text.count("\n"), folder)


def publish(draft: ImportedList) -> ImportedList:
    """Add a draft to the library in one step, if its name is still free."""
    with _changing("save"):
        draft = replace(draft, name=check_name(draft.name))
        _write_entry(draft)
        folder = draft.folder.rename(_root() / draft.folder.name.removeprefix(_UNLISTED))
    _sweep()
    return replace(draft, folder=folder)


def _root() -> Path:
    return paths.data_dir() / "lists"


def _unlisted_path() -> Path:
    return _root() / f"{_UNLISTED}{os.urandom(8).hex()}"


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _find(name: str) -> ImportedList | None:
    return next((entry for entry in imported_lists() if _key(entry.name) == _key(name)), None)


def _named(name: str) -> ImportedList:
    if entry := _find(name):
        return entry
    raise GhostError(f"There is no imported list named {name!r}.")


def _read_entry(folder: Path) -> ImportedList | None:
    try:
        entry = json.loads((folder / _ENTRY).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    match entry:
        case {"format": version, "name": str(name), "identity": str(identity), "words": int(count)}:
            if version == FORMAT and name.isprintable():
                return ImportedList(name, identity, count, folder)
    return None


def _write_entry(entry: ImportedList) -> None:
    fields = {
        "format": FORMAT,
        "name": entry.name,
        "identity": entry.identity,
        "words": entry.word_count,
    }
    write_whole(entry.folder / _ENTRY, [json.dumps(fields).encode(), b"\n"])


def _read_words(entry: ImportedList) -> WordList:
    with _explained("open"):
        stored = (entry.folder / _WORDS).read_bytes()
    with suppress(GhostError, RecursionError):
        wordlist = WordList.from_bytes(stored)
        if wordlist.identity == entry.identity:
            return wordlist
    raise GhostError(f"The saved copy of “{entry.name}” is damaged. Remove it and import it again.")


def _look_up(path: Path, word: str) -> str | None:
    """Bisect the sorted file where it lies, so that a million definitions cost no memory."""
    start = word.encode(errors="replace") + b"\t"
    with path.open("rb") as file:

        def line_after(offset: int) -> bytes:
            file.seek(offset)
            if offset:
                file.readline()
            return file.readline() or b"\xff"

        line = line_after(bisect_left(range(path.stat().st_size), start, key=line_after))
    return line[len(start) :].decode(errors="replace").strip() if line.startswith(start) else None


def _sweep() -> None:
    """Delete what a crash left of a draft or a removed list."""
    for folder in _root().glob(f"{_UNLISTED}*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(folder)


@contextmanager
def _explained(verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GhostError(
            f"Could not {verb} the word list in {_root()}: {error.strerror or error}."
        ) from error


@contextmanager
def _changing(verb: str) -> Iterator[None]:
    """Keep other copies of the app out. SQLite's lock is portable, and a crash releases it."""
    import sqlite3

    with _explained(verb):
        _root().mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(_root() / ".lock", timeout=5)) as lock:
                lock.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
