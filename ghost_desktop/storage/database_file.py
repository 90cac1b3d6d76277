"""Looks into a database file without changing it, and rescues what a damaged one holds."""

import contextlib
import shutil
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path, PurePath

from ghost_desktop.files import write_whole
from ghost_desktop.storage.records import DamagedRecord, load_seats
from ghost_desktop.storage.schema import VERSION, migrate, version_of

_SIDE_FILES = ("-wal", "-shm", "-journal")
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError)
_LONGEST_GAP = 2_000
"""After this many row numbers in a row that cannot be read, a table is taken to have ended."""


class Damaged(Exception):
    pass


class Newer(Exception):
    pass


def connect(target: Path | str = ":memory:", uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout=0.05, uri=uri)
    # SQLite cannot see damage inside a text, which must not hide the rows around it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a network path's server goes into the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def inspect(path: Path) -> None:
    """Raise Newer or Damaged. A file that cannot be opened at all raises SQLite's own error."""
    if not path.exists():
        return
    with _read_only(path) as connection, contextlib.closing(connect()) as model:
        try:
            version = version_of(connection)
            if version > VERSION:
                raise Newer
            migrate(model, version)
            whole = version >= 0 and _schema(connection) >= _schema(model)
            foreign = version == 0 and bool(_schema(connection))
            check = "PRAGMA integrity_check(1)"
            if foreign or not whole or connection.execute(check).fetchone() != ("ok",):
                raise Damaged
        except _UNREADABLE as error:
            code = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
            if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
                raise Damaged from error
            if code != "SQLITE_READONLY_ROLLBACK":  # that one is mended by opening for writing
                raise


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    with source:
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master")  # backup would wait for ever
        source.backup(target)


def load_readable(path: Path, memory: sqlite3.Connection) -> None:
    """Fill an empty database with all that can be read. Raises Newer, OSError or sqlite3.Error."""
    try:
        inspect(path)
    except Damaged:
        _rescue(memory, path)
        return
    if path.exists():
        with _read_only(path) as source:
            copy(source, memory)


def rebuild(path: Path) -> Path:
    """Replace a damaged file with its readable rows. Returns where the damaged one is kept."""
    with contextlib.closing(connect()) as memory:
        _rescue(memory, path)
        rescued = memory.serialize()
    name = f"ghost-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    kept, attempt = path.with_name(f"{name}.sqlite3"), 1
    while kept.exists():
        attempt += 1
        kept = path.with_name(f"{name}-{attempt}.sqlite3")
    # Until the last step the damaged file is still in place, so a crash only starts this again.
    try:
        shutil.copyfile(path, kept)
        write_whole(new := path.with_suffix(".rescued"), [rescued])
    except OSError:
        kept.unlink(missing_ok=True)
        raise
    for ending in _SIDE_FILES:
        with contextlib.suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    new.replace(path)
    return kept


def _read_only(path: Path) -> contextlib.closing[sqlite3.Connection]:
    # `immutable` needs no side files, which suits a full disk, but would miss a log's commits.
    logs = (path.with_name(path.name + ending) for ending in ("-wal", "-journal"))
    logged = any(log.exists() and log.stat().st_size for log in logs)
    uri = f"{file_uri(path.resolve())}?{'mode=ro' if logged else 'immutable=1'}"
    return contextlib.closing(connect(uri, uri=True))


def _schema(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    return set(connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


def _rescue(memory: sqlite3.Connection, path: Path) -> None:
    with _read_only(path) as source:
        version = VERSION
        with contextlib.suppress(*_UNREADABLE):
            source.execute("PRAGMA writable_schema = ON")  # read on past a damaged definition
            version = version_of(source)
        migrate(memory, version if version in range(1, VERSION) else VERSION)
        tables = memory.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        with memory:
            for (table,) in tables:
                memory.execute(f"DELETE FROM {table}")
                for row in _readable_rows(source, table):
                    with contextlib.suppress(sqlite3.Error):
                        marks = ", ".join("?" * len(row))
                        memory.execute(f"INSERT OR REPLACE INTO {table} VALUES ({marks})", row)
    migrate(memory)
    with memory:
        _find_players(memory)


def _find_players(memory: sqlite3.Connection) -> None:
    """A round says who played it, so lost rows of `players` and `histories` can be made again."""
    player = "INSERT OR IGNORE INTO players (id, name, colour) VALUES (?, ?, ?)"
    history = (
        "INSERT OR IGNORE INTO histories SELECT id, ? FROM players WHERE id = ? AND NOT removed"
    )
    rounds = memory.execute("SELECT match_id, seats FROM rounds ORDER BY rowid DESC")
    for match_id, seats in rounds.fetchall():
        with contextlib.suppress(DamagedRecord, sqlite3.Error):
            for seat in load_seats(seats):
                if seat.player is not None:
                    memory.execute(player, (seat.player, seat.name, seat.colour))
                    memory.execute(history, (match_id, seat.player))


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[tuple[object, ...]]:
    """In row order, using no index, and stepping over the pages that cannot be read."""
    sql = f"SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    try:
        source.execute(f"SELECT * FROM {table} LIMIT 0")
    except _UNREADABLE:
        return
    start, gap = 1, 0
    while gap < _LONGEST_GAP:
        try:
            row = source.execute(sql, (start + gap,)).fetchone()
        except _UNREADABLE:
            gap += 1
            continue
        if row is None:
            return
        yield row[1:]
        start, gap = (row[0] + 1, 0) if start + gap <= row[0] < 2**62 else (start, gap + 1)
