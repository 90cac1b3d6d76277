"""Makes a whole database out of a damaged one and the newest good backup."""

import contextlib
import shutil
import sqlite3
import time
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from ghost_desktop.files import write_whole
from ghost_desktop.storage import backups, checksums
from ghost_desktop.storage.damage import Damage, saving_damage
from ghost_desktop.storage.database_file import SIDE_FILES, connect, copy, read_only, replace
from ghost_desktop.storage.records import DamagedRecord, load_seats
from ghost_desktop.storage.schema import VERSION, migrate, version_of
from ghost_desktop.storage.summary import rebuild_summaries
from ghost_desktop.storage.wreck import Row, rows_sql, wreck_of


def mend(path: Path) -> Path | None:
    """Replace a damaged or missing file. Returns where the damaged one is kept."""
    kept = _free_name(path) if path.exists() else None
    with contextlib.closing(connect()) as memory:
        rescue(path, memory, kept)
        write_whole(new := path.with_suffix(".new"), [memory.serialize()])
    # Until the last step the damaged file is still in place, so a crash only starts this again.
    with contextlib.ExitStack() as on_failure:
        for ending in ("", *SIDE_FILES) if kept else ():
            on_failure.callback(Path(f"{kept}{ending}").unlink, missing_ok=True)
            with contextlib.suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{ending}", f"{kept}{ending}")
        on_failure.pop_all()
    replace(path, new)
    return kept


def rescue(path: Path, memory: sqlite3.Connection, kept: Path | None) -> None:
    """Fill an empty database with all that can be saved, and a note of what could not."""
    backup_path = backups.newest_good(path.parent)
    with contextlib.closing(connect()) as backup:
        if backup_path:
            with read_only(backup_path) as source:
                copy(source, backup)
        with wreck_of(path, backup if backup_path else None) as wreck:
            migrate(memory, wreck.version)
            migrate(backup, wreck.version)
            sums, unsound, lost = wreck.sums(), set(), {}
            for table in checksums.tables(memory):
                rows = wreck.rows(table)
                older = _rows(backup, table) if version_of(backup) == wreck.version else []
                memory.execute(f"DELETE FROM {table}")
                if sums is not None:
                    lost[table] = _merge(memory, table, rows, older, sums[table])
                elif wreck.is_sound(table):
                    _add(memory, table, rows)
                else:
                    _add(memory, table, [*rows, *older])
                    unsound.add(table)
    memory.commit()
    if lost.get("rounds") and wreck.version == VERSION:
        rebuild_summaries(memory)
        lost["rounds"] -= {row[0] for row in _rows(memory, "rounds")}
    migrate(memory)
    if unsound or lost.get("players") or lost.get("histories"):
        _find_players(memory)
    rounds = len(lost.pop("rounds", ()))
    damage = Damage(
        kept=str(kept or ""),
        backed_up=backup_path.stat().st_mtime if backup_path else 0,
        counted=not unsound,
        rounds=rounds,
        others=sum(map(len, lost.values())),
    )
    with memory:
        memory.execute(*saving_damage(damage))
        checksums.seal(memory)


def _merge(
    memory: sqlite3.Connection, table: str, rows: list[Row], older: list[Row], sums: dict[int, int]
) -> set[int]:
    """Take each row from whichever file has it right. Returns the checksums that neither has.

    Where one is missing, the backup's older rows fill in, and failing those the damaged row.
    """
    by_sum = {row[0]: row for row in (*older, *rows)}
    in_both = {row[1]: row for row in set(rows) & set(older)}  # then the checksum is what changed
    right, missing = [], {}
    for number, sum_ in sums.items():
        if row := by_sum.get(sum_) or in_both.get(number):
            right.append((sum_, number, *row[2:]))
        else:
            missing[number] = sum_
    _add(memory, table, right)
    if missing:
        _add(memory, table, [*older, *(row for row in rows if row[1] in missing)])
    return set(missing.values())


def _rows(connection: sqlite3.Connection, table: str) -> list[Row]:
    return connection.execute(rows_sql(connection, table)).fetchall()


def _add(memory: sqlite3.Connection, table: str, rows: Iterable[Row]) -> None:
    """A row whose number or key is already taken is left out."""
    names = ["rowid", *checksums.columns(memory, table)]
    marks = ", ".join("?" * len(names))
    sql = f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) VALUES ({marks})"
    memory.executemany(sql, (row[1:] for row in rows))


def _find_players(memory: sqlite3.Connection) -> None:
    """A round says who played it, so lost rows of `players` and `histories` can be made again."""
    player = "INSERT OR IGNORE INTO players (id, name, colour) VALUES (?, ?, ?)"
    history = (
        "INSERT OR IGNORE INTO histories SELECT id, ? FROM players WHERE id = ? AND NOT removed"
    )
    rounds = memory.execute("SELECT match_id, seats FROM rounds ORDER BY rowid DESC")
    for match_id, seats in rounds.fetchall():
        with contextlib.suppress(DamagedRecord, sqlite3.Error):
            for seat in load_seats(seats):
                if seat.player is not None:
                    memory.execute(player, (seat.player, seat.name, seat.colour))
                    memory.execute(history, (match_id, seat.player))


def _free_name(path: Path) -> Path:
    stem = f"ghost-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not name.exists())
