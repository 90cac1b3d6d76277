"""One player's nights, and the shelf that follows from them."""

import contextlib
import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from ghost_desktop.game.night import Night, Room, Stage
from ghost_desktop.game.night_code import dictionary_of
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_spelling
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.records import DamagedRecord, dump, load_night

_SHELF = 5
_COUNTED = "player = ?1 AND dictionary = ?2 AND NOT practice"


class Shelf(NamedTuple):
    """A player's best in one dictionary. Practice is left out."""

    nights: list[Night]
    rarest: list[str]
    longest: list[str]
    """Like `rarest`, words that a ghost had to finish."""


class NightLog:
    """A player has one night under way at most, in whichever dictionary its code names."""

    def __init__(self, database: Database, player: int) -> None:
        self._database, self._player = database, player

    def begin(self, night: Night) -> None:
        sql = (
            "INSERT INTO nights (player, number, code, dictionary, record)"
            " SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 FROM nights WHERE player = ?1"
        )
        row = (self._player, night.code, dictionary_of(night.code), dump(night))
        self._database.write((sql, row))

    def save(self, night: Night) -> None:
        """Save the night that was begun last."""
        ranks = [(room.rank, room.word) for room in night.rooms if room.word]
        rank, rarest = max(ranks, default=(None, None))
        longest = max((room.word for room in night.rooms), key=len, default="") or None
        score = night.score if night.stage is Stage.OVER else None
        sql = (
            "UPDATE nights SET (practice, score, rank, rarest, longest, record)"
            " = (?2, ?3, ?4, ?5, ?6, ?7)"
            " WHERE player = ?1 AND number = (SELECT max(number) FROM nights WHERE player = ?1)"
        )
        row = (self._player, night.practice, score, rank, rarest, longest, dump(night))
        self._database.write((sql, row))

    def latest(self) -> Night | None:
        """Return the night that was begun last, unless it is damaged."""
        return next(iter(self._nights("player = ? ORDER BY number DESC LIMIT 1")), None)

    def codes(self) -> set[str]:
        return {code for (code,) in self._read("SELECT code FROM nights WHERE player = ?")}

    def shelf(self, dictionary: str) -> Shelf:
        def words(column: str, order: str, merit: Callable[[Room], int]) -> list[str]:
            """A row names its night's finest word, so only the leading nights need be read."""
            leaders = (
                f"SELECT {column} FROM nights WHERE {_COUNTED} AND typeof({column}) = 'text'"
                f" GROUP BY {column} ORDER BY {order} DESC, min(number) LIMIT {_SHELF}"
            )
            where = f"{_COUNTED} AND {column} IN ({leaders}) ORDER BY number"
            rooms = (room for night in self._nights(where, dictionary) for room in night.rooms)
            merits = {room.word: merit(room) for room in rooms if room.word}
            finest = sorted(merits, key=lambda word: -merits[word])[:_SHELF]
            return [builtin_spelling(word, BUILT_IN[dictionary]) for word in finest]

        best = f"{_COUNTED} AND score > 0 ORDER BY score DESC, number LIMIT {_SHELF}"
        return Shelf(
            self._nights(best, dictionary),
            words("rarest", "max(rank)", lambda room: room.rank),
            words("longest", "length(longest)", lambda room: len(room.word)),
        )

    def _read(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._database.read(sql, self._player, *values)

    def _nights(self, where: str, *values: object) -> list[Night]:
        nights = []
        for (record,) in self._read(f"SELECT record FROM nights WHERE {where}", *values).fetchall():
            with contextlib.suppress(DamagedRecord):
                nights.append(load_night(record, self._database.read))
        return nights
