"""One player's blunders, when each is due again, and the themes of their mistakes."""

import contextlib
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.storage.records import DamagedRecord, dump, load_round
from ghost_desktop.storage.training_log import OWN_ROWS, WordsLog, position_key

WAITS = (1, 7, 30)
"""The days before a blunder comes back, by how many times in a row it has been solved."""


class Blunder(NamedTuple):
    key: str
    position: Round
    stage: int
    """How many times in a row it has been solved without a hint."""
    due: date
    hinted: bool


class BlunderLog(WordsLog):
    def add(self, position: Round, today: date) -> None:
        """Keep the position before a blunder, without the player's own word lists."""
        setup = position.setup
        plain = replace(setup, words=replace(setup.words, added=(), blocked=()))
        record = dump(Round(plain, position.order, position.moves, deal=position.deal))
        name = " ".join(position.position) + "?" * position.awaits_call
        if setup.words.name != EVERYDAY:
            name += f":{setup.words.name}"
        key = position_key(setup.rules, len(position.order), name)
        sql = "INSERT OR REPLACE INTO blunders VALUES (?1, ?3, 0, ?4, 0, ?5, ?2)"
        self._write(sql, key, _due(0, today), record)

    def note_theme(self, match_id: str, number: int, theme: str) -> None:
        """Keep the theme of a round's mistake. A round has one, however often it is undone."""
        sql = "INSERT OR REPLACE INTO mistakes VALUES (?1, ?3, ?4, ?5, ?2)"
        self._write(sql, match_id, number, theme)

    def unlearnt(self) -> list[Blunder]:
        """Return the blunders that will come back, the soonest first. A damaged row is left out."""
        sql = (
            f"SELECT key, position, stage, due, hinted FROM blunders WHERE {OWN_ROWS}"
            " AND due NOT NULL AND stage IN (0, 1, 2) ORDER BY due, rowid DESC"
        )
        found = []
        for key, record, stage, due, hinted in self._read(sql):
            with contextlib.suppress(DamagedRecord, ValueError, TypeError):
                position = load_round(record, self._database.read)
                found.append(Blunder(key, position, stage, date.fromisoformat(due), bool(hinted)))
        return found

    def take_hint(self, key: str) -> None:
        self._change(key, "hinted = 1")

    def finish(self, blunder: Blunder, unaided: bool, today: date) -> int | None:
        """Record an attempt. Returns the days until it comes back, or None if it has stuck."""
        stage = blunder.stage + 1 if unaided else 0
        self._change(blunder.key, "hinted = 0, stage = ?4, due = ?5", stage, _due(stage, today))
        return WAITS[stage] if stage < len(WAITS) else None

    def retire(self, key: str) -> None:
        self._change(key, "due = NULL")

    def _change(self, key: str, columns: str, *values: object) -> None:
        self._write(f"UPDATE blunders SET {columns} WHERE {OWN_ROWS} AND key = ?3", key, *values)


def _due(stage: int, today: date) -> str | None:
    return (today + timedelta(WAITS[stage])).isoformat() if stage < len(WAITS) else None
