"""The player's imported lists, and finding a list by name. docs/word-lists.md has the format."""

import gzip
import json
import os
import shutil
import time
import unicodedata
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ghost_desktop import paths
from ghost_desktop.errors import GhostError, reason
from ghost_desktop.files import write_whole
from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_list
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions
from ghost_desktop.lexicon.report import Entries, Reading
from ghost_desktop.lexicon.wordlist import FORMATS, WordList
from ghost_desktop.messages import mark, tr
from ghost_desktop.progress import Progress, no_progress

MAX_NAME_LENGTH = 60

_ENTRY = "list.json"
_WORDS = "words.txt"
_DEFINITIONS = "definitions.tsv"
_SPELLINGS = "spellings.tsv"
_SOURCE = "source.json.gz"
_UNLISTED = ".unlisted-"
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60
_NOT_A_FILE = mark(
    "“{name}” is not a file, so there is no choice of how to read it. "
    "An imported list's language can be changed on the Words page."
)
_NOT_SAVED = mark("Could not save the word list in {folder}: {cause}.")
_NOT_CHANGED = mark("Could not change the word list in {folder}: {cause}.")
_last_file: list[Reading] = []
"""The file that `open_list` read last, if any. Its definitions are stored nowhere else."""


class ImportedList(NamedTuple):
    name: str
    identity: str
    word_count: int
    folder: Path
    language: str = ""


class DamagedList(NamedTuple):
    """A folder of the library whose list.json this version cannot use."""

    folder: Path
    newer: bool
    """Whether it is whole, but was written by a newer version."""


class OpenedList(NamedTuple):
    name: str
    wordlist: WordList
    reading: Reading | None = None
    """What the reader made of it, if the list came straight from a file."""


def imported_lists() -> list[ImportedList]:
    """Every list that this version can open, by name."""
    whole = (entry for entry in _entries() if isinstance(entry, ImportedList))
    return sorted(whole, key=lambda entry: _key(entry.name))


def damaged_lists() -> list[DamagedList]:
    return [entry for entry in _entries() if isinstance(entry, DamagedList)]


def open_list(
    spec: str,
    progress: Progress = no_progress,
    *,
    options: ReadOptions = AS_IT_IS,
    ranked: bool = True,
) -> OpenedList:
    """The built-in list named `spec`, else the imported one, else the file at that path."""
    entry = None if spec in BUILT_IN else _find(spec)
    if entry or spec in BUILT_IN:
        wordlist = _read_words(entry) if entry else builtin_list(spec)
        language = wordlist.language if entry else BUILT_IN[spec]
        if options not in (AS_IT_IS, ReadOptions(language=language)):
            raise GhostError(tr(_NOT_A_FILE, name=spec))
        return OpenedList(entry.name if entry else spec, wordlist)
    if not os.path.lexists(spec):
        names = ", ".join([*BUILT_IN, *(entry.name for entry in imported_lists())])
        problem = tr("There is no dictionary or file named {name}.", name=repr(spec))
        advice = tr("Dictionaries: {names}.", names=names)
        if damaged_lists():
            advice += " " + tr("An imported list is damaged: see the Words page.")
        raise GhostError(f"{problem} {advice}")
    reading = read_list(spec, options, progress, ranked)
    _last_file[:] = [reading]
    return OpenedList(Path(spec).name, reading.wordlist, reading)


def read_list(
    source: Path | str | bytes | Entries,
    options: ReadOptions,
    progress: Progress,
    ranked: bool = True,
) -> Reading:
    """Run the reader. Its libraries are slow to import, and most starts never need them."""
    from ghost_desktop.lexicon.reader import read_word_list

    return read_word_list(source, options, progress, ranked=ranked)


def own_entry(identity: str, word: str) -> tuple[str | None, str | None, bool] | None:
    """A list's own spelling and definition of a word, and whether the list is English.

    None unless the list is an imported one, or the file that was opened last.
    """
    for reading in _last_file:
        if reading.wordlist.identity == identity:
            own = reading.spellings.get(word), reading.definitions.get(word)
            return *own, reading.wordlist.english
    folders = [entry.folder for entry in imported_lists() if entry.identity == identity]
    if not folders:
        return None
    spelling, definition = (
        next(filter(None, (_look_up(folder / name, word) for folder in folders)), None)
        for name in (_SPELLINGS, _DEFINITIONS)
    )
    try:
        with (folders[0] / _WORDS).open("rb") as file:
            return spelling, definition, WordList.from_bytes(file.readline()).english
    except (OSError, GhostError):
        return spelling, definition, False


