"""The backup that a player asks for: one ZIP file with the database and the word lists."""

import contextlib
import os
import re
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import IO

from ghost_desktop.errors import GhostError, reason
from ghost_desktop.files import writing_whole
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress, no_progress
from ghost_desktop.storage.backups import Snapshot
from ghost_desktop.storage.database_file import (
    FILE_NAME,
    Damaged,
    Newer,
    connect,
    inspect,
    replace,
)
from ghost_desktop.storage.schema import migrate

MOST_BYTES = 1_000_000_000
"""What a backup may unfold to."""
_MOST_JSON_BYTES = 100_000
_MOST_FILES = 10_000
_CHUNK_BYTES = 1 << 18
_LIST_FOLDERS = ("lists", "match-lists")
_PLAIN = r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)\b)\w[\w -]*(\.\w+)*(?<! )"
"""A name that is not hidden, leads nowhere else, and is no device on Windows."""
_MEMBER = re.compile(rf"{re.escape(FILE_NAME)}|lists/{_PLAIN}/{_PLAIN}|match-lists/{_PLAIN}")
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def pack(folder: Path, snapshot: Snapshot, target: Path, progress: Progress = no_progress) -> None:
    """Write a backup of the data folder. Raises GhostError, or Damaged if the saves are."""
    try:
        with tempfile.TemporaryDirectory(prefix="ghost-backup-") as scratch:
            snapshot(database := Path(scratch, FILE_NAME), progress)
            files = {FILE_NAME: database} | _list_files(folder)
            if sum(path.stat().st_size for path in files.values()) > MOST_BYTES:
                raise GhostError(tr("The saved games and word lists are too large to back up."))
            with (
                writing_whole(target) as file,
                zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
            ):
                archive.comment = _label(len(files))
                for name, path in files.items():
                    with path.open("rb") as source, archive.open(name, "w") as member:
                        _pour(source, member, progress)
    except (OSError, sqlite3.Error) as error:
        problem = tr("Could not write {file}: {cause}.", file=target, cause=reason(error))
        raise GhostError(problem) from error


def unpack(source: Path, staging: Path, progress: Progress = no_progress) -> None:
    """Fill a new folder from a backup, checked and upgraded. Raises GhostError.

    A bare database, such as an automatic backup, is taken too. It brings no lists.
    """
    name, database = source.name, staging / FILE_NAME
    try:
        staging.mkdir()
        with source.open("rb") as file:
            start = file.read(6)
        if start == b"SQLite":
            shutil.copyfile(source, database)
        elif not (start.startswith(b"PK") and _extract(source, staging, progress)):
            raise GhostError(tr("{file} is not a backup of Ghost.", file=name))
        inspect(database, progress=progress)
        with contextlib.closing(connect(database)) as connection:
            migrate(connection)
    except Newer as error:
        raise GhostError(tr("{file} is from a newer version of Ghost.", file=name)) from error
    except (Damaged, *_BAD_ZIP) as error:
        problem = tr("{file} is damaged, or is not a backup of Ghost.", file=name)
        raise GhostError(problem) from error
    except (OSError, sqlite3.Error) as error:
        problem = tr("Could not restore {file}: {cause}.", file=name, cause=reason(error))
        raise GhostError(problem) from error


def move_in(staging: Path, folder: Path) -> None:
    """Swap what `unpack` made for the closed saves, all or nothing. Raises GhostError."""
    try:
        with contextlib.ExitStack() as undo:
            for name in _LIST_FOLDERS:
                new, place, old = staging / name, folder / name, staging / f"old-{name}"
                for here, there in ((place, old), (new, place)) if new.exists() else ():
                    if here.exists():
                        undo.callback(here.rename(there).rename, here)
            replace(folder / FILE_NAME, staging / FILE_NAME)
            undo.pop_all()
    except OSError as error:
        problem = tr("Could not write {file}: {cause}.", file=folder, cause=reason(error))
        raise GhostError(problem) from error


def _list_files(folder: Path) -> dict[str, Path]:
    paths = (path for name in _LIST_FOLDERS for path in (folder / name).rglob("*"))
    named = {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}
    return {name: path for name, path in named.items() if _MEMBER.fullmatch(name)}


def _extract(source: Path, staging: Path, progress: Progress) -> bool:
    """Return whether it holds a database, and nothing that a backup never holds."""
    with zipfile.ZipFile(source) as archive:
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if FILE_NAME not in archive.namelist() or not all(map(_belongs, members)):
            return False
        if archive.comment and archive.comment != _label(len(members)):
            raise Damaged
        if len(members) > _MOST_FILES or sum(each.file_size for each in members) > MOST_BYTES:
            raise GhostError(tr("{file} unfolds to more than a backup can.", file=source.name))
        for name in _LIST_FOLDERS:
            (staging / name).mkdir()
        for member in members:
            (path := staging / member.filename).parent.mkdir(exist_ok=True)
            # zipfile gives no more than the size that a member states.
            with archive.open(member) as packed, path.open("xb") as file:
                _pour(packed, file, progress)
                file.flush()
                os.fsync(file.fileno())
    return True


def _label(files: int) -> bytes:
    """A ZIP file's directory has no checksum, so a damaged one could drop files unnoticed."""
    return f"A backup of Ghost. Files: {files}".encode()


def _belongs(member: zipfile.ZipInfo) -> bool:
    return (
        _MEMBER.fullmatch(member.filename) is not None
        and member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        and not (member.filename.endswith(".json") and member.file_size > _MOST_JSON_BYTES)
    )


def _pour(source: IO[bytes], target: IO[bytes], progress: Progress) -> None:
    while chunk := source.read(_CHUNK_BYTES):
        target.write(chunk)
        progress(0)
