"""Which puzzles are solved, and which of the player's blunders still wait."""

import contextlib
import time
from dataclasses import replace

from ghost_desktop.game.round import Round
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.records import DamagedRecord, dump_round, load_round


def position_key(position: Round) -> str:
    """The same for any two rounds that pose the same problem."""
    rules = position.setup.rules
    parts = (position.setup.words.identity, rules.variant, rules.min_length, len(position.order))
    return ":".join(map(str, (*parts, position.fragment)))


class PuzzleLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_blunder(self, position: Round, obscure: bool) -> None:
        """Keep the position before a blunder, without the player's own word lists."""
        words = replace(position.setup.words, added=(), blocked=())
        plain = Round(replace(position.setup, words=words), position.order, position.moves)
        row = (position_key(plain), obscure, time.time(), dump_round(plain))
        self._database.write(("INSERT OR REPLACE INTO blunders VALUES (?, ?, 0, ?, ?)", row))

    def blunders(self, limit: int) -> list[Round]:
        """Unsolved ones: those that familiar words win come first, then the newest."""
        sql = "SELECT position FROM blunders WHERE NOT solved ORDER BY obscure, rowid DESC LIMIT ?"
        positions = []
        for (record,) in self._database.read(sql, limit):
            with contextlib.suppress(DamagedRecord):
                positions.append(load_round(record))
        return positions

    def waiting(self) -> int:
        sql = "SELECT count(*) FROM blunders WHERE NOT solved"
        return int(self._database.read(sql).fetchone()[0])

    def settle_blunder(self, position: Round) -> None:
        sql = "UPDATE blunders SET solved = 1 WHERE key = ?"
        self._database.write((sql, (position_key(position),)))

    def mark_solved(self, kind: str, key: str) -> None:
        self._database.write(("INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?)", (kind, key)))

    def solved(self, kind: str) -> set[str]:
        sql = "SELECT key FROM solved_puzzles WHERE kind = ?"
        return {key for (key,) in self._database.read(sql, kind)}
