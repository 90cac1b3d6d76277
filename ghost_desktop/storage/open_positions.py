"""Every position that any player has been shown and can still play, in a match or outside one."""

import contextlib
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from ghost_desktop.game.match import Match
from ghost_desktop.game.round import Round
from ghost_desktop.storage.history import IN_ROOMS
from ghost_desktop.storage.records import DamagedRecord, dump, saving_my_words
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.summary import Kind

_UNPLAYED_DEAL = f"kind = '{Kind.UNPLAYED}' AND ghost_rating NOT NULL AND trim(fragment) != ''"
_RESUMABLE = f"SELECT match_id FROM players UNION SELECT previous_id FROM players UNION {IN_ROOMS}"
_ONE_POSED = "(player, kind, key) = (?, ?, ?)"


class Contest(StrEnum):
    """What a position is part of. The values are saved."""

    MATCH = "match"
    DAILY = "daily"
    PUZZLE = "puzzle"
    NIGHT = "night"


class Stake(NamedTuple):
    """Names one open position."""

    player: int | None
    """None for a round with several people in it."""
    contest: Contest
    key: str
    """Tells it from the player's others in this contest: a match's id, a date, a puzzle's key."""


def open_positions(store: Store) -> dict[Stake, Round]:
    """Return the open positions that have had no help. A damaged one is left out."""
    sql = (
        f"SELECT player, '{Contest.MATCH}', match_id, record, match_id IN ({_RESUMABLE}) AS waits"
        f" FROM rounds WHERE loser IS NULL AND (waits OR {_UNPLAYED_DEAL})"
        " UNION ALL SELECT player, kind, key, position, 1 FROM posed"
    )
    found = {}
    for player, contest, key, record, waits in store.database.read(sql).fetchall():
        with contextlib.suppress(DamagedRecord, ValueError):
            round_ = store.load_round(record)
            if not (round_.assisted or round_.outcome) and (waits or not round_.lenient):
                found[Stake(player, Contest(contest), key)] = round_
    return found


def unplayed_deal(store: Store, match: Match) -> Match | None:
    """Return the other match that shows a rated deal which this one's round should take over."""
    setup = match.round.setup
    sql = (
        f"SELECT match_id FROM rounds WHERE {_UNPLAYED_DEAL}"
        " AND player = ? AND game = ? AND dictionary = ? AND match_id != ? ORDER BY rowid"
    )
    player = next(seat.player for seat in setup.seats if seat.is_person)
    found = store.database.read(sql, player, setup.rules.game, setup.words.name, match.id)
    for (match_id,) in found.fetchall():
        other = store.load_match(match_id)
        if other and not other.round.lenient and other.planned.terms.called == setup.terms.called:
            return other
    return None


def pose(store: Store, stake: Stake, position: Round) -> None:
    """Open a position outside a match. One that is open already keeps the help that it has had."""
    record = dump(replace(position, assisted=position.assisted or was_helped(store, stake)))
    sql = "INSERT OR REPLACE INTO posed VALUES (?, ?, ?, ?)"
    store.database.write((sql, (*stake, record)), *saving_my_words(position.setup))


def was_helped(store: Store, stake: Stake) -> bool:
    """Return whether a position that was posed, and is still open, has had help."""
    for (record,) in store.database.read(f"SELECT position FROM posed WHERE {_ONE_POSED}", *stake):
        with contextlib.suppress(DamagedRecord):
            return store.load_round(record).assisted
    return False


def close(store: Store, stake: Stake) -> None:
    store.database.write((f"DELETE FROM posed WHERE {_ONE_POSED}", stake))


def note_help(store: Store, stake: Stake, position: Round) -> None:
    if stake.contest is not Contest.MATCH:
        pose(store, stake, replace(position, assisted=True))
    elif (match := store.load_match(stake.key)) is not None:
        store.update_match(match.assisted())
