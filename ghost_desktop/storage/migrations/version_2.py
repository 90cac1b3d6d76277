"""Version 2 gives each person their own record. Every name in version 1 becomes a player."""

import contextlib
import json
import sqlite3
from typing import Any

TABLES = """
    ALTER TABLE rounds RENAME TO old_rounds;
    ALTER TABLE blunders RENAME TO old_blunders;
    CREATE TABLE players (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, colour INTEGER NOT NULL,
        family INTEGER NOT NULL DEFAULT 0, guided INTEGER NOT NULL DEFAULT 0,
        removed INTEGER NOT NULL DEFAULT 0, match_id TEXT, previous_id TEXT
    );
    CREATE TABLE histories (
        player INTEGER NOT NULL, match_id TEXT NOT NULL, PRIMARY KEY (match_id, player)
    );
    CREATE TABLE rounds (
        match_id TEXT NOT NULL, number INTEGER NOT NULL, played_at REAL NOT NULL,
        kind TEXT NOT NULL, player INTEGER, level INTEGER, won INTEGER,
        bluffed INTEGER, was_bluffed INTEGER, caught INTEGER, rated INTEGER, stars INTEGER,
        seats TEXT, playing TEXT, loser INTEGER, went_out INTEGER,
        variant TEXT, min_length INTEGER, bluffs INTEGER, dictionary TEXT, identity TEXT,
        language TEXT, fragment TEXT, reason TEXT, word TEXT, record TEXT NOT NULL,
        PRIMARY KEY (match_id, number)
    );
    CREATE TABLE deals (
        player INTEGER NOT NULL, dictionary TEXT NOT NULL, variant TEXT NOT NULL,
        min_length INTEGER NOT NULL, seats INTEGER NOT NULL, deal TEXT NOT NULL,
        times INTEGER NOT NULL, PRIMARY KEY (player, dictionary, variant, min_length, seats, deal)
    );
    CREATE TABLE daily (
        player INTEGER NOT NULL, day TEXT NOT NULL, started_at REAL, utc_offset INTEGER,
        results TEXT NOT NULL, finished INTEGER NOT NULL, position TEXT, PRIMARY KEY (player, day)
    );
    CREATE TABLE puzzles (
        player INTEGER NOT NULL, key TEXT NOT NULL, difficulty INTEGER, hinted INTEGER NOT NULL,
        solved INTEGER, PRIMARY KEY (player, key)
    );
    CREATE TABLE survival (
        player INTEGER NOT NULL, variant TEXT NOT NULL, best INTEGER NOT NULL,
        PRIMARY KEY (player, variant)
    );
    CREATE TABLE blunders (
        player INTEGER NOT NULL, key TEXT NOT NULL, stage INTEGER NOT NULL, due TEXT,
        hinted INTEGER NOT NULL, position TEXT NOT NULL, PRIMARY KEY (player, key)
    );
    CREATE TABLE mistakes (
        player INTEGER NOT NULL, match_id TEXT NOT NULL, number INTEGER NOT NULL,
        theme TEXT NOT NULL, PRIMARY KEY (player, match_id, number)
    );
    CREATE TABLE lessons (
        player INTEGER NOT NULL, lesson TEXT NOT NULL, PRIMARY KEY (player, lesson)
    );
    """

_COPY_ROUNDS = """
    INSERT INTO rounds (
        rowid, match_id, number, played_at, kind, variant, min_length, bluffs, dictionary,
        identity, fragment, reason, word, record
    ) SELECT
        rowid, match_id, number, played_at, kind, variant, min_length, bluffs, dictionary,
        identity, fragment, reason, word, record
    FROM old_rounds
    """
_DAMAGED = (ValueError, TypeError, LookupError, AttributeError)
_WITHOUT_IDENTITY = "substr(key, instr(key, ':') + 1)"
# The days and puzzles that were solved name nobody, so they go to the player who is current.
_FOR_THE_CURRENT_PLAYER = (
    "INSERT OR IGNORE INTO daily SELECT ?, substr(key, 1, 10), NULL, NULL, '', 1, NULL"
    " FROM solved_puzzles WHERE kind = 'daily' ORDER BY rowid",
    f"INSERT OR IGNORE INTO puzzles SELECT ?, {_WITHOUT_IDENTITY}, NULL, 0, 1"
    " FROM solved_puzzles WHERE kind != 'daily' ORDER BY rowid",
    "INSERT INTO histories SELECT DISTINCT ?, match_id FROM rounds"
    " WHERE match_id NOT IN (SELECT match_id FROM histories)",
    "INSERT OR REPLACE INTO settings VALUES ('player', ?)",
)


