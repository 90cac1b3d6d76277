"""A checksum for each row of every table, which finds the changes that SQLite cannot see."""

import sqlite3
import zlib

TABLE = "checksums"
DEFINITION = (
    f"CREATE TABLE {TABLE} (name TEXT, row INTEGER, sum INTEGER, PRIMARY KEY (name, row))"
    " WITHOUT ROWID"
)


def checksum(*values: object) -> int:
    """The SQL function of this name, which every connection has."""
    return zlib.crc32(ascii(values).encode())


def tables(connection: sqlite3.Connection) -> list[str]:
    """The tables whose rows have checksums: all but their own."""
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != ?"
    return [name for (name,) in connection.execute(sql, (TABLE,))]


def columns(connection: sqlite3.Connection, table: str) -> list[str]:
    """A table's columns, quoted for SQL."""
    return [f'"{row[1]}"' for row in connection.execute(f"PRAGMA table_info({table})")]


def sum_of(connection: sqlite3.Connection, table: str, row: str = "") -> str:
    """SQL for a row's checksum. In a trigger, `row` is "old." or "new."."""
    # Bytes let a damaged text through. A real is not quoted, as SQLite's versions differ in that.
    values = (
        f"iif(typeof({row}{name}) = 'real', {row}{name}, CAST(quote({row}{name}) AS BLOB))"
        for name in columns(connection, table)
    )
    return f"checksum({', '.join(values)})"


def is_sealed(connection: sqlite3.Connection) -> bool:
    sql = "SELECT 1 FROM sqlite_master WHERE name = ?"
    return connection.execute(sql, (TABLE,)).fetchone() is not None


def seal(connection: sqlite3.Connection) -> None:
    """Take every row as right, and note its checksum. The caller commits."""
    connection.execute(f"DROP TABLE IF EXISTS {TABLE}")
    connection.execute(DEFINITION)
    for table in tables(connection):
        rows = f"SELECT '{table}', rowid, {sum_of(connection, table)} FROM {table}"
        connection.execute(f"INSERT INTO {TABLE} {rows}")


def keep_up(connection: sqlite3.Connection) -> None:
    """From now on, each write through this connection updates the checksums too."""
    if not is_sealed(connection):
        with connection:
            connection.execute("BEGIN")
            seal(connection)
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute("PRAGMA recursive_triggers = ON")  # or REPLACE would delete unseen
    for table in tables(connection):
        old, new = (sum_of(connection, table, row) for row in ("old.", "new."))
        its_own = f"WHERE name = '{table}' AND row = old.rowid"
        steps = {
            "INSERT": f"INSERT OR REPLACE INTO {TABLE} VALUES ('{table}', new.rowid, {new})",
            # By the difference, so that updating a damaged row does not make it look right.
            "UPDATE": f"UPDATE {TABLE} SET row = new.rowid, sum = sum - {old} + {new} {its_own}",
            "DELETE": f"DELETE FROM {TABLE} {its_own}",
        }
        for event, step in steps.items():
            trigger = f"{table}_{event} AFTER {event} ON main.{table}"
            connection.execute(f"CREATE TEMP TRIGGER {trigger} BEGIN {step}; END")


def all_match(connection: sqlite3.Connection) -> bool:
    """Whether every row has its checksum, and every checksum its row."""
    unmatched = connection.execute(f"SELECT count(*) FROM {TABLE}").fetchone()[0]
    for table in tables(connection):
        noted = f"SELECT sum FROM {TABLE} WHERE name = '{table}' AND row = {table}.rowid"
        sql = f"SELECT count(*), total({sum_of(connection, table)} = ({noted})) FROM {table}"
        rows, matching = connection.execute(sql).fetchone()
        if matching != rows:
            return False
        unmatched -= rows
    return not unmatched
