"""The automatic backups: a few numbered copies of the database, each checked before it counts."""

import contextlib
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path

from ghost_desktop.progress import Progress, no_progress
from ghost_desktop.storage.database_file import Damaged, Newer, inspect

FOLDER = "backups"
GENERATIONS = 5

Snapshot = Callable[[Path, Progress], None]
"""Writes a checked copy of the saves to a new file. Raises Damaged, OSError or sqlite3.Error."""


def generations(data_folder: Path) -> list[Path]:
    """Newest first, by number, so that a wrong clock changes nothing."""
    return sorted((data_folder / FOLDER).glob(f"ghost-{'[0-9]' * 6}.sqlite3"), reverse=True)


def newest_good(data_folder: Path) -> Path | None:
    for path in generations(data_folder):
        with contextlib.suppress(Damaged, Newer, OSError, sqlite3.Error):
            inspect(path)
            return path
    return None


def back_up(data_folder: Path, snapshot: Snapshot, progress: Progress = no_progress) -> None:
    """Add a generation and drop the oldest. If the snapshot raises, they all stay as they were."""
    older, draft = generations(data_folder), data_folder / FOLDER / ".draft"
    number = int(older[0].stem.removeprefix("ghost-")) + 1 if older else 1
    draft.parent.mkdir(exist_ok=True)
    draft.unlink(missing_ok=True)
    try:
        snapshot(draft, progress)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(draft.with_name(f"ghost-{number:06}.sqlite3"))
    finally:
        draft.unlink(missing_ok=True)
    for path in older[GENERATIONS - 1 :]:
        path.unlink()
