"""One player's daily puzzles, and the streak that follows from them."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, timezone
from typing import Any

from ghost_desktop.game.round import Round
from ghost_desktop.storage.records import DamagedRecord, Read, dump, load_round, saving_my_words
from ghost_desktop.storage.training_log import OWN_ROWS, WordsLog

POSITIONS = 5
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Day:
    date: date
    started: datetime | None
    """By the player's clock, in their time zone. None for a day of the one-puzzle daily."""
    results: tuple[bool, ...] = ()
    """Whether each position so far was solved."""
    finished: bool = False
    position: Round | None = None
    """How far the next position has been played."""

    @property
    def on_time(self) -> bool:
        return self.started is None or self.started.date() == self.date

    def with_result(self, solved: bool) -> "Day":
        results = (*self.results, solved)
        return replace(self, results=results, finished=len(results) >= POSITIONS, position=None)


def now() -> datetime:
    return datetime.now().astimezone()


class DailyLog(WordsLog):
    def waiting(self, today: date) -> bool:
        sql = f"SELECT 1 FROM daily WHERE {OWN_ROWS} AND day = ? AND finished"
        return self._read(sql, today.isoformat()).fetchone() is None

    def days(self) -> dict[date, Day]:
        """Return every saved day, by date. A damaged row is left out."""
        sql = "SELECT day, started_at, utc_offset, results, finished, position FROM daily"
        days = []
        for row in self._read(f"{sql} WHERE {OWN_ROWS} ORDER BY day"):
            with contextlib.suppress(ValueError, TypeError, OverflowError, OSError):
                days.append(_day(row, self._database.read))
        return {day.date: day for day in days}

    def day(self, wanted: date, moment: datetime) -> Day:
        """Return the saved day, or begin it. It cannot begin before a later day that is saved."""
        days = self.days()
        latest = max(days, default=wanted)
        if latest > max(wanted, moment.date()):  # the clock has been set back
            moment = datetime.combine(latest, moment.timetz())
        return days.get(wanted) or Day(wanted, moment)

    def save(self, day: Day) -> None:
        offset = day.started.utcoffset() if day.started else None
        row = (
            self._player,
            day.date.isoformat(),
            day.started and day.started.timestamp(),
            None if offset is None else int(offset.total_seconds()),
            "".join(str(int(solved)) for solved in day.results),
            day.finished,
            day.position and dump(day.position),
            self._words,
        )
        words = saving_my_words(day.position.setup) if day.position else ()
        sql = "INSERT OR REPLACE INTO daily VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._database.write((sql, row), *words)


def _day(row: tuple[Any, ...], read: Read) -> Day:
    day, started_at, offset, marks, finished, record = row
    started = position = None
    if started_at is not None:
        started = datetime.fromtimestamp(started_at, timezone(timedelta(seconds=offset)))
    with contextlib.suppress(DamagedRecord):
        position = load_round(record, read) if record else None
    results = tuple(mark == "1" for mark in marks[:POSITIONS])
    over = bool(finished) or len(results) == POSITIONS
    return Day(date.fromisoformat(day), started, results, over, position)


def streaks(days: Iterable[Day], moment: datetime) -> tuple[int, int]:
    """The streak that can still be carried on at this moment, and the longest ever.

    Nothing is stored, so a wrong clock can only hide a streak until it is put right.
    """
    on_time = sorted((day for day in days if day.on_time), key=lambda day: day.date)
    runs: list[list[Day]] = []
    for day in (day for day in on_time if day.finished):
        if runs and _in_time(runs[-1][-1], day.date, day.started):
            runs[-1].append(day)
        else:
            runs.append([day])
    # Finishing a day that was begun in time would still carry a streak on.
    chances = [(moment.date(), moment)] + [
        (day.date, day.started or moment)
        for day in on_time
        if not day.finished and _in_time(day, moment.date(), moment)
    ]
    alive = [run for run in runs if any(_in_time(run[-1], *chance) for chance in chances)]
    return max(map(len, alive), default=0), max(map(len, runs), default=0)


def _in_time(last: Day, then: date, moment: datetime | None) -> bool:
    """Whether no whole day has passed since `last`, in the old time zone or in the new one."""
    gaps = [then - last.date]
    if last.started and moment:
        gaps.append(moment.astimezone(last.started.tzinfo).date() - last.date)
        gaps.append(then - last.started.astimezone(moment.tzinfo).date())
    return min(gaps) <= _DAY
