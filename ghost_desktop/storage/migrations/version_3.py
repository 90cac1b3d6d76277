"""Version 3 names every key, stores My words once, and gives a rated round its ghost's rating."""

import contextlib
import hashlib
import json
import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

TABLES = """
    ALTER TABLE rounds RENAME TO old_rounds;
    CREATE TABLE rounds (
        match_id TEXT NOT NULL, number INTEGER NOT NULL, played_at REAL NOT NULL,
        kind TEXT NOT NULL, player INTEGER, level INTEGER, won INTEGER,
        bluffed INTEGER, was_bluffed INTEGER, caught INTEGER, ghost_rating INTEGER, stars INTEGER,
        seats TEXT, playing TEXT, loser INTEGER, went_out INTEGER,
        variant TEXT, min_length INTEGER, bluffs INTEGER, dictionary TEXT, identity TEXT,
        language TEXT, fragment TEXT, reason TEXT, word TEXT, ladder INTEGER,
        game TEXT, boards INTEGER, forfeited INTEGER, record TEXT NOT NULL,
        PRIMARY KEY (match_id, number)
    );
    ALTER TABLE deals RENAME TO old_deals;
    CREATE TABLE deals (
        player INTEGER NOT NULL, dictionary TEXT NOT NULL, variant TEXT NOT NULL,
        min_length INTEGER NOT NULL, seats INTEGER NOT NULL, boards INTEGER NOT NULL,
        deal TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (player, dictionary, variant, min_length, seats, boards, deal)
    );
    INSERT INTO deals
        SELECT player, dictionary, variant, min_length, seats, 1, deal, times FROM old_deals;
    DROP TABLE old_deals;
    ALTER TABLE daily RENAME TO old_daily;
    CREATE TABLE daily (
        player INTEGER NOT NULL, day TEXT NOT NULL, started_at REAL,
        utc_offset INTEGER, results TEXT NOT NULL, finished INTEGER NOT NULL, position TEXT,
        words TEXT NOT NULL DEFAULT 'everyday', PRIMARY KEY (player, words, day)
    );
    ALTER TABLE puzzles RENAME TO old_puzzles;
    CREATE TABLE puzzles (
        player INTEGER NOT NULL, key TEXT NOT NULL, difficulty INTEGER,
        hinted INTEGER NOT NULL, solved INTEGER,
        words TEXT NOT NULL DEFAULT 'everyday', PRIMARY KEY (player, words, key)
    );
    ALTER TABLE blunders RENAME TO old_blunders;
    CREATE TABLE blunders (
        player INTEGER NOT NULL, key TEXT NOT NULL, stage INTEGER NOT NULL,
        due TEXT, hinted INTEGER NOT NULL, position TEXT NOT NULL,
        words TEXT NOT NULL DEFAULT 'everyday', PRIMARY KEY (player, words, key)
    );
    ALTER TABLE mistakes RENAME TO old_mistakes;
    CREATE TABLE mistakes (
        player INTEGER NOT NULL, match_id TEXT NOT NULL,
        number INTEGER NOT NULL, theme TEXT NOT NULL,
        words TEXT NOT NULL DEFAULT 'everyday', PRIMARY KEY (player, words, match_id, number)
    );
    ALTER TABLE lessons RENAME TO old_lessons;
    CREATE TABLE lessons (
        player INTEGER NOT NULL, lesson TEXT NOT NULL,
        words TEXT NOT NULL DEFAULT 'everyday', PRIMARY KEY (player, words, lesson)
    );
    CREATE TABLE posed (
        player INTEGER NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL, position TEXT NOT NULL,
        PRIMARY KEY (player, kind, key)
    );
    CREATE TABLE nights (
        player INTEGER NOT NULL, number INTEGER NOT NULL, code TEXT NOT NULL,
        dictionary TEXT NOT NULL, practice INTEGER, score INTEGER,
        rarest TEXT, rank INTEGER, longest TEXT, record TEXT NOT NULL,
        PRIMARY KEY (player, number)
    );
    ALTER TABLE players ADD COLUMN clocks INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE my_words_versions (id TEXT PRIMARY KEY, words TEXT NOT NULL);
    """

_COLUMNS = """
    rowid, match_id, number, played_at, kind, player, level, won, bluffed, was_bluffed, caught,
    stars, seats, playing, loser, went_out, variant, min_length, bluffs, dictionary, identity,
    language, fragment, reason, word, record
    """
