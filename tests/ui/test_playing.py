"""Rounds played through the real buttons and keys."""

import threading
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.database import Database
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.services import PAUSE_MS
from ghost_desktop.ui.style.theme import DARK, LIGHT
from ghost_desktop.ui.window import MainWindow
from tests.support import PEOPLE, store_in
from tools.driver import COMPUTER, PERSON, button, click, spin, wait_until


def result(driver):
    outcome = driver.match.round.outcome
    return driver.match.round.setup.name(outcome.loser), outcome.reason


def fragment(driver):
    return driver.match.round.fragment


def send_key(driver, key, text, repeat=False, modifiers=Qt.KeyboardModifier.NoModifier):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, repeat)
    QApplication.sendEvent(driver.window.focusWidget(), event)


def test_example_hemlock(pair):
    pair.spell("hem")
    assert pair.area.board.accessibleName() == "Fragment: H E M"
    assert pair.match.round.outcome is None
    pair.spell("lock")
    assert result(pair) == ("Ann", "word")
    assert pair.area.headline.text() == "Bob won the round!"
    assert pair.area.detail.text() == "Ann lost by completing “hemlock”."


def test_example_iglo(pair):
    pair.spell("iglo")
    pair.press("Concede")
    assert result(pair) == ("Ann", "conceded")


def test_example_iguana(pair):
    pair.spell("igu")
    pair.press("Challenge")
    assert pair.area.answer.field.text() == "igu"
    pair.keys("ana")
    pair.keys(Qt.Key.Key_Return)
    assert result(pair) == ("Bob", "wrong-challenge")


def test_example_romb(pair):
    pair.spell("romb")
    pair.press("Challenge")
    pair.press("Give up")
    assert result(pair) == ("Bob", "bluff")


def test_example_changing(pair):
    pair.spell("changin")
    assert pair.match.round.outcome is None
    pair.spell("g")
    assert result(pair) == ("Bob", "word")


def test_a_new_player_moves_first_at_level_three(duel):
    panel = duel.table.difficulty
    assert duel.area.board.accessibleName() == "Fragment: empty"
    assert (panel.level.accessibleName(), panel.level.value()) == ("Difficulty", 3)
    assert panel.meaning.text().startswith("knows ")
    assert not button(duel.window, "Challenge").isEnabled()
    duel.spell("s")
    assert len(fragment(duel)) == 2


def test_the_round_ends_with_the_score_a_meaning_and_enter(pair):
    pair.spell("ghost")
    ending = pair.table.ending
    cards = [card.accessibleName() for card in pair.table.scoreboard.cards[:2]]
    assert cards == ["Ann: G", "Bob: no letters"]
    assert ending.meaning.text() not in ("…", "no definition")
    send_key(pair, Qt.Key.Key_Return, "\r", repeat=True)
    assert fragment(pair) == "ghost"
    pair.keys(Qt.Key.Key_Return)
    assert (fragment(pair), pair.area.headline.text()) == ("", "Bob, your turn")


def test_typing_goes_by_the_character_and_not_the_key(pair):
    send_key(pair, Qt.Key.Key_Q, "a")
    send_key(pair, Qt.Key.Key_2, "É")
    send_key(pair, Qt.Key.Key_B, "b", modifiers=Qt.KeyboardModifier.ControlModifier)
    send_key(pair, Qt.Key.Key_C, "7")
    send_key(pair, Qt.Key.Key_D, "ж")
    assert fragment(pair) == "ae"
    assert "not a letter" in pair.area.detail.text()


def test_a_held_key_or_a_double_click_makes_one_move(pair):
    for repeat in (False, True, True):
        send_key(pair, Qt.Key.Key_A, "a", repeat)
    key = button(pair.window, "Letter B")
    where = key.mapTo(pair.window, key.rect().center())
    QTest.mouseDClick(pair.window.windowHandle(), Qt.MouseButton.LeftButton, pos=where)
    assert fragment(pair) == "ab"


def test_letters_in_the_computers_turn_are_dropped(duel, stalled):
    with stalled(duel):
        duel.keys("sxyz")
        assert duel.table.scene.face.mood is Mood.THINKING
    duel.settle()
    assert len(duel.match.round.moves) == 2


def test_the_pause_is_fixed_before_the_computer_has_chosen(launch, stalled):
    driver = launch(pause_ms=PAUSE_MS)
    driver.settle()
    with stalled(driver):
        driver.keys("s")
        assert driver.game._pause.isActive()
    driver.drain()
    assert driver.game._pause.interval() == PAUSE_MS


