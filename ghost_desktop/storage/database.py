"""Opens the SQLite file, or stands in for it in memory and says why."""

import contextlib
import sqlite3
from collections.abc import Callable, Iterable
from copy import copy as shallow_copy
from functools import partial
from pathlib import Path

from ghost_desktop.errors import reason
from ghost_desktop.files import write_whole
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.storage import backups, checksums
from ghost_desktop.storage.database_file import (
    FILE_NAME,
    UNREADABLE,
    Damaged,
    Newer,
    connect,
    copy,
    error_name,
    inspect,
    is_damage,
    read_only,
    replace,
)
from ghost_desktop.storage.records import Statement
from ghost_desktop.storage.rescue import mend, rescue
from ghost_desktop.storage.schema import VERSION, migrate, version_of

CHECKED_AT_ONCE = 500_000
"""The rows of a file with more bytes than this are left for the first backup to check."""
_PAGES_A_STEP = 256
_OUR_FAULT = ("SQLITE_ERROR", "SQLITE_CONSTRAINT")
"""Errors in our own SQL. Trying such a statement again would hold up every later one."""


class Database:
    """Always usable, and a read sees every write. While `trouble` is set, the disk does not."""

    def __init__(self, folder: Path, on_network: bool = False) -> None:
        self.path = folder / FILE_NAME
        self._say_trouble: Callable[[], str] | None = None
        self.set_aside: Path | None = None
        """Where a damaged file is kept, if one has just been mended."""
        self.checked_again = False
        """Whether `check_again` has been called."""
        self.writes = 0
        """While this stays the same, so does the answer to every read."""
        self.written: Callable[[], object] = lambda: None
        """Called after each write, whether or not the disk took it."""
        self._on_network = on_network
        self._lock: sqlite3.Connection | None = None
        self._unsaved: list[Statement] = []
        self._may_catch_up = True
        self._start()

    @property
    def trouble(self) -> str | None:
        """Why nothing is being saved, in the language that is in use now."""
        return self._say_trouble() if self._say_trouble else None

    @property
    def on_disk(self) -> bool:
        """Whether this copy of Ghost is the one that saves, now or as soon as it can."""
        return self._lock is not None and self._may_catch_up

    def read(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, tuple(map(_storable, values)))

    def write(self, *statements: Statement) -> None:
        """All or nothing. What the disk refuses now is tried again with the next write."""
        self.writes += 1
        self._write([(sql, tuple(map(_storable, values))) for sql, values in statements])
        self.written()

    def snapshot(self) -> backups.Snapshot:
        """Return a function with which another thread can copy the saves."""
        if self._standing_in:
            return partial(_write_image, self._connection.serialize())
        return partial(_copy_file, self.path)

    def reader(self) -> "Callable[[], Database]":
        """Return a function with which another thread can open the saves, only to read them."""
        twin = shallow_copy(self)
        twin._lock, twin._unsaved = None, []
        if self._standing_in:
            twin._connection = connect()
            copy(self._connection, twin._connection)

        def open_to_read() -> Database:
            if not twin._standing_in:
                twin._connection = connect(twin.path)
            twin._connection.execute("PRAGMA query_only = ON")
            twin._connection.execute("PRAGMA busy_timeout = 1000")
            return twin

        return open_to_read

    def checkpoint(self) -> None:
        """Move the log's commits into the file itself. Any thread may call this."""
        # One that fails loses nothing: the commits stay in the log.
        with contextlib.suppress(sqlite3.Error), contextlib.closing(connect(self.path)) as own:
            own.execute("PRAGMA checkpoint_fullfsync = ON")
            own.execute("PRAGMA busy_timeout = 0")
            own.execute("PRAGMA wal_checkpoint(PASSIVE)")  # the slow part, which holds up no write
            own.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def check_again(self) -> None:
        """Check every row now, however long that takes, and mend what is damaged."""
        self.checked_again = True
        self.reopen(lambda: None)

    def reopen(self, change: Callable[[], object]) -> None:
        """Close the file while `change` runs, keeping other copies of Ghost out."""
        self._connection.close()
        try:
            change()
        finally:
            self._start()
            unsaved, self._unsaved = self._unsaved, []
            self.write(*unsaved)

    def close(self) -> None:
        if self._unsaved:
            self._write([])
        self._connection.close()
        if self._lock is not None:
            self._lock.close()

    def _start(self) -> None:
        self._inspected = self._standing_in = False
        try:
            self._connection = self._open()
        except (Newer, OSError, sqlite3.Error) as error:
            self._note(error)
            self._connection, self._standing_in = connect(), True
            try:
                self._load_readable()
                migrate(self._connection)
            except (Newer, OSError, sqlite3.Error):
                self._may_catch_up = False  # these changes would overwrite saves that we never saw
                self._connection = connect()
                migrate(self._connection)
            checksums.keep_up(self._connection)

    def _load_readable(self) -> None:
        if self._is_damaged():
            rescue(self.path, self._connection, self.path)
        elif self.path.exists():
            with read_only(self.path) as source:
                copy(source, self._connection)

    def _is_damaged(self) -> bool:
        """Raises Newer, or the error that keeps the file from being read."""
        if not self.path.exists():
            return bool(backups.generations(self.path.parent))
        try:
            inspect(self.path, rows=False)
            small = self.path.stat().st_size <= CHECKED_AT_ONCE
            if small or self.checked_again or _is_older(self.path):
                inspect(self.path)
        except Damaged:
            return True
        return False

    def _write(self, batch: list[Statement]) -> None:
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
            self._unsaved, self._say_trouble = [], None

    def _stand_in(self) -> None:
        """Go on with a copy in memory. If the file cannot be read, the next write tries again."""
        with contextlib.suppress(sqlite3.Error):
            copy(self._connection, memory := connect())
            checksums.keep_up(memory)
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
            self._unsaved, self._say_trouble = [], None

    def _open(self) -> sqlite3.Connection:
        if self._lock is None:
            self._lock = _lock(self.path.with_name("ghost.lock"))
        if not self._inspected:
            if self._is_damaged():
                self.set_aside = mend(self.path)
            elif not self.path.exists():
                _create(self.path)
            self._inspected = True
        connection = connect(self.path)
        try:
            # macOS flushes the drive's own cache only when asked to.
            connection.execute("PRAGMA checkpoint_fullfsync = ON")
            # With a log, a commit survives a killed process without waiting for the disk.
            # But a log needs shared memory, which a network folder does not give.
            connection.execute(f"PRAGMA journal_mode = {'DELETE' if self._on_network else 'WAL'}")
            connection.execute("PRAGMA synchronous = NORMAL")
            migrate(connection)
            checksums.keep_up(connection)
            connection.execute("PRAGMA busy_timeout = 1000")  # a backup may hold it for a moment
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _note(self, error: Exception) -> None:
        code, folder = error_name(error), self.path.parent
        if isinstance(error, Newer):
            self._say_trouble = lambda: tr(
                "Not saving: {file} is from a newer version of Ghost, and is left untouched.",
                file=self.path,
            )
            self._may_catch_up = False
        elif code.startswith("SQLITE_BUSY"):
            self._say_trouble = lambda: tr(
                "Not saving: another copy of Ghost is using the saved games."
            )
            self._may_catch_up = self._lock is not None
        elif code in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
            self._say_trouble = lambda: tr(
                "Not saving: the disk that holds {folder} is full.", folder=folder
            )
        else:
            self._say_trouble = lambda: cannot_write(folder, error)


