"""Automatic backups, mending from them, and the file that a player makes and restores."""

import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.progress import Cancelled
from ghost_desktop.storage import archive, backups, checksums, database
from ghost_desktop.storage.damage import load_damage
from ghost_desktop.storage.database_file import FILE_NAME, Damaged, connect, inspect
from ghost_desktop.storage.schema import VERSION
from tests.storage.figures import figures
from tests.storage.saving import a_match, saved
from tests.support import store_in
from tools.damage_saves import HOUSEHOLD, Trial

SAMPLES = Path(__file__).with_name("samples")
ROUNDS = "SELECT count(*) FROM rounds"


@pytest.fixture
def household(home):
    shutil.unpack_archive(HOUSEHOLD, home, filter="data")
    return home / FILE_NAME


def back_up(home):
    with closing(store_in(home)) as store:
        backups.back_up(home, store.database.snapshot())
        return figures(store)


def after_start(home):
    with closing(store_in(home)) as store:
        assert store.database.trouble is None
        return figures(store), load_damage(store.database.read)


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as raw, raw:
        raw.execute(sql)


@pytest.mark.parametrize("part", ["Header", "Schema", "Others"])
def test_a_sample_of_changed_bytes_loses_nothing_backed_up_and_nothing_in_silence(home, part):
    trial, rng = Trial(home), Random(1)
    results = trial.change(rng.sample(trial.places(100, rng)[part], 40), rng)
    assert {at: result for at, result in results.items() if result.startswith("FAILED")} == {}


@pytest.mark.parametrize("backed_up", [False, True])
@pytest.mark.parametrize(
    ("place", "value"),
    [(0, 82), (16, 17), (21, 65), (47, 5), (None, 179), (100, 0), (18, 3), (62, 1), (63, 9)],
)
def test_a_bad_header_or_schema_loses_nothing(household, home, tmp_path, place, value, backed_up):
    expected = back_up(home if backed_up else shutil.copytree(home, tmp_path / "whole"))
    damaged = bytearray(household.read_bytes())
    in_the_schema = damaged.index(b"CREATE TABLE posed" if backed_up else b"CREATE TABLE daily")
    damaged[in_the_schema if place is None else place] = value
    household.write_bytes(damaged)
    found, damage = after_start(home)
    assert found == expected
    assert damage.lost_nothing


@pytest.mark.parametrize(("place", "value"), [(29103, 8), (29170, 6)])
def test_an_upgrade_makes_changed_columns_again(household, home, tmp_path, place, value):
    expected = back_up(shutil.copytree(home, tmp_path / "whole"))
    damaged = bytearray(household.read_bytes())
    damaged[place] = value
    household.write_bytes(damaged)
    assert after_start(home)[0] == expected


def test_changed_columns_are_made_again_from_the_record_with_no_backup(household, home):
    expected, _ = after_start(home)
    run_sql(household, "UPDATE rounds SET won = 0, stars = 0 WHERE stars")
    found, damage = after_start(home)
    assert (found, damage.lost_nothing) == (expected, True)


@pytest.mark.parametrize("length", [None, 0, 1, 50, 20_000])
def test_a_file_that_is_gone_or_cut_comes_back_from_the_backup(household, home, length):
    expected, whole = back_up(home), household.read_bytes()
    household.unlink()
    if length is not None:
        household.write_bytes(whole[:length])
    found, damage = after_start(home)
    assert found == expected
    assert "since then may be lost" in damage.describe()


@pytest.mark.parametrize("length", [0, 1])
def test_an_emptied_file_is_reported_with_no_backup(household, home, length):
    household.write_bytes(b"S" * length)
    assert "There was no backup" in after_start(home)[1].describe()


def test_newer_rows_are_carried_over_and_the_one_that_is_lost_is_counted(household, home):
    back_up(home)
    saved(home, a_match("h gh !"))
    with closing(store_in(home)) as store:
        store.save_match(a_match("o"))
        (rounds,) = store.database.read(ROUNDS).fetchone()
    run_sql(household, "DELETE FROM rounds WHERE rowid = (SELECT max(rowid) FROM rounds)")
    with closing(store_in(home)) as store:
        assert store.database.read(ROUNDS).fetchone() == (rounds - 1,)
        assert "1 round is lost" in load_damage(store.database.read).describe()


def test_any_table_has_checksums_which_an_update_cannot_make_right():
    with closing(connect()) as memory:
        memory.execute("CREATE TABLE later (key TEXT PRIMARY KEY, at REAL, note TEXT)")
        checksums.keep_up(memory)
        memory.execute("INSERT INTO later VALUES ('a', 1, 'x'), ('b', 0.1, NULL), ('c', 2, 3)")
        memory.execute("INSERT OR REPLACE INTO later VALUES ('a', 2, 'y')")
        memory.execute("UPDATE OR REPLACE later SET key = 'b' WHERE key = 'c'")
        assert checksums.all_match(memory)
        memory.execute("UPDATE checksums SET sum = sum + 1")
        memory.execute("UPDATE later SET note = 'z'")
        assert not checksums.all_match(memory)