_KEPT_BY_WORDS = ("daily", "puzzles", "blunders", "mistakes", "lessons")
"""The tables that gain the column `words`. All that they held before is English."""
_GHOST_RATINGS = {
    "ghost": (1354, 1391, 1444, 1495, 1541, 1614, 1646, 1780, 1807, 1939),
    "superghost": (1304, 1339, 1412, 1494, 1559, 1669, 1738, 1861, 1942, 2098),
    "superduperghost": (1296, 1341, 1408, 1503, 1565, 1684, 1773, 1934, 1969, 2144),
}
"""By level, as they were throughout version 2."""
_MOVE_KEYS = {"extend": "fragment aim", "answer": "word vouched", "challenge": "", "concede": ""}
_LENIENT = {"lenient": True}
"""Help did not lose a rated round before this version, and saved rounds keep their standing."""
_NAME_BLUNDERS_LISTS = """
    UPDATE OR IGNORE blunders SET key = key || ':' || json_extract(position, '$.setup.words.name')
    WHERE CASE WHEN json_valid(position)
        THEN json_extract(position, '$.setup.words.name') != 'everyday' END
    """
_DAMAGED = (ValueError, TypeError, LookupError, AttributeError)


def carry_over(connection: sqlite3.Connection) -> None:
    connection.create_function("rating_of", 2, _ghost_rating)
    connection.execute(
        f"INSERT INTO rounds ({_COLUMNS}, game, boards, ghost_rating)"
        f" SELECT {_COLUMNS}, variant, 1,"
        " CASE WHEN rated = 1 THEN rating_of(variant, level) END FROM old_rounds"
    )
    connection.execute("DROP TABLE old_rounds")
    for table in _KEPT_BY_WORDS:
        copy = f"INSERT INTO {table} SELECT *, 'everyday' FROM old_{table} ORDER BY rowid"
        connection.execute(copy)
        connection.execute(f"DROP TABLE old_{table}")
    _rewrite(connection, "rounds", "seats", _seats)
    _rewrite(connection, "matches", "upcoming", partial(_setup, connection))
    _rewrite(connection, "rounds", "record", lambda old: _round(connection, old) | _LENIENT)
    for table in ("daily", "blunders"):
        _rewrite(connection, table, "position", partial(_round, connection))
    connection.execute(_NAME_BLUNDERS_LISTS)


def _rewrite(
    connection: sqlite3.Connection, table: str, column: str, reshape: Callable[[Any], object]
) -> None:
    """Reshape the JSON in a column. A damaged value is kept as it is."""
    for row_id, text in connection.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
        with contextlib.suppress(*_DAMAGED):
            new = json.dumps(reshape(json.loads(text)), separators=(",", ":"))
            connection.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (new, row_id))


def _named(keys: str, values: Sequence[Any]) -> dict[str, Any]:
    pairs = zip(keys.split(), values, strict=False)
    return {key: value for key, value in pairs if value not in (None, [])}


def _ghost_rating(variant: Any, level: Any) -> int | None:
    return dict(enumerate(_GHOST_RATINGS.get(variant, ()), 1)).get(level)


def _seats(seats: Any) -> list[dict[str, Any]]:
    skill_of = partial(_named, "level vocabulary mistake_rate")
    return [
        _named("name skill player colour", [name, skill and skill_of(skill), *later])
        for name, skill, *later in seats
    ]


def _setup(connection: sqlite3.Connection, setup: Any) -> dict[str, Any]:
    name, identity, added, blocked, *later = setup["words"]
    words = _named("name identity family language", [name, identity, *later])
    if added or blocked:
        text = json.dumps({"added": added, "blocked": blocked}, separators=(",", ":"))
        words["my_words"] = version = hashlib.sha256(text.encode()).hexdigest()[:16]
        connection.execute("INSERT OR IGNORE INTO my_words_versions VALUES (?, ?)", (version, text))
    return {
        "rules": _named("variant min_length bluffs", setup["rules"]),
        "words": words,
        "seats": _seats(setup["seats"]),
        "terms": _named("dealt lives vouching ladder", setup.get("terms", ())),
    }


def _moves(before: str, line: Any) -> list[dict[str, Any]]:
    """Name a line's moves, and give each letter the plainest way that makes its fragment."""
    moves = [{"kind": kind} | _named(_MOVE_KEYS[kind], values) for kind, *values in line]
    for move in moves:
        if after := move.get("fragment"):
            if after[:-1] != before:
                bases = [after[1:], after[:-1][::-1], after[1:][::-1]]
                move["way"] = ("start", "reversed_end", "reversed_start")[bases.index(before)]
            before = after
    return moves


def _round(connection: sqlite3.Connection, old: Any) -> dict[str, Any]:
    setup, deal = _setup(connection, old["setup"]), old.get("deal", "")
    new = {key: value for key, value in old.items() if value and key != "redealt"}
    new["setup"] = setup
    new["moves"] = _moves(deal, old["moves"])
    if old["undone"]:
        new["undone"] = [_moves(deal, line) for line in old["undone"]]
    if old["outcome"]:
        new["outcome"] = _named("loser reason word example bluffs", old["outcome"])
    levels = [seat["skill"]["level"] for seat in setup["seats"] if "skill" in seat]
    if setup["terms"].get("dealt") and len(levels) == 1:  # every rated round is among these
        new["ghost_rating"] = _ghost_rating(setup["rules"]["variant"], levels[0])
    return new