def cannot_write(folder: Path, error: Exception) -> str:
    detail = reason(error)
    return tr("Not saving: {folder} cannot be written ({detail}).", folder=folder, detail=detail)


def _create(path: Path) -> None:
    """Make the file whole or not at all, so that an empty one is always a damaged one."""
    with contextlib.closing(connect()) as memory:
        migrate(memory)
        write_whole(new := path.with_suffix(".new"), [memory.serialize()])
    replace(path, new)


def _is_older(path: Path) -> bool:
    """Whether it is to be upgraded, which takes every row as right."""
    with contextlib.suppress(sqlite3.Error), read_only(path) as connection:
        return version_of(connection) < VERSION
    return False


def _copy_file(path: Path, target: Path, progress: Progress) -> None:
    """Copy in steps, so that the game can write between them."""
    with contextlib.closing(connect(path)) as source, contextlib.closing(connect(target)) as new:
        try:
            new.execute("PRAGMA journal_mode = OFF")
            if source.execute("PRAGMA journal_mode").fetchone() == ("wal",):
                # With a log, reading holds up no write. And then no write restarts the copy.
                source.execute("BEGIN")
                source.execute("SELECT count(*) FROM sqlite_master").fetchall()
            source.backup(new, pages=_PAGES_A_STEP, progress=lambda *_: progress(0), sleep=0.02)
        except UNREADABLE as error:
            if is_damage(error):
                raise Damaged from error
            raise
    inspect(target, progress=progress)


def _write_image(image: bytes, target: Path, progress: Progress) -> None:
    target.write_bytes(image)
    inspect(target, progress=progress)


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
