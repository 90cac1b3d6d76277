"""Judges a database file without changing it, and replaces one in a single step."""

import contextlib
import sqlite3
import struct
from functools import cache
from pathlib import Path, PurePath

from ghost_desktop.progress import Progress, no_progress
from ghost_desktop.storage import checksums
from ghost_desktop.storage.schema import VERSION, migrate, version_of

FILE_NAME = "ghost.sqlite3"
SIDE_FILES = ("-wal", "-shm", "-journal")
PAGE_SIZE = 4096
HEADER = struct.pack(">16sH6B20xI8xI40x", b"SQLite format 3", PAGE_SIZE, 2, 2, 0, 64, 32, 32, 4, 1)
"""SQLite's header for a file with a log, leaving out every count and version."""
UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)
"""What reading a damaged file may raise. A damaged length asks for too much memory."""
_FIXED_BYTES = 24
_STEPS_BETWEEN_REPORTS = 100_000

Schema = frozenset[tuple[str, ...]]


class Damaged(Exception):
    pass


class Newer(Exception):
    pass


def connect(target: Path | str = ":memory:", uri: bool = False) -> sqlite3.Connection:
    """One thread may hand the connection over to another, but two must never share it."""
    connection = sqlite3.connect(target, timeout=0.05, uri=uri, check_same_thread=False)
    # SQLite cannot see damage inside a text, which must not hide the rows around it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.create_function("checksum", -1, checksums.checksum)
    return connection


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a network path's server goes into the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def read_only(path: Path) -> contextlib.closing[sqlite3.Connection]:
    """Open a file that nobody is writing to."""
    # `immutable` needs no side files, which suits a full disk, but would miss a log's commits.
    logs = (path.with_name(path.name + ending) for ending in ("-wal", "-journal"))
    logged = any(log.exists() and log.stat().st_size for log in logs)
    uri = f"{file_uri(path.resolve())}?{'mode=ro' if logged else 'immutable=1'}"
    return contextlib.closing(connect(uri, uri=True))


def inspect(path: Path, rows: bool = True, progress: Progress = no_progress) -> None:
    """Raise Newer or Damaged. Without `rows`, only the header and the schema are read.

    A file that cannot be opened at all raises OSError or SQLite's own error.
    """
    with path.open("rb") as file:
        fixed = file.read(_FIXED_BYTES)
    if fixed.replace(b"\1\1", b"\2\2") != HEADER[:_FIXED_BYTES]:  # 1 is a file with no log
        raise Damaged
    with read_only(path) as connection:
        connection.set_progress_handler(lambda: progress(0), _STEPS_BETWEEN_REPORTS)
        try:
            _check_schema(connection)
            if rows and not _rows_are_whole(connection):
                raise Damaged
        except UNREADABLE as error:
            progress(0)  # SQLite turns a cancellation into an error of its own
            if is_damage(error):
                raise Damaged from error
            if error_name(error) != "SQLITE_READONLY_ROLLBACK":  # opening for writing mends that
                raise


def error_name(error: Exception) -> str:
    return str(getattr(error, "sqlite_errorname", ""))


def is_damage(error: Exception) -> bool:
    """Whether an error in reading comes from what the file holds, and not from the disk."""
    kinds = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_TOOBIG")
    return not error_name(error) or error_name(error).startswith(kinds)


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    with source:
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master")  # backup would wait for ever
        source.backup(target)


def replace(path: Path, new: Path) -> None:
    """Put `new` in the place of a closed database, whose log must never be applied to it."""
    for ending in SIDE_FILES:
        Path(f"{path}{ending}").unlink(missing_ok=True)
    new.replace(path)


@cache
def schema_of_version(version: int) -> Schema:
    with contextlib.closing(connect()) as model:
        migrate(model, version)
        return _schema(model)


def _schema(connection: sqlite3.Connection) -> Schema:
    """Every definition but that of the checksums, which a file is given when it has none."""
    sql = "SELECT type, name, tbl_name, sql FROM sqlite_master"
    own = ("table", checksums.TABLE, checksums.TABLE, checksums.DEFINITION)
    return frozenset(connection.execute(sql)) - {own}


def _check_schema(connection: sqlite3.Connection) -> None:
    """A later version has other tables. With tables that are known, its number is damaged."""
    version, schema, known = version_of(connection), _schema(connection), range(1, VERSION + 1)
    if version > VERSION and schema and schema not in map(schema_of_version, known):
        raise Newer
    if version not in known or schema != schema_of_version(version):
        raise Damaged


def _rows_are_whole(connection: sqlite3.Connection) -> bool:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        return False
    return not checksums.is_sealed(connection) or checksums.all_match(connection)
