"""Nothing is lost: resuming, undoing a new match, and saying when it is not saving."""

import sys
import threading
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from ghost_desktop import paths
from ghost_desktop.game.match import Match
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Setup, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.importing import import_list
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.database_file import FILE_NAME
from ghost_desktop.ui.error_hook import install_error_hook
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.worker import LatestJob
from ghost_desktop.ui.window import MainWindow
from tests.support import PEOPLE, play, referee_of, store_in
from tools.driver import click, wait_until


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


class Unraisable:
    def __del__(self):
        raise ZeroDivisionError


@pytest.mark.parametrize(
    "fail",
    [
        lambda parts: LatestJob(parts.worker).run(lambda *_: 1 / 0, print),
        lambda _: threading.Thread(target=lambda: 1 / 0).start(),
        lambda _: Unraisable(),
    ],
    ids=["on the worker", "on another thread", "in a finaliser"],
)
def test_an_unexpected_error_is_logged_and_shown(duel, request, fail):
    request.addfinalizer(install_error_hook(duel.parts.news.tell))
    fail(duel.parts)
    wait_until(lambda: "went wrong" in duel.window.banner.text.text())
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


def test_a_file_from_the_command_line_lasts_as_long_as_its_match(launch, word_file):
    path = word_file("ghost wisp")
    first = launch(str(path))
    first.settle()
    first.spell("w")
    first.close()
    path.write_text("other\n")
    again = launch()
    again.settle()
    assert again.parts.loader.referee.word_for("wi") == "wisp"
    again.parts.lobby.again()
    again.settle()
    assert again.parts.loader.referee.dictionary.name == "everyday"


@pytest.mark.parametrize("edited", [False, True])
def test_an_edited_file_starts_a_new_match_which_can_be_undone(launch, word_file, edited):
    first = launch(str(word_file("ghost wisp")))
    first.settle()
    first.spell("w")
    match = first.match
    first.close()
    again = launch(str(word_file("other words" if edited else "ghost wisp")))
    again.settle()
    if edited:
        assert (again.match.round.moves, again.parts.loader.referee.word_for("w")) == ((), "words")
        again.press("Back to the previous one")
        again.settle()
    assert again.match == match


@pytest.mark.parametrize(
    ("words", "why"), [("wisp", "no word of 6 or more letters"), ("1 2 3", "words.txt")]
)
def test_a_list_that_cannot_be_played_is_explained_and_undone(duel, word_file, words, why):
    duel.start(duel.match.seats, Rules(min_length=6), str(word_file(words)))
    assert why in duel.window.banner.text.text()
    assert duel.parts.loader.referee.dictionary.name == "everyday"


def test_a_match_on_an_older_built_in_list_goes_on_with_todays(home, launch):
    older = Match.start(Setup(Rules(), Words("everyday", "0" * 32), PEOPLE))
    with closing(store_in(home)) as store:
        store.save_match(play(older, referee_of("hemlock"), "h he hem"))
    driver = launch()
    driver.settle()
    driver.spell("p")
    assert (driver.match.id, driver.match.round.outcome.word) == (older.id, "hemp")
    driver.press("Next round")
    today = driver.parts.loader.referee.dictionary.wordlist.identity
    assert [each.setup.words.identity for each in driver.match.rounds] == ["0" * 32, today]


def test_resuming_a_match_whose_list_is_gone_changes_nothing(pair):
    pair.spell("he")
    live = pair.match
    lost = Match.start(Setup(Rules(), Words("Lost", "0" * 32), PEOPLE))
    pair.parts.lobby.resume(play(lost, referee_of("hemlock"), "h"))
    pair.settle()
    assert (pair.match, pair.parts.store.previous) == (live, None)
    assert "changed or removed" in pair.window.banner.text.text()


def test_a_new_game_uses_the_list_as_it_is_now(duel, word_file):
    import_list(word_file("ghost wisp"), ReadOptions(), "Mine")
    duel.start(PEOPLE, words="Mine")
    duel.spell("w")
    library.remove_list("Mine")
    import_list(word_file("other words"), ReadOptions(), "Mine")
    click(duel.go(Place.NEW_GAME).start)
    duel.settle()
    assert duel.parts.loader.referee.word_for("w") == "words"


def test_a_renamed_list_follows_into_the_previous_match(duel, word_file):
    import_list(word_file("ghost wisp"), ReadOptions(), "Mine")
    duel.start(PEOPLE, words="Mine")
    duel.spell("w")
    duel.start(PEOPLE)
    library.rename_list("Mine", "Ours")
    duel.parts.lobby.list_renamed("Mine", "Ours")
    for act in (duel.parts.lobby.restore_previous, duel.parts.lobby.again):
        act()
        duel.settle()
    assert (duel.match.round.setup.words.name, duel.match.round.moves) == ("Ours", ())


def test_the_command_line_says_how_to_read_its_file(qtbot, home, word_file):
    window = MainWindow(Database(home), str(word_file("árbol año")), ReadOptions(language="es"))
    window.show()
    wait_until(lambda: window.parts.loader.referee)
    assert window.parts.loader.referee.word_for("arb") == "arbol"
    assert window.parts.match.match.round.setup.words.language == "es"
    window.close()


def test_an_unfinished_match_keeps_a_removed_list_and_history_outlives_it(pair, launch, word_file):
    import_list(word_file("zzyx spook"), ReadOptions(), "Mine")
    pair.start(PEOPLE, words="Mine")
    pair.spell("zz")
    library.remove_list("Mine")
    pair.parts.lobby.list_removed("Mine")
    pair.close()
    again = launch()
    again.settle()
    again.spell("yx")
    round_ = again.match.round
    assert round_.outcome.word == "zzyx"
    for _ in range(2):  # until the match can no longer be brought back
        again.parts.lobby.again()
        again.settle()
        again.press("Concede")
    again.close()
    last = launch()
    last.settle()
    review = last.go(Place.REVIEW, round_)
    assert review.moves.count() == 4
    assert any("changed or removed" in label.text() for label in review.findChildren(QLabel))
