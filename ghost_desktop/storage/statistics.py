"""The current player's progress on their words, counted from the history."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import NamedTuple

from ghost_desktop.game.match import Match
from ghost_desktop.game.setup import LEVELS, Words
from ghost_desktop.lexicon.lists.builtin import plain_for
from ghost_desktop.storage.history import KIND, OWN, PAST, in_words
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.summary import CUSTOM_LEVEL, Kind

CLEAR_RUN = 5
"""How many wins or losses in a row call for another level."""
_SHOWED_A_WORD = f"typeof(word) = 'text' AND kind != '{Kind.UNPLAYED}'"


class Tally(NamedTuple):
    won: int
    of: int


class WordMet(NamedTuple):
    word: str
    times: int
    words: Words
    """The list that it was last met in."""


@dataclass(frozen=True)
class Statistics:
    kinds: Counter[str]
    """How many rounds there are of each Kind. Everything below counts fair rounds only."""
    overall: Tally
    by_level: dict[int, Tally]
    streak: int
    """Wins in a row now, or losses in a row as a negative number. A forfeited round is a loss."""
    best_streak: int
    bluffs_made: Tally
    """Rounds in which the player bluffed, and how many of them they won."""
    bluffs_caught: Tally
    """Rounds in which the player was bluffed, and in how many they called it."""


def statistics(store: Store) -> Statistics:
    columns = f"{KIND}, player = ?1, forfeited = 1, level, won, bluffed, was_bluffed, caught = 1"
    sql = f"SELECT {columns} FROM rounds WHERE {_own(store)} AND {PAST} ORDER BY rowid"
    rows = store.read_own(sql).fetchall()
    decided = [row for row in rows if row[1] and (row[2] or _is_fair(row[0], row[4]))]
    fair = [row[3:] for row in decided if not row[2]]
    results: dict[int, list[int]] = {}
    for level, won, *_ in fair:
        if level == CUSTOM_LEVEL or level in LEVELS:
            results.setdefault(level, []).append(won)
    wins = [row[1] for row in fair]
    in_a_row = groupby(bool(row[4]) and not row[2] for row in decided)
    runs = [len(list(run)) * (1 if won else -1) for won, run in in_a_row]
    return Statistics(
        kinds=Counter(row[0] for row in rows),
        overall=_tally(wins),
        by_level={level: _tally(won) for level, won in results.items()},
        streak=runs[-1] if runs else 0,
        best_streak=max([0, *runs]),
        bluffs_made=_tally([won for _, won, bluffed, _, _ in fair if bluffed]),
        bluffs_caught=_tally([bool(caught) for *_, was_bluffed, caught in fair if was_bluffed]),
    )


def words_met(store: Store) -> list[WordMet]:
    """The words that ended a round or were shown after one, latest first."""
    sql = (
        "SELECT word, count(*), dictionary, identity, language, max(rowid) FROM rounds"
        f" WHERE {_own(store)} AND {_SHOWED_A_WORD} GROUP BY word ORDER BY max(rowid) DESC"
    )
    named = cache(lambda name, identity, code: Words(str(name), str(identity), language=code or ""))
    rows = store.read_own(sql)
    return [WordMet(row[0], row[1], named(*row[2:5])) for row in rows]


def words_first_met(store: Store, match: Match) -> list[str]:
    """The words of a saved match that no earlier round had shown, in the order of play."""
    words = plain_for(match.round.setup.words.name, store.player.words)
    sql = (
        f"SELECT word FROM (SELECT word, match_id, min(rowid) AS first FROM rounds WHERE +{OWN}"
        f" AND {_SHOWED_A_WORD} AND word IN (SELECT word FROM rounds WHERE match_id = ?2)"
        f" AND {in_words(words)} GROUP BY word) WHERE match_id = ?2 ORDER BY first"
    )
    return [word for (word,) in store.read_own(sql, match.id)]


def mistake_themes(store: Store) -> dict[str, int]:
    """How many rounds the player threw away by each kind of mistake, commonest first."""
    sql = (
        "SELECT theme, count(*) FROM mistakes WHERE player = ? AND words = ?"
        " GROUP BY theme ORDER BY count(*) DESC, max(rowid) DESC"
    )
    return dict(store.read_own(sql, store.player.words))


def suggested_level(store: Store, level: int) -> int | None:
    """The next level up or down, if the last fair rounds were all won or all lost at this one."""
    words = plain_for(store.match.planned.words.name if store.match else "", store.player.words)
    sql = (
        "SELECT level, won FROM rounds WHERE player = ? AND kind = ? AND level IS NOT NULL"
        f" AND {in_words(words)} ORDER BY rowid DESC LIMIT ?"
    )
    recent = store.read_own(sql, Kind.FAIR, CLEAR_RUN).fetchall()
    for won, step in ((True, 1), (False, -1)):
        if recent == [(level, won)] * CLEAR_RUN and level + step in LEVELS:
            return level + step
    return None


def _own(store: Store) -> str:
    return f"+{OWN} AND {in_words(store.player.words)}"


def _is_fair(kind: str, won: object) -> bool:
    return kind == Kind.FAIR and won in (0, 1)


def _tally(results: list[int]) -> Tally:
    return Tally(sum(results), len(results))
