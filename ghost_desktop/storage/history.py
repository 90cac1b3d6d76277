"""Past rounds, and their export for a spreadsheet."""

import csv
import io
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ghost_desktop.errors import GhostError
from ghost_desktop.files import write_whole
from ghost_desktop.game.round import Round
from ghost_desktop.storage.records import load_round
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.summary import Kind

# The round that is being played is not abandoned yet.
PAST = f"kind != '{Kind.UNPLAYED}' AND NOT (kind = '{Kind.ABANDONED}' AND match_id = ?)"


class Entry(NamedTuple):
    match_id: str
    number: int
    played_at: float
    players: str
    variant: str
    min_length: int
    bluffs: int
    dictionary: str
    fragment: str
    loser: str | None
    reason: str | None
    word: str | None
    kind: str

    @property
    def when(self) -> str:
        try:
            return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.played_at))
        except (OverflowError, OSError, TypeError, ValueError):
            return "unknown"


def current_id(store: Store) -> str:
    """The value for the placeholder in PAST."""
    return store.match.id if store.match else ""


def entries(store: Store) -> list[Entry]:
    """Newest first."""
    sql = f"SELECT {', '.join(Entry._fields)} FROM rounds WHERE {PAST} ORDER BY rowid DESC"
    return list(map(Entry._make, store.database.read(sql, current_id(store))))


def round_of(store: Store, entry: Entry) -> Round:
    sql = "SELECT record FROM rounds WHERE match_id = ? AND number = ?"
    return load_round(store.database.read(sql, entry.match_id, entry.number).fetchone()[0])


def export_csv(history: Iterable[Entry], path: Path) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["match", "round", *Entry._fields[2:-1], "counted_as"])
    for entry in history:
        cells = entry._asdict() | {
            "match_id": f"match-{entry.match_id[:8]}",  # bare hexadecimal can pass for a number
            "number": entry.number + 1,
            "played_at": entry.when,
            "bluffs": "on" if entry.bluffs else "off",
        }
        writer.writerow(map(_inert, cells.values()))
    try:
        write_whole(path, [text.getvalue().encode("utf-8-sig")])
    except OSError as error:
        raise GhostError(f"The history could not be saved to {path}: {error.strerror}.") from error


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
