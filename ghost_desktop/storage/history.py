"""Past rounds, and their export for a spreadsheet."""

import csv
import io
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ghost_desktop.errors import GhostError, reason
from ghost_desktop.files import write_whole
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import foreign_to
from ghost_desktop.messages import tr
from ghost_desktop.storage.records import DamagedRecord, load_seats
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.summary import Kind

OWN = "match_id IN (SELECT match_id FROM histories WHERE player = ?1)"
"""The rounds of the matches that player ?1 took part in."""
PAST = (
    f"kind != '{Kind.UNPLAYED}' AND NOT (kind IN ('{Kind.ABANDONED}', '{Kind.PAUSED}')"
    " AND match_id IN (SELECT match_id FROM players WHERE match_id IS NOT NULL))"
)
"""Leaves out the rounds that nobody has played in, and those that are still on a board."""
IN_ROOMS = (
    "SELECT match_id FROM (SELECT match_id, max(matches.rowid) FROM rounds"
    f" JOIN matches ON id = match_id WHERE number = 0 AND ladder AND kind != '{Kind.UNPLAYED}'"
    " GROUP BY player, dictionary, game, level)"
)
"""For each room of each player's ladders, the match that was last on the board and has begun."""
KIND = (
    f"CASE WHEN kind = '{Kind.PAUSED}' AND match_id NOT IN ({IN_ROOMS})"
    f" THEN '{Kind.ABANDONED}' ELSE kind END"
)
"""How a round is counted now."""

_CSV_HEADINGS = (
    *("match", "round", "played_at", "players", "variant", "min_length", "bluffs"),
    *("dictionary", "fragment", "loser", "reason", "word", "counted_as"),
)


class Participant(NamedTuple):
    name: str
    """Pass it through `isolated` to put it in a sentence."""
    seat: Seat

    @property
    def described(self) -> str:
        """The name, with a computer's level in plain English, for the exported file."""
        if (skill := self.seat.skill) is None:
            return self.name
        return f"{self.name} ({'custom' if skill.custom else f'level {skill.level}'})"


class PastRound(NamedTuple):
    """A past round. Damage can leave any value in a stored field."""

    who: dict[int, Participant]
    match_id: str
    number: int
    played_at: float
    variant: str
    min_length: int
    bluffs: int
    dictionary: str
    language: str
    fragment: str
    """The whole position: its boards, joined by spaces."""
    loser: int | None
    reason: str | None
    word: str | None
    kind: str
    boards: int

    @property
    def label(self) -> str:
        """The name of its game, such as Twin Ghost, or nothing if that is damaged."""
        try:
            return Rules(Variant(self.variant), boards=self.boards).label
        except (GhostError, ValueError):
            return ""

    @property
    def when(self) -> str:
        """The local date and time, or nothing if they are damaged."""
        try:
            return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.played_at))
        except (OverflowError, OSError, TypeError, ValueError):
            return ""

    @property
    def players(self) -> str:
        return ", ".join(participant.described for participant in self.who.values())

    @property
    def loser_name(self) -> str:
        return self.who[self.loser].name if self.loser in self.who else ""


def in_words(plain: str) -> str:
    """Return SQL for the rounds that count for a plain dictionary: all but another language's."""
    foreign = ", ".join(f"'{name}'" for name in foreign_to(plain))
    return f"ifnull(dictionary, '') NOT IN ({foreign})"


def participants(store: Store, seats: str, playing: str) -> dict[int, Participant]:
    """Who played a round, by seat, under their present names. Empty if the row is damaged."""
    try:
        setup = Setup(Rules(), Words(""), tuple(map(store.seat_now, load_seats(seats))))
        seated = {place: setup.seats[place] for place in map(int, playing)}
        return {at: Participant(seat.name or setup.name(at), seat) for at, seat in seated.items()}
    except (GhostError, ValueError, TypeError, IndexError):
        return {}


class PastRounds(Sequence[PastRound]):
    """Keeps plain rows, which the garbage collector skips, and makes each entry when it is read."""

    def __init__(self, store: Store, rows: list[tuple[Any, ...]]) -> None:
        self._rows = rows
        self._who = {key: participants(store, *key) for key in {row[:2] for row in rows}}

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, at: int) -> PastRound:  # type: ignore[override]
        row = self._rows[at]
        return PastRound(self._who[row[:2]], *row[2:])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)


def entries(store: Store) -> PastRounds:
    """Return the current player's rounds, newest first."""
    fields = (KIND if field == "kind" else field for field in PastRound._fields[1:])
    columns = ", ".join(("seats", "playing", *fields))
    sql = f"SELECT {columns} FROM rounds WHERE +{OWN} AND {PAST} ORDER BY rowid DESC"
    return PastRounds(store, store.read_own(sql).fetchall())


def round_of(store: Store, entry: PastRound) -> Round:
    """Return the whole round. Raises DamagedRecord."""
    sql = "SELECT record FROM rounds WHERE match_id = ? AND number = ?"
    for (record,) in store.database.read(sql, entry.match_id, entry.number):
        return store.load_round(record)
    raise DamagedRecord


def export_csv(history: Iterable[PastRound], path: Path) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_CSV_HEADINGS)
    for entry in history:
        cells = entry._asdict() | {
            "match": f"match-{entry.match_id[:8]}",  # bare hexadecimal can pass for a number
            "round": entry.number + 1 if isinstance(entry.number, int) else None,
            "played_at": entry.when or "unknown",
            "players": entry.players,
            "bluffs": "on" if entry.bluffs else "off",
            "loser": entry.loser_name,
            "counted_as": entry.kind,
        }
        writer.writerow(_inert(cells[heading]) for heading in _CSV_HEADINGS)
    try:
        write_whole(path, [text.getvalue().encode("utf-8-sig")])
    except OSError as error:
        message = tr(
            "The history could not be saved to {file}: {why}.", file=path, why=reason(error)
        )
        raise GhostError(message) from error


def _inert(cell: object) -> object:
    """The cell in a form that no spreadsheet runs as a formula."""
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon or a tab, each of those starts a new cell.
    pieces = cell.replace("\t", " ").replace("\r", " ").replace("\n", " ").split(";")
    return ";".join(
        f"'{piece}" if piece.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else piece
        for piece in pieces
    )
