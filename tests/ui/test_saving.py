"""Nothing is lost: resuming, undoing a new match, and saying when it is not saving."""

import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from ghost_desktop import paths
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.database import FILE_NAME
from ghost_desktop.ui.error_hook import install_error_hook
from ghost_desktop.ui.jobs.worker import LatestJob
from tools.driver import wait_until


def test_reopening_resumes_in_mid_challenge_with_the_settings(pair, launch):
    pair.spell("igu")
    pair.press("Challenge")
    pair.prefer(theme="dark")
    match = pair.match
    pair.close()
    again = launch()
    again.settle()
    assert (again.match, again.parts.store.settings.theme) == (match, "dark")
    again.keys("ana")
    again.keys(Qt.Key.Key_Return)
    assert again.match.round.outcome.word == "iguana"


def test_the_computer_takes_up_its_turn_after_reopening(duel, launch, stalled):
    with stalled(duel):
        duel.keys("s")
    duel.close()
    again = launch()
    again.settle()
    assert again.match.round.fragment[0] == "s"
    assert len(again.match.round.moves) == 2


def test_a_new_match_can_be_undone_by_button_or_undo(pair):
    pair.spell("hem")
    match = pair.match
    for take_back in (lambda: pair.press("Back to the previous one"), pair.parts.lobby.undo):
        pair.parts.lobby.again()
        pair.parts.lobby.again()
        pair.settle()
        take_back()
        pair.settle()
        assert pair.match == match
        assert not pair.window.banner.isVisible()


def test_the_player_is_told_where_a_damaged_database_went(home, launch):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"rubbish" * 200)
    driver = launch()
    (kept,) = home.glob("ghost-damaged-*")
    assert str(kept) in driver.window.banner.text.text()


def test_without_a_usable_folder_the_game_plays_on_and_says_so(home, launch):
    home.write_text("a file where the folder should be")
    driver = launch()
    driver.settle()
    driver.spell("s")
    assert len(driver.match.round.moves) == 2
    assert driver.window.not_saving.isVisible()
    assert driver.window.not_saving.text().startswith("Not saving")


def test_an_unexpected_error_on_the_worker_is_logged_and_shown(duel, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    install_error_hook(duel.parts.news.tell)
    LatestJob(duel.parts.worker).run(lambda *_: 1 / 0, print)
    wait_until(duel.window.banner.isVisible)
    log = paths.log_dir() / "ghost.log"
    assert str(log) in duel.window.banner.text.text()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be invalid UTF-8")
def test_a_file_name_that_is_not_utf8_does_not_stop_the_saving(launch, word_file):
    first = launch(str(word_file("ghost wisp", "w\udcf6rter.txt")))
    first.settle()
    first.spell("w")
    match = first.match
    first.close()
    assert launch().match == match


def test_a_list_given_at_launch_sets_the_saved_match_aside(pair, launch, word_file):
    pair.spell("he")
    match = pair.match
    pair.close()
    again = launch(str(word_file("ghost wisp")))
    again.settle()
    assert len(again.parts.loader.referee.dictionary) == 2
    again.press("Back to the previous one")
    again.settle()
    assert again.match == match


def test_the_first_load_has_no_cancel_that_would_change_the_saved_rules(duel, launch):
    duel.game.configure(replace(duel.match.planned, rules=Rules(Variant.SUPERGHOST)))
    duel.close()
    again = launch()
    assert not again.area.busy.cancel.isVisible()
