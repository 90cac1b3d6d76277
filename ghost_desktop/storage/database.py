"""Opens the SQLite file, or stands in for it in memory and says why."""

import contextlib
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from ghost_desktop.messages import tr
from ghost_desktop.storage.database_file import (
    Damaged,
    Newer,
    connect,
    copy,
    inspect,
    load_readable,
    rebuild,
)
from ghost_desktop.storage.records import Statement
from ghost_desktop.storage.schema import migrate

FILE_NAME = "ghost.sqlite3"
_OUR_FAULT = ("SQLITE_ERROR", "SQLITE_CONSTRAINT")
"""Errors in our own SQL. Trying such a statement again would hold up every later one."""


class Database:
    """Always usable, and a read sees every write. While `trouble` is set, the disk does not."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.trouble: str | None = None
        self.set_aside: Path | None = None
        """Where a damaged file is kept. Its readable rows are in the new one."""
        self.writes = 0
        """While this stays the same, so does the answer to every read."""
        self._lock: sqlite3.Connection | None = None
        self._unsaved: list[Statement] = []
        self._may_catch_up = True
        self._inspected = self._standing_in = False
        try:
            self._connection = self._open()
        except (Newer, OSError, sqlite3.Error) as error:
            self._note(error)
            self._connection, self._standing_in = connect(), True
            try:
                load_readable(self.path, self._connection)
                migrate(self._connection)
            except (Newer, OSError, sqlite3.Error):
                self._may_catch_up = False  # these changes would overwrite saves that we never saw
                self._connection = connect()
                migrate(self._connection)

    @property
    def on_disk(self) -> bool:
        """Whether this copy of Ghost is the one that saves, now or as soon as it can."""
        return self._lock is not None and self._may_catch_up

    def read(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, tuple(map(_storable, values)))

    def write(self, *statements: Statement) -> None:
        """All or nothing. What the disk refuses now is tried again with the next write."""
        batch = [(sql, tuple(map(_storable, values))) for sql, values in statements]
        self.writes += 1
        if self._standing_in:
            _commit(self._connection, batch)
            if self._may_catch_up:
                self._unsaved += batch
                self._catch_up()
            return
        try:
            _commit(self._connection, [*self._unsaved, *batch])
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "SQLITE_ERROR").startswith(_OUR_FAULT):
                raise
            self._note(error)
            self._unsaved += batch
            self._stand_in()
        else:
            self._unsaved, self.trouble = [], None

    def close(self) -> None:
        if self._unsaved:
            self.write()
        self._connection.close()
        if self._lock is not None:
            self._lock.close()

    def _stand_in(self) -> None:
        """Go on with a copy in memory. If the file cannot be read, the next write tries again."""
        with contextlib.suppress(sqlite3.Error):
            copy(self._connection, memory := connect())
            _commit(memory, self._unsaved)
            self._connection.close()
            self._connection, self._standing_in = memory, True

    def _catch_up(self) -> None:
        try:
            with contextlib.ExitStack() as on_failure:
                disk = on_failure.enter_context(contextlib.closing(self._open()))
                _commit(disk, self._unsaved)
                on_failure.pop_all()
        except (Newer, OSError, sqlite3.Error) as error:
            self._note(error)
        else:
            self._connection.close()
            self._connection, self._standing_in = disk, False
            self._unsaved, self.trouble = [], None

    def _open(self) -> sqlite3.Connection:
        if self._lock is None:
            self._lock = _lock(self.path.with_name("ghost.lock"))
        if not self._inspected:
            try:
                inspect(self.path)
            except Damaged:
                self.set_aside = rebuild(self.path)
            self._inspected = True
        connection = connect(self.path)
        try:
            # macOS flushes the drive's own cache only when asked to.
            connection.execute("PRAGMA checkpoint_fullfsync = ON")
            # A commit then survives a killed process without waiting for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            migrate(connection)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _note(self, error: Exception) -> None:
        code, folder = getattr(error, "sqlite_errorname", ""), self.path.parent
        if isinstance(error, Newer):
            self.trouble = tr(
                "Not saving: {file} is from a newer version of Ghost, and is left untouched.",
                file=self.path,
            )
            self._may_catch_up = False
        elif code.startswith("SQLITE_BUSY"):
            self.trouble = tr("Not saving: another copy of Ghost is using the saved games.")
            self._may_catch_up = self._lock is not None
        elif code in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
            self.trouble = tr("Not saving: the disk that holds {folder} is full.", folder=folder)
        else:
            detail = getattr(error, "strerror", None) or error
            self.trouble = tr(
                "Not saving: {folder} cannot be written ({detail}).", folder=folder, detail=detail
            )


def _lock(path: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every platform, and dies with the process."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = sqlite3.connect(path, timeout=0)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _commit(connection: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    with connection:
        for sql, values in statements:
            connection.execute(sql, values)


def _storable(value: object) -> object:
    """Replace lone surrogates, which a file's name or pasted text can hold and UTF-8 cannot."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
