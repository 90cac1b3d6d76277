"""Reads the rows of a damaged database, whatever has become of its header and its schema."""

import contextlib
import shutil
import sqlite3
import struct
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ghost_desktop.storage import checksums
from ghost_desktop.storage.database_file import (
    HEADER,
    PAGE_SIZE,
    UNREADABLE,
    connect,
    schema_of_version,
)
from ghost_desktop.storage.schema import VERSION, migrate, version_of

_NO_SCHEMA = (HEADER + struct.pack(">B4xH", 13, PAGE_SIZE)).ljust(PAGE_SIZE, b"\0")
"""A first page that is an empty leaf."""
_VERSION_BYTES = slice(60, 64)
_LONGEST_GAP = 2_000
"""After this many row numbers in a row that cannot be read, a table is taken to have ended."""

Row = tuple[Any, ...]
"""A checksum, a row number, and then the columns."""


class Wreck:
    """A scratch copy of a damaged file. Each table in turn is given its right definition."""

    def __init__(self, scratch: Path, backup: sqlite3.Connection | None) -> None:
        stated = int.from_bytes(_overwrite(scratch, HEADER)[_VERSION_BYTES])
        entries = _entries(scratch)
        likely = version_of(backup) if backup else stated
        definitions = {entry[:4] for entry in entries}
        self.version = max(
            range(1, VERSION + 1),
            key=lambda each: (len(schema_of_version(each) & definitions), each == likely, each),
        )
        self._model = connect()
        migrate(self._model, self.version)
        # A table's first page never moves, so a file that is laid out alike can correct this one.
        own = {entry[1]: entry[4] for entry in entries}
        usual = _roots(backup if backup and likely == self.version else self._model)
        alike = len(own.items() - usual.items()) <= 1
        self._roots = own | usual if alike else own
        _overwrite(scratch, _NO_SCHEMA)
        self._file = connect(scratch)
        self._file.execute("PRAGMA journal_mode = OFF")
        self._file.execute("PRAGMA synchronous = OFF")

    def close(self) -> None:
        self._file.close()
        self._model.close()

    def sums(self) -> dict[str, dict[int, int]] | None:
        """By table and row number. None unless the checksums themselves are whole."""
        found: dict[str, dict[int, int]] = {name: {} for name in checksums.tables(self._model)}
        if not self.is_sound(checksums.TABLE):
            return None
        for name, number, sum_ in self._file.execute(f"SELECT * FROM {checksums.TABLE}"):
            if name not in found or not (isinstance(number, int) and isinstance(sum_, int)):
                return None
            found[name][number] = sum_
        return found

    def is_sound(self, table: str) -> bool:
        """Whether SQLite finds nothing wrong with a table's pages."""
        with contextlib.suppress(*UNREADABLE):
            self._define(table)
            self._file.execute(f"SELECT count(*) FROM {table}")
            return self._file.execute(f"PRAGMA integrity_check({table})").fetchall() == [("ok",)]
        return False

    def rows(self, table: str) -> list[Row]:
        """Every row that can be read, using no index."""
        sql = f"{rows_sql(self._model, table)} NOT INDEXED"
        try:
            self._define(table)
            return self._file.execute(sql).fetchall()
        except UNREADABLE:
            return list(self._one_by_one(f"{sql} WHERE rowid >= ? ORDER BY rowid LIMIT 1"))

    def _one_by_one(self, sql: str) -> Iterator[Row]:
        """Step over the pages that cannot be read."""
        start, gap = 1, 0
        while gap < _LONGEST_GAP:
            try:
                row = self._file.execute(sql, (start + gap,)).fetchone()
            except UNREADABLE:
                gap += 1
                continue
            if row is None:
                return
            yield row
            start, gap = (row[1] + 1, 0) if start + gap <= row[1] < 2**62 else (start, gap + 1)

    def _define(self, table: str) -> None:
        """One table fits the first page, so no page is added where a lost one used to be."""
        sql = "SELECT type, name, tbl_name, sql FROM sqlite_master WHERE tbl_name = ?"
        with self._file:
            self._file.execute("PRAGMA writable_schema = ON")
            self._file.execute("DELETE FROM sqlite_master")
            for kind, name, owner, text in self._model.execute(sql, (table,)):
                entry = kind, name, owner, self._roots.get(name), text
                self._file.execute("INSERT INTO sqlite_master VALUES (?, ?, ?, ?, ?)", entry)
        self._file.execute("PRAGMA writable_schema = RESET")
        self._file.execute("PRAGMA writable_schema = ON")  # read on past an index that is gone


@contextlib.contextmanager
def wreck_of(path: Path, backup: sqlite3.Connection | None) -> Iterator[Wreck]:
    """The file at `path` stays as it is, and may be missing."""
    with tempfile.TemporaryDirectory(prefix="ghost-rescue-") as folder:
        (scratch := Path(folder, path.name)).touch()
        for ending in ("", "-wal", "-journal"):
            with contextlib.suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{ending}", f"{scratch}{ending}")
        with contextlib.closing(Wreck(scratch, backup)) as wreck:
            yield wreck


def rows_sql(connection: sqlite3.Connection, table: str) -> str:
    """The query that gives a table's every Row."""
    return f"SELECT {checksums.sum_of(connection, table)}, rowid, * FROM {table}"


def _overwrite(path: Path, start: bytes) -> bytes:
    """Replace a file's first bytes, and return them."""
    with path.open("r+b") as file:
        old = file.read(len(start))
        file.seek(0)
        file.write(start)
    return old


def _entries(path: Path) -> list[tuple[Any, ...]]:
    """What can be read of the schema. This also moves the log's commits into the file."""
    entries = []
    with contextlib.closing(connect(path)) as connection, contextlib.suppress(*UNREADABLE):
        connection.execute("PRAGMA writable_schema = ON")  # read on past a damaged definition
        sql = "SELECT type, name, tbl_name, sql, rootpage FROM sqlite_master"
        for entry in connection.execute(sql):
            entries.append(entry)  # those before an error are kept
    for ending in ("-wal", "-journal"):
        Path(f"{path}{ending}").unlink(missing_ok=True)
    return entries


def _roots(connection: sqlite3.Connection) -> dict[str, int]:
    return dict(connection.execute("SELECT name, rootpage FROM sqlite_master"))
