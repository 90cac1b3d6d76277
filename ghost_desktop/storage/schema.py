"""The tables of every version, and the way from each version to the next."""

import sqlite3

from ghost_desktop.storage import version_2

_APPLICATION_ID = 0x47485354  # "GHST"

_VERSION_1 = """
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
    """

# Entry n takes a database from version n to n + 1: SQL, and then a function that moves the rows.
# Released SQL never changes, not even in its spacing: tables made by other text count as damaged.
MIGRATIONS = ((_VERSION_1, None), (version_2.TABLES, version_2.carry_over))
VERSION = len(MIGRATIONS)

_SEATED = (
    "FROM rounds, json_each(CASE WHEN json_valid(seats) THEN seats END) AS seat"
    " WHERE CASE WHEN seat.type = 'array' THEN json_type(seat.value, '$[2]') = 'integer' END"
)
RECONNECT = (
    "INSERT OR IGNORE INTO players (id, name, colour) SELECT json_extract(seat.value, '$[2]'),"
    f" json_extract(seat.value, '$[0]'), json_extract(seat.value, '$[3]') {_SEATED}"
    " ORDER BY rounds.rowid DESC",
    f"INSERT OR IGNORE INTO histories SELECT json_extract(seat.value, '$[2]'), match_id {_SEATED}"
    " AND json_extract(seat.value, '$[2]') IN (SELECT id FROM players WHERE NOT removed)",
)
"""After damage: a round says who played it, so lost rows of these two tables can be made again."""


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int = VERSION) -> None:
    """Each step is one transaction, so an interrupted step leaves the version before it."""
    for version in range(version_of(connection), target):
        tables, carry_over = MIGRATIONS[version]
        with connection:
            connection.executescript(f"BEGIN; {tables}")
            if carry_over is not None:
                carry_over(connection)
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {version + 1}")