def has_own_definitions(identity: str) -> bool:
    """Whether an imported list, or the file that was opened last, came with definitions."""
    read = (reading for reading in _last_file if reading.wordlist.identity == identity)
    folders = (entry.folder for entry in imported_lists() if entry.identity == identity)
    return any(reading.definitions for reading in read) or any(
        (folder / _DEFINITIONS).exists() for folder in folders
    )


def source_of(entry: ImportedList) -> dict[str, Any]:
    """The entries that a list was made from. One imported by version 1.0 has only its words."""
    with suppress(OSError, EOFError, ValueError, zlib.error):
        return dict(json.loads(gzip.decompress((entry.folder / _SOURCE).read_bytes())))
    words, definitions = _read_words(entry).words(), {}
    with suppress(OSError):
        lines = (entry.folder / _DEFINITIONS).read_text("utf-8", "replace").split("\n")
        definitions = {word: text for word, _, text in (line.partition("\t") for line in lines)}
    meanings = [definitions.get(word, "") for word in words] if definitions else []
    return {"words": words, "counts": [], "definitions": meanings, "keep_capitalised": False}


def check_name(name: str, renaming: ImportedList | None = None) -> str:
    """`name` with its spaces tidied, or a GhostError if a list cannot have it."""
    name = " ".join(name.split())
    if not name:
        raise GhostError(tr("A word list needs a name."))
    if len(name) > MAX_NAME_LENGTH:
        raise GhostError(tr("A list's name can have at most {n} characters.", n=MAX_NAME_LENGTH))
    if not name.isprintable():
        raise GhostError(tr("A word list's name cannot hold invisible characters."))
    if _key(name) in BUILT_IN:
        raise GhostError(tr("“{name}” is the name of a built-in dictionary.", name=name))
    if _find(name) not in (None, renaming):
        raise GhostError(tr("There is already a word list named “{name}”.", name=name))
    return name


