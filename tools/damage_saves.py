"""Changes one byte of the saved games at a time, and checks what the next start makes of it.

    python -m tools.damage_saves [--others 2000] [--seed 1]

The saves are the sample household's, upgraded and backed up, and then played on.
"""

import argparse
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from random import Random

from ghost_desktop.game.match import Match
from ghost_desktop.storage import backups, checksums
from ghost_desktop.storage.damage import load_damage
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.database_file import FILE_NAME, PAGE_SIZE
from ghost_desktop.storage.store import Store
from ghost_desktop.storage.training_log import PuzzleLog

HOUSEHOLD = Path(__file__).resolve().parents[1] / "tests/storage/samples/household.tar.xz"
HEADER_BYTES = 100

Rows = set[tuple[object, ...]]


class Result(StrEnum):
    """What became of one changed byte."""

    HARMLESS = "no row changed"
    MENDED = "mended, with nothing lost"
    NEWER_LOST = "something newer than the backup was lost, and the player was told"
    BACKED_UP_LOST = "FAILED: something that was backed up was lost"
    SILENT = "FAILED: something changed, and the player was not told so"
    NOT_SAVING = "FAILED: the game stopped saving"


class Trial:
    """A data folder whose database is damaged afresh for each byte."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        shutil.unpack_archive(HOUSEHOLD, folder, filter="data")
        with closing(Store(Database(folder))) as store:
            backups.back_up(folder, store.database.snapshot())
            backed_up = _rows(store.database)
            _play_on(store)
            self._rows = _rows(store.database)
        self._backed_up = backed_up & self._rows
        self._whole = (folder / FILE_NAME).read_bytes()

    def places(self, others: int, rng: Random) -> dict[str, list[int]]:
        """Every byte of the header and of the schema's pages, and some others that are in use."""
        size = len(self._whole)
        pages = [range(at, at + PAGE_SIZE) for at in range(0, size, PAGE_SIZE)]
        with_sql = [page for page in pages[1:] if b"CREATE TABLE" in self._page(page)]
        schema = [place for page in (pages[0], *with_sql) for place in page]
        used = sorted({place for place in range(size) if self._whole[place]} - set(schema))
        return {
            "Header": schema[:HEADER_BYTES],
            "Schema": schema[HEADER_BYTES:],
            "Others": rng.sample(used, others),
        }

    def change(self, places: Iterable[int], rng: Random) -> dict[int, Result]:
        """Flip one bit of each byte, or else several, at random."""
        flips = [1 << bit for bit in range(8)] * 32 + list(range(1, 256))
        return {at: self.start_with(at, self._whole[at] ^ rng.choice(flips)) for at in places}

    def start_with(self, place: int, value: int) -> Result:
        for path in self._folder.glob("ghost*.sqlite3*"):
            path.unlink()
        damaged = bytearray(self._whole)
        damaged[place] = value
        (self._folder / FILE_NAME).write_bytes(damaged)
        with closing(Store(Database(self._folder))) as store:
            database = store.database
            rows, damage = _rows(database), load_damage(database.read)
            store.list_word("afterwards", blocked=False)
        if database.trouble:
            return Result.NOT_SAVING
        if not self._backed_up <= rows:
            return Result.BACKED_UP_LOST
        if rows == self._rows:
            return Result.MENDED if damage else Result.HARMLESS
        return Result.SILENT if damage is None or damage.lost_nothing else Result.NEWER_LOST

    def _page(self, page: range) -> bytes:
        return self._whole[page.start : page.stop]


def _play_on(store: Store) -> None:
    """Add, change and delete rows, so that the backup is behind in every way."""
    finished = "SELECT match_id FROM rounds WHERE stars AND player = ?"
    match = store.load_match(store.read_own(finished).fetchone()[0])
    assert match is not None
    store.save_match(Match("played-again", match.rounds))
    puzzles = PuzzleLog(store.database, store.player.id)
    puzzles.pose("newer", 1500)
    puzzles.finish("newer", solved=True)
    store.unlist_word(store.added_words[0])
    store.add_player("Dee")


def _rows(database: Database) -> Rows:
    """Every row with its table and its number. Ratings and stars follow from these alone."""
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != ?"
    tables = [name for (name,) in database.read(sql, checksums.TABLE)]
    rows = (
        row for name in tables for row in database.read(f"SELECT ?, rowid, * FROM {name}", name)
    )
    return {row for row in rows if (row[0], row[2]) != ("settings", "damage")}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--others", type=int, default=2000, help="bytes outside the schema")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, failures = Random(arguments.seed), 0
    print(f"SQLite {sqlite3.sqlite_version}")
    with tempfile.TemporaryDirectory(prefix="ghost-damage-") as folder:
        trial = Trial(Path(folder))
        for part, places in trial.places(arguments.others, rng).items():
            results = trial.change(places, rng)
            print(f"{part}: {len(places)} bytes")
            for result, count in Counter(results.values()).most_common():
                print(f"{count:8}  {result}", flush=True)
            if failed := [at for at, result in results.items() if result.startswith("FAILED")]:
                print(f"  The bytes that failed: {failed}", flush=True)
            failures += len(failed)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
