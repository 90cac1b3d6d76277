"""Backing up, restoring and mending, as a player meets them."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QLineEdit

from ghost_desktop.game.setup import Terms
from ghost_desktop.lexicon.lists import library
from ghost_desktop.storage import backups, database
from ghost_desktop.storage.database_file import FILE_NAME
from ghost_desktop.storage.training_log import LessonLog
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.word_lists import ListRow, WordLists
from tests.support import PEOPLE, store_in
from tools.driver import spin, wait_until

HOUSEHOLD = Path(__file__).parents[1] / "storage/samples/household.tar.xz"


@pytest.fixture
def household(home):
    shutil.unpack_archive(HOUSEHOLD, home, filter="data")
    return home / FILE_NAME


def set_byte(path, place, value):
    whole = bytearray(path.read_bytes())
    whole[place] = value
    path.write_bytes(whole)


def names(driver):
    return [player.name for player in driver.parts.players.all]


def banners(driver):
    both = driver.window.banner, driver.window.second_banner
    return " ".join(each.text.text() for each in both if each.isVisible())


def choose(driver, button, path):
    driver.press(button)
    dialog = driver.screen(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def test_it_backs_up_at_the_start_and_when_a_match_ends(duel, home):
    wait_until(lambda: backups.generations(home))
    duel.start(PEOPLE, terms=Terms(lives=3))
    while duel.match.winner is None:
        duel.game.next_round()
        duel.settle()
        duel.spell("hemp")
    wait_until(lambda: len(backups.generations(home)) == 2)
    with closing(sqlite3.connect(backups.newest_good(home))) as raw:
        assert raw.execute("SELECT count(word) FROM rounds").fetchone() == (len(duel.match.rounds),)


def test_a_backup_that_fails_is_reported(home, launch):
    home.mkdir()
    (home / backups.FOLDER).write_text("a file where the folder should be")
    driver = launch()
    wait_until(lambda: "Could not back up" in banners(driver))


def test_a_household_moves_to_another_computer_and_that_can_be_undone(
    household, launch, tmp_path, monkeypatch
):
    first = launch()
    first.settle()
    match, page = first.match, first.go(Place.SETTINGS)
    choose(first, "Back up…", file := tmp_path / "moving.zip")
    wait_until(lambda: file.name in page.message.text())
    first.close()

    monkeypatch.setenv("GHOST_DESKTOP_HOME", str(tmp_path / "other"))
    second = launch()
    second.parts.players.add("Zed")
    second.go(Place.SETTINGS)
    choose(second, "Restore…", file)
    assert second.reply("Go back")
    assert (second.parts.saves.busy, names(second)) == (False, ["", "Zed"])
    choose(second, "Restore…", file)
    second.reply("Restore")
    wait_until(lambda: "Restored from moving.zip" in banners(second))
    assert (names(second), second.match) == (["Ann", "Bo", "Cyd"], match)
    assert [entry.name for entry in library.imported_lists()] == ["Palabras"]

    second.press("Undo the last restore")
    wait_until(lambda: "undone" in banners(second))
    assert (names(second), library.imported_lists()) == (["", "Zed"], [])
    second.go(Place.PLAY)
    second.settle()
    second.spell("s")
    assert len(second.match.round.moves) == 2


def test_a_refused_file_changes_nothing(household, launch, word_file, home):
    driver = launch()
    page = driver.go(Place.SETTINGS)
    choose(driver, "Restore…", word_file("ghost wisp", "words.zip"))
    driver.reply("Restore")
    wait_until(lambda: page.message.text() == "words.zip is not a backup of Ghost.")
    assert names(driver) == ["Ann", "Bo", "Cyd"]
    assert not driver.parts.saves.can_undo_restore
    assert not (home / ".restoring").exists()


def test_the_data_folder_opens(duel, home, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    duel.go(Place.SETTINGS)
    duel.press("Open the data folder")
    assert [Path(url.toLocalFile()) for url in opened] == [home]


def test_the_notice_of_damage_stays_until_it_is_dismissed(household, launch):
    set_byte(household, 20, 1)
    driver = launch()
    driver.settle()
    driver.parts.lobby.again()
    driver.settle()
    assert "A new match has started" in banners(driver)
    assert "nothing was lost" in banners(driver)
    driver.spell("s")
    driver.close()
    again = launch()
    assert "nothing was lost" in banners(again)
    again.press("Dismiss")
    again.close()
    assert "damaged" not in banners(launch())


def test_a_player_whose_match_is_damaged_is_told_on_arriving(household, launch):
    set_byte(household, 50774, 35)
    driver = launch()
    assert not banners(driver)
    driver.parts.players.switch(driver.parts.players.all[1].id)
    assert "match is damaged" in banners(driver)


@pytest.mark.parametrize("damage", ["a name", "the players' page"])
def test_a_large_save_is_checked_behind_the_window_and_mended(
    household, home, launch, monkeypatch, damage
):
    with closing(store_in(home)) as store:
        backups.back_up(home, store.database.snapshot())
        sql = "SELECT rootpage FROM sqlite_master WHERE name = 'players'"
        start = (store.database.read(sql).fetchone()[0] - 1) * 4096
    place = household.read_bytes().index(b"Cyd", start) if damage == "a name" else start
    set_byte(household, place, ord("S"))
    monkeypatch.setattr(database, "CHECKED_AT_ONCE", 0)
    driver = launch()
    assert ("Syd" in names(driver)) == (damage == "a name")
    wait_until(lambda: "nothing was lost" in banners(driver))
    assert names(driver) == ["Ann", "Bo", "Cyd"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
def test_the_first_failed_write_shows_on_any_page(duel, home):
    import resource

    wait_until(lambda: backups.generations(home))
    duel.go(Place.LESSONS)
    log = LessonLog(duel.parts.store.database, duel.parts.players.current.id)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        log.mark_done("first")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    spin()
    assert duel.window.not_saving.isVisible()
    log.mark_done("second")
    spin()
    assert not duel.window.not_saving.isVisible()


def test_only_the_round_in_play_is_left_in_the_log(pair, home, tmp_path):
    log = home / f"{FILE_NAME}-wal"
    wait_until(lambda: backups.generations(home))
    pair.spell("hemp")
    LessonLog(pair.parts.store.database, 1).mark_done("first")
    wait_until(lambda: not log.stat().st_size)
    pair.press("Next round")
    pair.spell("gh")
    killed = shutil.copytree(home, tmp_path / "killed", ignore=shutil.ignore_patterns("*.lock"))
    set_byte(killed / log.name, 100, log.read_bytes()[100] ^ 255)
    with closing(store_in(killed)) as store:
        assert store.match.rounds[0].outcome.word == "hemp"
        assert LessonLog(store.database, 1).done() == {"first"}


def test_the_copy_that_does_not_save_changes_no_list_and_restores_nothing(household, launch):
    launch()
    parts, refusals = launch().parts, []
    lists = WordLists(parts)
    lists.refused.connect(refusals.append)
    parts.saves.refused.connect(refusals.append)
    lists.rename("Palabras", "Otra")
    lists.remove(ListRow("Palabras"))
    lists.set_language("Palabras", "fr")
    parts.saves.restore(household)
    assert ["another copy" in str(each) for each in refusals] == [True] * 4
    assert [entry.name for entry in library.imported_lists()] == ["Palabras"]