def test_a_few_generations_are_kept_and_a_damaged_one_is_passed_over(home):
    for _ in range(backups.GENERATIONS + 2):
        back_up(home)
    newest, second, *older = backups.generations(home)
    assert (newest.name, len(older)) == ("ghost-000007.sqlite3", backups.GENERATIONS - 2)
    run_sql(newest, "UPDATE players SET name = 'Changed'")
    assert backups.newest_good(home) == second


@pytest.mark.parametrize("error", [Damaged, Cancelled])
def test_a_damaged_or_cancelled_copy_replaces_no_backup(household, home, monkeypatch, error):
    def progress(_):
        if error is Cancelled:
            raise Cancelled

    back_up(home)
    before = {path: path.read_bytes() for path in (home / backups.FOLDER).iterdir()}
    run_sql(household, "UPDATE puzzles SET difficulty = 3000")
    monkeypatch.setattr(database, "CHECKED_AT_ONCE", 0)
    with closing(store_in(home)) as store, pytest.raises(error):
        backups.back_up(home, store.database.snapshot(), progress)
    assert {path: path.read_bytes() for path in (home / backups.FOLDER).iterdir()} == before


@pytest.fixture
def packed(household, home, tmp_path):
    with closing(store_in(home)) as store:
        archive.pack(home, store.database.snapshot(), file := tmp_path / "backup.zip")
    return file


def lists_in(folder):
    files = (path for path in folder.glob("*lists/**/[!.]*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_a_backup_holds_every_figure_and_list(packed, home, tmp_path):
    saved(other := tmp_path / "other", a_match())
    archive.unpack(packed, tmp_path / "staging")
    archive.move_in(tmp_path / "staging", other)
    assert lists_in(other) == lists_in(home) != {}
    assert after_start(other) == after_start(home)


def test_a_restore_that_fails_half_way_puts_the_lists_back(packed, tmp_path):
    other = shutil.copytree(SAMPLES / "format-2", tmp_path / "other")
    archive.unpack(packed, staging := tmp_path / "staging")
    (staging / FILE_NAME).unlink()
    with pytest.raises(GhostError, match="Could not write"):
        archive.move_in(staging, other)
    assert lists_in(other) == lists_in(SAMPLES / "format-2")


def test_a_bare_database_of_an_older_version_is_upgraded(tmp_path):
    archive.unpack(SAMPLES / "version-1.sqlite3", staging := tmp_path / "staging")
    inspect(staging / FILE_NAME)
    with closing(sqlite3.connect(staging / FILE_NAME)) as raw:
        assert raw.execute("PRAGMA user_version").fetchone() == (VERSION,)


@pytest.mark.parametrize(
    "name",
    [
        *("../out", "lists/../../out", "lists/a/../../../out", "lists\\..\\..\\out", "C:/out"),
        *("lists/a/b:c", "lists/a/NUL.txt", "lists/.lock", "ghost.sqlite3-wal", "notes.txt"),
    ],
)
def test_a_member_with_an_odd_path_is_refused_before_anything_is_written(packed, tmp_path, name):
    with zipfile.ZipFile(packed, "a") as file:
        file.writestr(name, "x")
    with pytest.raises(GhostError, match="is not a backup"):
        archive.unpack(packed, staging := tmp_path / "staging")
    assert (list(staging.iterdir()), (tmp_path / "out").exists()) == ([], False)


def test_a_file_that_unfolds_too_far_is_refused(packed, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 1_000_000)
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as file:
        file.comment = b""
        file.writestr("lists/a/words.txt", bytes(1_000_000))
    with pytest.raises(GhostError, match="unfolds to more"):
        archive.unpack(packed, tmp_path / "staging")


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        (["UPDATE players SET name = 'Changed'"], "is damaged"),
        (["CREATE TABLE recipes (name TEXT)"], "not a backup"),
        (["CREATE TABLE later (a)", f"PRAGMA user_version = {VERSION + 1}"], "newer version"),
    ],
)
def test_a_changed_foreign_or_newer_database_is_refused(home, tmp_path, changes, why):
    path = saved(home, a_match())
    for sql in changes:
        run_sql(path, sql)
    with zipfile.ZipFile(file := tmp_path / "backup.zip", "w") as made:
        made.write(path, FILE_NAME)
    with pytest.raises(GhostError, match=why):
        archive.unpack(file, tmp_path / "staging")


def test_a_changed_byte_in_a_backup_is_refused_or_changes_nothing(packed, home, tmp_path):
    whole, rng = packed.read_bytes(), Random(1)
    for place in [*rng.sample(range(len(whole)), 20), *range(len(whole) - 700, len(whole), 7)]:
        damaged = bytearray(whole)
        damaged[place] ^= 1 << rng.randrange(8)
        packed.write_bytes(damaged)
        try:
            archive.unpack(packed, staging := tmp_path / str(place))
        except GhostError:
            continue
        assert lists_in(staging) == lists_in(home), place