def test_a_late_reply_never_lands_in_a_newer_round(duel):
    duel.keys("s")
    sent = []
    duel.parts.worker.submit(lambda: sent.append(True))
    while not sent:  # the reply is now in the event queue
        pass
    duel.parts.lobby.again()
    duel.settle()
    assert duel.match.round.moves == ()


def test_a_letter_pressed_while_loading_is_kept(launch, word_file):
    driver = launch(str(word_file("ghost")))
    assert driver.area.headline.text().startswith("Loading")
    driver.keys("gx")
    driver.settle()
    assert driver.match.round.moves[0] == Extend("g")
    assert len(fragment(driver)) == 2


def test_a_first_letter_is_shown_and_saved_before_the_dictionary_has_loaded(qtbot, home):
    window = MainWindow(Database(home))
    QTest.keyClicks(window, "gx")
    assert window.parts.loader.referee is None
    with closing(store_in(home)) as store:
        assert store.match.round.held == Extend("g")
    assert window.page.area.board.accessibleName() == "Fragment: G"
    window.show()
    assert window.grab().toImage().pixelColor(2, 2).name() in (LIGHT.window, DARK.window)
    wait_until(lambda: len(window.parts.match.match.round.moves) == 2)
    window.close()


@pytest.mark.parametrize("passes", range(7))
def test_closing_at_any_stage_of_loading_leaves_no_thread_or_lock(qtbot, home, passes):
    threads = threading.active_count()
    window = MainWindow(Database(home))
    window.show()
    for _ in range(passes):
        spin()
    window.close()
    spin()
    assert threading.active_count() == threads
    with closing(Database(home)) as database:
        assert database.trouble is None


def test_a_refused_answer_says_why_and_can_be_tried_again(pair):
    pair.spell("he")
    pair.press("Challenge")
    for word, why in (("hem", "too short"), ("ghost", "does not fit"), ("hezz", "not in the")):
        pair.area.answer.field.setText(word)
        pair.press("Answer")
        assert why in pair.area.detail.text()
    pair.area.answer.field.setText("hello")
    pair.press("Answer")
    assert result(pair) == ("Ann", "wrong-challenge")


@pytest.mark.parametrize(("letters", "mood"), [("got", Mood.GLOATING), ("ws", Mood.SULKING)])
def test_the_ghost_gloats_and_sulks(duel, word_file, letters, mood):
    duel.start((PERSON, Seat("Ghost", Skill(10))), words=str(word_file("ghost wisp")))
    duel.spell(letters)
    assert duel.table.scene.face.mood is mood


def test_the_slider_applies_now_or_from_the_next_round(duel):
    panel = duel.table.difficulty
    panel.level.setValue(10)
    assert duel.match.seats[1].skill == Skill(10)
    assert panel.meaning.text() == "knows every word, never slips"
    duel.spell("s")
    panel.level.setValue(1)
    assert duel.match.seats[1].skill == Skill(10)
    assert panel.waiting.isVisible()
    duel.press("Concede")
    duel.press("Next round")
    assert duel.match.seats[1].skill == Skill(1)


def test_custom_has_its_own_two_sliders(duel):
    panel = duel.table.difficulty
    panel.custom.click()
    assert panel.vocabulary.isVisible()
    panel.vocabulary.setValue(0)
    panel.mistakes.setValue(40)
    assert panel.meaning.text() == "knows 1 word, misses 40% of the wins that it sees"
    panel.vocabulary.setValue(panel.vocabulary.maximum())
    panel.mistakes.setValue(0)
    assert panel.meaning.text() == "knows every word, never slips"


def test_optimal_ghost_is_level_ten_without_bluffs(duel):
    duel.press("New game")
    duel.press("Optimal Ghost")
    duel.press("Start")
    duel.settle()
    assert duel.match.seats[1].skill == Skill(10)
    assert not duel.area.challenge.isVisible()
    duel.spell("q")
    duel.spell("q")
    assert result(duel) == ("You", "dead")


def test_the_letters_can_be_in_qwerty_order(duel):
    def reading_order():
        keys = duel.area.keyboard.buttons
        return "".join(sorted(keys, key=lambda letter: (keys[letter].y(), keys[letter].x())))

    assert reading_order() == "abcdefghijklmnopqrstuvwxyz"
    duel.prefer(qwerty=True)
    assert reading_order() == "qwertyuiopasdfghjklzxcvbnm"