def suggest_name(wanted: Path | str) -> str:
    """A free name that is like this one, or like this file's."""
    stem = wanted.stem if isinstance(wanted, Path) else wanted
    stem = "".join(filter(str.isprintable, stem))[: MAX_NAME_LENGTH - 8]
    stem = " ".join(stem.split()) or tr("Word list")
    taken = {*BUILT_IN, *(_key(entry.name) for entry in imported_lists())}
    names = (stem, *(f"{stem} {number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if _key(name) not in taken)


def rename_list(name: str, new_name: str) -> ImportedList:
    with _locked(_NOT_CHANGED):
        entry = named(name)
        return _write_entry(entry._replace(name=check_name(new_name, entry)))


def remove_list(which: str | DamagedList) -> None:
    with draft_folder() as discarded, _locked(_NOT_CHANGED):
        entry = named(which) if isinstance(which, str) else which
        entry.folder.rename(discarded)


def repair_list(damaged: DamagedList) -> ImportedList:
    """Write a new list.json from the words, under a new name."""
    with _locked(_NOT_CHANGED):
        wordlist = WordList.from_bytes((damaged.folder / _WORDS).read_bytes())
        return _write_entry(_entry_of(suggest_name(tr("Repaired list")), wordlist, damaged.folder))


@contextmanager
def draft_folder() -> Iterator[Path]:
    """The path for a hidden folder in the library. Whatever is left there is then deleted."""
    folder = _root() / f"{_UNLISTED}{os.urandom(8).hex()}"
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_draft(
    folder: Path,
    name: str,
    wordlist: WordList,
    definitions: dict[str, str],
    spellings: dict[str, str] | None = None,
    source: dict[str, Any] | None = None,
) -> ImportedList:
    """Write a list's words where nobody sees them yet. Each definition is one line."""
    with _explained(_NOT_SAVED):
        write_whole(folder / _WORDS, [wordlist.to_bytes()])
        for file, table in ((_DEFINITIONS, definitions), (_SPELLINGS, spellings)):
            if table:
                lines = (f"{word}\t{table[word]}\n".encode() for word in sorted(table))
                write_whole(folder / file, lines)
        if source:
            write_whole(folder / _SOURCE, [gzip.compress(json.dumps(source).encode(), 1)])
    return _entry_of(name, wordlist, folder)


def publish(draft: ImportedList, replacing: ImportedList | None = None) -> ImportedList:
    """Add a draft to the library in one step, if its name is free or is that of `replacing`."""
    with draft_folder() as discarded, _locked(_NOT_SAVED):
        draft = _write_entry(draft._replace(name=check_name(draft.name, replacing)))
        folder = draft.folder.rename(_root() / draft.folder.name.removeprefix(_UNLISTED))
        if replacing:
            replacing.folder.rename(discarded)
    _delete_abandoned()
    return draft._replace(folder=folder)


def named(name: str) -> ImportedList:
    if entry := _find(name):
        return entry
    raise GhostError(tr("There is no imported list named {name}.", name=repr(name)))


def _root() -> Path:
    return paths.data_dir() / "lists"


def _key(name: str) -> str:
    """What is left of a name when case and spacing are ignored."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _find(name: str) -> ImportedList | None:
    return next((entry for entry in imported_lists() if _key(entry.name) == _key(name)), None)


def _entries() -> list[ImportedList | DamagedList]:
    try:
        folders = [path for path in _root().iterdir() if not path.name.startswith(".")]
        return [_read_entry(folder) for folder in sorted(folders) if folder.is_dir()]
    except OSError:
        return []


def _entry_of(name: str, wordlist: WordList, folder: Path) -> ImportedList:
    count = wordlist.text.count("\n")
    return ImportedList(name, wordlist.identity, count, folder, wordlist.language)


def _read_entry(folder: Path) -> ImportedList | DamagedList:
    try:
        entry = json.loads((folder / _ENTRY).read_bytes())
    except (OSError, ValueError, RecursionError):
        entry = None
    match entry:
        case {"format": int(version)} if version > FORMATS[-1]:
            return DamagedList(folder, newer=True)
        case {"format": 1 | 2, "name": str(name), "identity": str(identity), "words": int(count)}:
            language = entry.get("language", "")
            if name.isprintable() and language in ("", *LANGUAGES):
                return ImportedList(name, identity, count, folder, language)
    return DamagedList(folder, newer=False)


def _write_entry(entry: ImportedList) -> ImportedList:
    fields = {
        "format": 1,
        "name": entry.name,
        "identity": entry.identity,
        "words": entry.word_count,
    }
    if entry.language:
        fields |= {"format": 2, "language": entry.language}
    write_whole(entry.folder / _ENTRY, [json.dumps(fields).encode(), b"\n"])
    return entry


def _read_words(entry: ImportedList) -> WordList:
    with _explained(mark("Could not open the word list in {folder}: {cause}.")):
        stored = (entry.folder / _WORDS).read_bytes()
    with suppress(GhostError, RecursionError):
        wordlist = WordList.from_bytes(stored)
        if wordlist.identity == entry.identity:
            return wordlist
    problem = mark("The saved copy of “{name}” is damaged. Remove it and import it again.")
    raise GhostError(tr(problem, name=entry.name))


def _look_up(path: Path, word: str) -> str | None:
    """Bisect the sorted file where it lies, so that a million definitions cost no memory."""
    start = word.encode(errors="replace") + b"\t"
    line = b""
    with suppress(OSError), path.open("rb") as file:

        def line_after(offset: int) -> bytes:
            file.seek(offset)
            if offset:
                file.readline()
            return file.readline() or b"\xff"

        line = line_after(bisect_left(range(path.stat().st_size), start, key=line_after))
    return line[len(start) :].decode(errors="replace").strip() if line.startswith(start) else None


def _delete_abandoned() -> None:
    """Delete what a crash left of a draft or a removed list."""
    for folder in _root().glob(f"{_UNLISTED}*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(folder)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    """Turn trouble with the disk into a GhostError with this message."""
    try:
        yield
    except OSError as error:
        raise GhostError(tr(failure, folder=_root(), cause=reason(error))) from error


@contextmanager
def _locked(failure: str) -> Iterator[None]:
    """Keep other copies of the app out. SQLite's lock is portable, and a crash releases it."""
    import sqlite3  # The command line only reads lists, and never loads SQLite.

    with _explained(failure):
        _root().mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(_root() / ".lock", timeout=5)) as lock:
                lock.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
