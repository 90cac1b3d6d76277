"""Opens the SQLite file, or stands in for it in memory and says why."""

import contextlib
import sqlite3
import time
from pathlib import Path

FILE_NAME = "ghost.sqlite3"
_APPLICATION_ID = 0x47485354  # "GHST"

# Entry n takes a database from version n to n + 1. A released entry never changes, not even in
# its spacing: a file whose tables were made by other text counts as damaged.
MIGRATIONS = (
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE my_words (word TEXT PRIMARY KEY, blocked INTEGER NOT NULL);
    CREATE TABLE matches (id TEXT PRIMARY KEY, upcoming TEXT);
    CREATE TABLE rounds (
        match_id TEXT NOT NULL, number INTEGER NOT NULL, played_at REAL NOT NULL,
        kind TEXT NOT NULL, level INTEGER, won INTEGER,
        bluffed INTEGER NOT NULL, was_bluffed INTEGER NOT NULL, caught INTEGER NOT NULL,
        players TEXT NOT NULL, variant TEXT NOT NULL, min_length INTEGER NOT NULL,
        bluffs INTEGER NOT NULL, dictionary TEXT NOT NULL, identity TEXT NOT NULL,
        fragment TEXT NOT NULL, loser TEXT, reason TEXT, word TEXT, record TEXT NOT NULL,
        PRIMARY KEY (match_id, number)
    );
    CREATE TABLE blunders (
        key TEXT PRIMARY KEY, obscure INTEGER NOT NULL, solved INTEGER NOT NULL,
        made_at REAL NOT NULL, position TEXT NOT NULL
    );
    CREATE TABLE solved_puzzles (kind TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (kind, key));
    """,
)

Statement = tuple[str, tuple[object, ...]]


class _Damaged(Exception):
    pass


class _Newer(Exception):
    pass


class Database:
    """Always usable. While `trouble` is set, changes are not reaching the disk."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.trouble: str | None = None
        self.set_aside: Path | None = None
        """Where a damaged file was moved."""
        self.on_disk = False
        self._lock: sqlite3.Connection | None = None
        self._unsaved: list[Statement] = []
        try:
            self._connection = self._open()
            self.on_disk = True
        except _Newer:
            self.trouble = f"{self.path} is from a newer version of Ghost, and is left untouched"
            self._connection = _in_memory(None)
        except (OSError, sqlite3.Error, _Damaged) as error:
            self.trouble = self._cause(error)
            self._connection = _in_memory(self.path)
        # SQLite cannot see damage inside a text, which must not hide the rows around it.
        self._connection.text_factory = lambda data: data.decode(errors="replace")

    def read(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, values)

    def write(self, *statements: Statement) -> None:
        """All or nothing. What cannot be written now is tried again with the next write."""
        self._unsaved += [(sql, tuple(map(_storable, values))) for sql, values in statements]
        try:
            with self._connection:
                for sql, values in self._unsaved:
                    self._connection.execute(sql, values)
        except sqlite3.Error as error:
            self.trouble = self._cause(error)
        else:
            self._unsaved.clear()
            if self.on_disk:
                self.trouble = None

    def close(self) -> None:
        if self._unsaved:
            self.write()
        self._connection.close()
        if self._lock is not None:
            self._lock.close()

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite's own file lock works on every platform, and dies with the process.
        self._lock = sqlite3.connect(self.path.with_name("ghost.lock"), timeout=0)
        self._lock.execute("PRAGMA journal_mode = OFF")
        self._lock.execute("BEGIN EXCLUSIVE")
        try:
            _inspect(self.path)
        except _Damaged:
            self.set_aside = _move_aside(self.path)
        connection = sqlite3.connect(self.path, timeout=0.05)
        try:
            # A commit then survives a killed process without waiting for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            _migrate(connection)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _cause(self, error: Exception) -> str:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            return "another copy of Ghost is using the saved games"
        if code in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
            return f"the disk that holds {self.path.parent} is full"
        detail = getattr(error, "strerror", None) or error
        return f"{self.path.parent} cannot be written ({detail})"


def _storable(value: object) -> object:
    """A file's name or pasted text can hold lone surrogates, which UTF-8 cannot."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _read_only(path: Path) -> contextlib.closing[sqlite3.Connection]:
    # `immutable` needs no side files, which suits a full disk, but would miss a log's commits.
    logs = (path.with_name(path.name + ending) for ending in ("-wal", "-journal"))
    logged = any(log.exists() and log.stat().st_size for log in logs)
    uri = f"{path.resolve().as_uri()}?{'mode=ro' if logged else 'immutable=1'}"
    return contextlib.closing(sqlite3.connect(uri, uri=True, timeout=0.05))


def _inspect(path: Path) -> None:
    """Raise _Newer or _Damaged, without changing the file."""
    if not path.exists():
        return
    try:
        with _read_only(path) as connection:
            version = int(_pragma(connection, "user_version"))
            if version > len(MIGRATIONS):
                raise _Newer
            with contextlib.closing(sqlite3.connect(":memory:")) as model:
                _migrate(model, version)
                whole = version >= 0 and _schema(connection) >= _schema(model)
            foreign = version == 0 and bool(_schema(connection))
            if foreign or not whole or _pragma(connection, "integrity_check(1)") != "ok":
                raise _Damaged
    except UnicodeDecodeError as error:
        raise _Damaged from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            raise _Damaged from error
        if code != "SQLITE_READONLY_ROLLBACK":  # that one is mended by opening for writing
            raise


def _pragma(connection: sqlite3.Connection, name: str) -> int | str:
    value: int | str = connection.execute(f"PRAGMA {name}").fetchone()[0]
    return value


def _schema(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT name, sql FROM sqlite_master"))


def _migrate(connection: sqlite3.Connection, target: int = len(MIGRATIONS)) -> None:
    for version in range(int(_pragma(connection, "user_version")), target):
        connection.executescript(
            f"BEGIN; {MIGRATIONS[version]} PRAGMA application_id = {_APPLICATION_ID};"
            f"PRAGMA user_version = {version + 1}; COMMIT;"
        )


def _move_aside(path: Path) -> Path:
    name = f"ghost-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    target, attempt = path.with_name(f"{name}.sqlite3"), 1
    while target.exists():
        attempt += 1
        target = path.with_name(f"{name}-{attempt}.sqlite3")
    for ending in ("-wal", "-shm", "-journal", ""):
        with contextlib.suppress(FileNotFoundError):
            path.with_name(path.name + ending).rename(target.with_name(target.name + ending))
    return target


def _in_memory(original: Path | None) -> sqlite3.Connection:
    """A database that starts as a copy of `original`, if that can be read."""
    connection = sqlite3.connect(":memory:")
    with contextlib.suppress(OSError, sqlite3.Error, _Damaged, _Newer):
        if original is not None and original.exists():
            _inspect(original)
            with _read_only(original) as source:
                source.execute("BEGIN")
                source.execute("SELECT count(*) FROM sqlite_master")  # backup would wait for ever
                source.backup(connection)
    _migrate(connection)
    return connection
