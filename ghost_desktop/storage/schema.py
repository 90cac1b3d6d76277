"""Brings a database of any version up to the present one."""

import sqlite3

from ghost_desktop.storage import checksums
from ghost_desktop.storage.migrations import version_1, version_2, version_3
from ghost_desktop.storage.summary import rebuild_summaries

_APPLICATION_ID = 0x47485354  # "GHST"
_MIGRATIONS = (
    (version_1.TABLES, None),
    (version_2.TABLES, version_2.carry_over),
    (version_3.TABLES, version_3.carry_over),
)
"""Entry n takes a database from version n to n + 1: SQL, then a function that moves the rows."""
VERSION = len(_MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int = VERSION) -> None:
    """Upgrade in one transaction, so that an interruption leaves the saves as they were."""
    if (version := version_of(connection)) >= target:
        return
    with connection:
        connection.execute("BEGIN")
        for tables, carry_over in _MIGRATIONS[version:target]:
            for statement in tables.split(";"):  # executescript would commit
                connection.execute(statement)
            if carry_over is not None:
                carry_over(connection)
        if target == VERSION:
            rebuild_summaries(connection)
            checksums.seal(connection)
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {target}")