@pytest.mark.parametrize("length", [28, 63])
def test_a_long_fragment_fits_the_smallest_window(duel, word_file, length):
    duel.start(PEOPLE, words=str(word_file("a" * 64)))
    duel.resize(940, 600)
    duel.keys("a" * length)
    spin()
    board = duel.area.board
    rects = board.tile_rects()
    assert len(rects) == length
    assert all(board.rect().toRectF().contains(rect) and rect.width() >= 17 for rect in rects)


def test_ends_and_reversal_by_keyboard_and_by_mouse(duel):
    duel.start(PEOPLE, Rules(Variant.SUPERDUPERGHOST))
    duel.keys("o")
    duel.keys(Qt.Key.Key_Left)
    duel.keys("hs")
    assert fragment(duel) == "hos"
    duel.keys(Qt.Key.Key_Up)
    assert duel.area.board.accessibleName() == "Fragment: S O H"
    duel.keys("x")
    duel.press("Reverse")
    duel.press("Add at start")
    duel.spell("y")
    assert fragment(duel) == "yxhos"
    first = duel.area.board.tile_rects()[0]
    slot = first.translated(-first.width(), 0).center().toPoint()
    QTest.mouseClick(duel.area.board, Qt.MouseButton.LeftButton, pos=slot)
    duel.spell("z")
    assert fragment(duel) == "zyxhos"


def test_building_the_superghost_index_can_be_cancelled(duel, stalled):
    with stalled(duel):
        duel.game.configure(replace(duel.match.planned, rules=Rules(Variant.SUPERGHOST)))
        duel.press("Cancel")
    duel.settle()
    assert duel.parts.loader.referee.rules == Rules()


def test_the_details_choose_the_rules_and_who_opens(duel):
    page = duel.go(Place.NEW_GAME)
    assert not page.rules.isVisible()
    duel.press("Details")
    page.rules.opener.setCurrentIndex(1)
    page.rules.min_length.setCurrentIndex(3)
    page.rules.dictionary.setCurrentIndex(1)
    click(page.start)
    duel.settle()
    assert len(fragment(duel)) == 1
    referee = duel.parts.loader.referee
    assert (referee.rules.min_length, referee.dictionary.name) == (6, "complete")


def test_a_match_is_set_up_with_distinct_names(duel):
    page = duel.go(Place.NEW_GAME)
    duel.press("Pass and play")
    for _ in range(5):
        click(page.seats.add)
    page.seats.rows[2].name.setText("guest")
    click(page.start)
    assert "Two players are called" in page.message.text()
    page.seats.rows[2].name.setText("<b>Cy & co</b>")
    click(page.seats.rows[1].remove)
    click(page.start)
    seats = duel.match.seats
    assert (len(seats), seats[1]) == (5, Seat("<b>Cy & co</b>"))


def test_a_match_ends_and_can_be_skipped_once_the_people_are_out(duel):
    duel.start((PERSON, COMPUTER, Seat("Moth", Skill(9))))
    while not duel.match.is_out(0):
        duel.press("Next round" if duel.match.round.outcome else "Concede")
        duel.settle()
    assert duel.table.scoreboard.cards[0].accessibleName() == "You: G H O S T, out"
    duel.press("Skip to the result")
    assert duel.area.headline.text() == "Playing it out…"
    duel.keys(Qt.Key.Key_Return)
    wait_until(lambda: duel.match.winner is not None)
    assert duel.area.headline.text().endswith("won the match!")
    duel.press("Match summary")
    duel.press("Play again")
    assert duel.match.losses(0) == 0


def test_a_click_on_the_slider_jumps_there_and_nothing_moves(duel):
    duel.spell("s")
    slider = duel.table.difficulty.level
    place = slider.mapTo(duel.window, slider.rect().center())
    far_right = QPoint(slider.width() - 12, slider.height() // 2)
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=far_right)
    spin()
    assert slider.value() == 10
    assert slider.mapTo(duel.window, slider.rect().center()) == place


def test_arrows_choose_the_end_while_a_letter_button_has_the_focus(duel):
    duel.start(PEOPLE, Rules(Variant.SUPERGHOST))
    duel.keys("o")
    duel.area.keyboard.buttons["m"].setFocus()
    duel.keys(Qt.Key.Key_Left)
    duel.keys("h")
    assert fragment(duel) == "ho"


def test_the_undo_shortcut_works_while_challenged(pair):
    pair.spell("he")
    pair.press("Challenge")
    wait_until(pair.window.isActiveWindow)
    QTest.keySequence(pair.window.windowHandle(), QKeySequence.StandardKey.Undo)
    assert (fragment(pair), pair.match.round.challenged) == ("he", False)
