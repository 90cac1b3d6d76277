"""Nothing is lost: resuming, undoing a new match, and saying when it is not saving."""

import sys

from PySide6.QtCore import Qt

from ghost_desktop import paths
from ghost_desktop.storage.database import FILE_NAME
from ghost_desktop.ui.error_hook import install_error_hook
from ghost_desktop.ui.worker import Lane
from tools.driver import wait_until


def test_reopening_resumes_in_mid_challenge_with_the_settings(pair, launch):
    pair.spell("igu")
    pair.press("Challenge")
    pair.prefer(theme="dark")
    match = pair.game.match
    pair.close()
    again = launch()
    again.settle()
    assert (again.game.match, again.game.store.settings.theme) == (match, "dark")
    again.keys("ana")
    again.keys(Qt.Key.Key_Return)
    assert again.game.match.round.outcome.word == "iguana"


def test_the_computer_takes_up_its_turn_after_reopening(duel, launch, stalled):
    with stalled(duel):
        duel.keys("s")
    duel.close()
    again = launch()
    again.settle()
    assert again.game.match.round.fragment[0] == "s"
    assert len(again.game.match.round.moves) == 2


def test_a_new_match_can_be_undone_by_button_or_undo(pair):
    pair.spell("hem")
    match = pair.game.match
    for take_back in (lambda: pair.press("Back to the previous one"), pair.desk.undo):
        pair.game.new_match()
        pair.game.new_match()
        pair.settle()
        take_back()
        pair.settle()
        assert pair.game.match == match
        assert not pair.desk.banner.isVisible()


def test_the_player_is_told_where_a_damaged_database_went(home, launch):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"rubbish" * 200)
    driver = launch()
    (kept,) = home.glob("ghost-damaged-*")
    assert str(kept) in driver.desk.banner.text.text()


def test_without_a_usable_folder_the_game_plays_on_and_says_so(home, launch):
    home.write_text("a file where the folder should be")
    driver = launch()
    driver.settle()
    driver.spell("s")
    assert len(driver.game.match.round.moves) == 2
    assert driver.desk.not_saving.isVisible()
    assert driver.desk.not_saving.text().startswith("Not saving")


def test_an_unexpected_error_on_the_worker_is_logged_and_shown(duel, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    install_error_hook(duel.window.tell)
    Lane(duel.game.worker).run(lambda _: 1 / 0, print)
    wait_until(duel.desk.banner.isVisible)
    log = paths.log_dir() / "ghost.log"
    assert str(log) in duel.desk.banner.text.text()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