class _Roster:
    """Makes a player the first time that it meets a name."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._seats: dict[str, list[Any]] = {}

    def person(self, name: str) -> list[Any]:
        """Return their seat: [name, skill, player, colour]."""
        key = name.casefold()
        if key not in self._seats:
            count = len(self._seats)
            self._seats[key] = seat = ["" if key == "you" else name, None, count + 1, count % 6]
            self._connection.execute(
                "INSERT INTO players (name, id, colour) VALUES (?, ?, ?)", (seat[0], *seat[2:])
            )
        return self._seats[key]

    def seat_players(self, setup: Any) -> list[int | None]:
        """Change a setup's seats to hold players, and return the player in each."""
        setup["seats"] = [
            ["" if name == "Ghost" else name, skill, None, None] if skill else self.person(name)
            for name, skill in setup["seats"]
        ]
        return [seat[2] for seat in setup["seats"]]

    def first(self) -> int:
        return 1 if self._seats else int(self.person("You")[2])


def carry_over(connection: sqlite3.Connection) -> None:
    roster = _Roster(connection)
    hosts = _carry_rounds(connection, roster)
    for match_id, text in connection.execute("SELECT id, upcoming FROM matches").fetchall():
        with contextlib.suppress(*_DAMAGED):
            roster.seat_players(setup := json.loads(text))
            sql = "UPDATE matches SET upcoming = ? WHERE id = ?"
            connection.execute(sql, (json.dumps(setup), match_id))
    match, previous = (_take_setting(connection, key) for key in ("match", "previous_match"))
    current = hosts.get(match) or roster.first()
    sql = "UPDATE players SET match_id = ?, previous_id = ? WHERE id = ?"
    connection.execute(sql, (match, previous, current))
    if hosts.get(previous, current) != current:
        connection.execute(sql, (previous, None, hosts[previous]))
    _carry_blunders(connection, roster, current)
    for sql in _FOR_THE_CURRENT_PLAYER:
        connection.execute(sql, (current,))
    connection.execute(
        "UPDATE players SET guided = 1 WHERE id IN (SELECT histories.player"
        " FROM histories JOIN rounds USING (match_id) WHERE reason IS NOT NULL)"
    )
    for table in ("old_rounds", "old_blunders", "solved_puzzles"):
        connection.execute(f"DROP TABLE {table}")


def _carry_rounds(connection: sqlite3.Connection, roster: _Roster) -> dict[str, int]:
    """Return the first person in each match. A damaged record is kept as it is."""
    connection.execute(_COPY_ROUNDS)
    rows = connection.execute(
        "SELECT match_id, rowid, record FROM old_rounds"
        " ORDER BY min(rowid) OVER (PARTITION BY match_id), number"
    )
    seated: dict[str, list[int]] = {}
    for match_id, row_id, text in rows.fetchall():
        with contextlib.suppress(*_DAMAGED):
            record = json.loads(text)
            seated[match_id] = [each for each in roster.seat_players(record["setup"]) if each]
            sql = "UPDATE rounds SET record = ? WHERE rowid = ?"
            connection.execute(sql, (json.dumps(record), row_id))
    pairs = [(player, match_id) for match_id, players in seated.items() for player in players]
    connection.executemany("INSERT OR IGNORE INTO histories VALUES (?, ?)", pairs)
    return {match_id: players[0] for match_id, players in seated.items() if players}


def _carry_blunders(connection: sqlite3.Connection, roster: _Roster, current: int) -> None:
    """Give each blunder to the player who was to move in its position."""
    rows = connection.execute(
        f"SELECT {_WITHOUT_IDENTITY}, solved, date(made_at, 'unixepoch'), position"
        " FROM old_blunders ORDER BY rowid"
    )
    for key, solved, day, text in rows.fetchall():
        player, position = current, text
        with contextlib.suppress(*_DAMAGED):
            record = json.loads(text)
            players, moves = roster.seat_players(record["setup"]), record["moves"]
            turn = len(moves) - 2 if moves[-1:] == [["challenge"]] else len(moves)
            player = players[record["order"][turn % len(record["order"])]] or current
            position = json.dumps(record)
        stage, due = (3, None) if solved else (0, day or "1970-01-01")
        sql = "INSERT OR REPLACE INTO blunders VALUES (?, ?, ?, ?, 0, ?)"
        connection.execute(sql, (player, key, stage, due, position))


def _take_setting(connection: sqlite3.Connection, key: str) -> str:
    row = connection.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
    connection.execute("DELETE FROM settings WHERE key = ?", (key,))
    try:
        return str(json.loads(row[0]))
    except (ValueError, TypeError):
        return ""
