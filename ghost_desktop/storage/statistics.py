"""The player's progress, counted from the history."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ghost_desktop.game.setup import LEVELS
from ghost_desktop.storage.history import PAST, current_id
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.summary import Kind

CLEAR_RUN = 5


class Tally(NamedTuple):
    won: int
    of: int


class WordMet(NamedTuple):
    word: str
    times: int
    identity: str
    """The list that it was last met in."""


@dataclass(frozen=True)
class Statistics:
    kinds: Counter[str]
    """How many rounds there are of each Kind. Everything below counts fair rounds only."""
    overall: Tally
    by_level: dict[int, Tally]
    streak: int
    """Wins in a row now, or losses in a row as a negative number."""
    best_streak: int
    bluffs_made: Tally
    """Rounds in which the player bluffed, and how many of them they won."""
    bluffs_caught: Tally
    """Rounds in which the player was bluffed, and in how many they called it."""


def statistics(store: Store) -> Statistics:
    columns = "kind, level, won, bluffed, was_bluffed, caught"
    sql = f"SELECT {columns} FROM rounds WHERE {PAST} ORDER BY rowid"
    rows = store.database.read(sql, current_id(store)).fetchall()
    fair = [row[1:] for row in rows if row[0] == Kind.FAIR and row[2] is not None]
    results: dict[int, list[int]] = {}
    for level, won, *_ in fair:
        if level is not None:
            results.setdefault(level, []).append(won)
    wins = [row[1] for row in fair]
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(wins)]
    return Statistics(
        kinds=Counter(row[0] for row in rows),
        overall=_tally(wins),
        by_level={level: _tally(won) for level, won in results.items()},
        streak=runs[-1] if runs else 0,
        best_streak=max([0, *runs]),
        bluffs_made=_tally([won for _, won, bluffed, _, _ in fair if bluffed]),
        bluffs_caught=_tally([caught for *_, was_bluffed, caught in fair if was_bluffed]),
    )


def words_met(store: Store) -> list[WordMet]:
    """The words that ended a round or were shown after one, latest first."""
    sql = (
        "SELECT word, count(*), identity, max(rowid) FROM rounds WHERE word IS NOT NULL"
        " AND kind != ?"
        " GROUP BY word ORDER BY max(rowid) DESC"
    )
    return [WordMet(*row[:3]) for row in store.database.read(sql, Kind.UNPLAYED)]


def suggested_level(store: Store, level: int) -> int | None:
    """The next level up or down, if the last fair rounds were all won or all lost at this one."""
    sql = (
        "SELECT level, won FROM rounds WHERE kind = ? AND level IS NOT NULL"
        " ORDER BY rowid DESC LIMIT ?"
    )
    recent = store.database.read(sql, Kind.FAIR, CLEAR_RUN).fetchall()
    for won, step in ((True, 1), (False, -1)):
        if recent == [(level, won)] * CLEAR_RUN and level + step in LEVELS:
            return level + step
    return None


def _tally(results: list[int]) -> Tally:
    return Tally(sum(results), len(results))
