"""One player's rated puzzles, lessons, and best scores in the retired Survival drill."""

import sqlite3
from typing import Self

from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.store import Store

OWN_ROWS = "player = ?1 AND words = ?2"
"""The rows of a WordsLog."""
FIRST_RATING = 1200
_FIRST_STEP, _LAST_STEP = 96, 32
"""The most that one puzzle moves the rating: at first, and once it has settled."""
_SETTLING = 4


def position_key(rules: Rules, players: int, name: str) -> str:
    """Return a key that is the same for any two positions that pose the same problem."""
    return f"{rules.key}:{rules.min_length}:{players}:{name}"


def puzzle_rating(attempts: list[tuple[int, bool]]) -> int:
    """Elo's rating after these (difficulty, solved) pairs."""
    rating = float(FIRST_RATING)
    for number, (difficulty, solved) in enumerate(attempts):
        expected = 1 / (1 + 10 ** ((difficulty - rating) / 400))
        rating += max(_LAST_STEP, _FIRST_STEP - _SETTLING * number) * (solved - expected)
    return round(rating)


class PlayerLog:
    """One player's rows of some tables. The first value of each statement is the player's id."""

    def __init__(self, database: Database, player: int) -> None:
        self._database = database
        self._player = player

    def _read(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._database.read(sql, self._player, *values)

    def _write(self, sql: str, *values: object) -> None:
        self._database.write((sql, (self._player, *values)))


class WordsLog(PlayerLog):
    """One player's rows for one plain dictionary, whose name is each statement's second value."""

    def __init__(self, database: Database, player: int, words: str = EVERYDAY) -> None:
        super().__init__(database, player)
        self._words = words

    @classmethod
    def of(cls, store: Store) -> Self:
        """Return the current player's log, for the words that they have chosen."""
        return cls(store.database, store.player.id, store.player.words)

    def _read(self, sql: str, *values: object) -> sqlite3.Cursor:
        return super()._read(sql, self._words, *values)

    def _write(self, sql: str, *values: object) -> None:
        super()._write(sql, self._words, *values)


class PuzzleLog(WordsLog):
    """A puzzle is entered when it is posed, and stays open until its first attempt ends."""

    def rating(self) -> int:
        """A puzzle that took a hint counts as missed."""
        sql = (
            "SELECT difficulty, solved AND NOT hinted FROM puzzles"
            f" WHERE {OWN_ROWS} AND solved NOT NULL AND difficulty BETWEEN 0 AND 4000"
            " ORDER BY rowid"
        )
        return puzzle_rating(self._read(sql).fetchall())

    def solved(self) -> int:
        sql = f"SELECT count(*) FROM puzzles WHERE {OWN_ROWS} AND solved AND NOT hinted"
        return int(self._read(sql).fetchone()[0])

    def posed(self, rules: Rules) -> dict[str, bool]:
        """The name of each puzzle posed under these rules, and whether it is still open."""
        start = position_key(rules, 2, "")
        sql = f"SELECT key, solved IS NULL FROM puzzles WHERE {OWN_ROWS} AND key GLOB ?"
        rows = self._read(f"{sql} ORDER BY rowid", f"{start}*")
        return {str(key).removeprefix(start): bool(is_open) for key, is_open in rows}

    def pose(self, key: str, difficulty: int) -> None:
        sql = "INSERT OR IGNORE INTO puzzles VALUES (?1, ?3, ?4, 0, NULL, ?2)"
        self._write(sql, key, difficulty)

    def hinted(self, key: str) -> bool:
        sql = f"SELECT 1 FROM puzzles WHERE {OWN_ROWS} AND key = ? AND hinted AND solved IS NULL"
        return self._read(sql, key).fetchone() is not None

    def take_hint(self, key: str) -> None:
        self._change_open(key, "hinted", True)

    def finish(self, key: str, solved: bool) -> None:
        self._change_open(key, "solved", solved)

    def best_run(self, variant: Variant) -> int:
        """The player's best score in Survival, a drill of version 1.1. 0 if they have none."""
        sql = "SELECT CAST(best AS INTEGER) FROM survival WHERE player = ?1 AND variant = ?3"
        row = self._read(sql, variant).fetchone()
        return int(row[0]) if row else 0

    def _change_open(self, key: str, column: str, value: bool) -> None:
        sql = f"UPDATE puzzles SET {column} = ?4 WHERE {OWN_ROWS} AND key = ?3 AND solved IS NULL"
        self._write(sql, key, value)


class LessonLog(WordsLog):
    def done(self) -> set[str]:
        return {lesson for (lesson,) in self._read(f"SELECT lesson FROM lessons WHERE {OWN_ROWS}")}

    def mark_done(self, lesson: str) -> None:
        self._write("INSERT OR IGNORE INTO lessons VALUES (?1, ?3, ?2)", lesson)
