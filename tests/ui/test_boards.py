"""The call, and rounds on several boards."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ghost_desktop.game.moves import Call, Extend
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Seat, Terms
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.state.navigator import Place
from tests.support import PEOPLE
from tools.driver import COMPUTER, PERSON, button, wait_until
from tools.tour.playing import TWIN_GUIDE_KEYS, follow_guide

CALLED = Terms(dealt=True, called=True)


def twin(driver, seats=PEOPLE, variant=Variant.GHOST, boards=2):
    driver.start(seats, Rules(variant, boards=boards), terms=CALLED)
    return driver.area


def test_no_key_of_ordinary_play_makes_a_call(duel):
    area = twin(duel, (PERSON, COMPUTER))
    duel.keys("\r? ")
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
        duel.keys(key)
    duel.keys("\riy")
    assert duel.match.round.awaits_call
    assert area.detail.text() == "First choose who starts: press 1 or 2."
    assert not area.keyboard.isVisible()


@pytest.mark.parametrize(
    ("key", "name", "first"), [("1", "I start", True), ("2", "You start", False)]
)
def test_a_call_is_made_by_its_key_or_its_button(duel, key, name, first):
    for make in (lambda: duel.keys(key), lambda: duel.press(name)):
        area = twin(duel, (PERSON, COMPUTER))
        make()
        duel.settle()
        assert duel.match.round.moves[0] == Call(first)
        assert area.keyboard.isVisible()
        assert duel.window.focusWidget() is area.board


def test_between_people_the_call_names_them(duel):
    area = twin(duel, (Seat("Ann"), Seat("R&B")))
    assert area.headline.text() == "Ann, who starts?"
    duel.press("R&B starts")
    assert duel.match.round.to_move == 1


@pytest.mark.parametrize("variant", Variant)
def test_space_and_a_click_choose_the_board_that_a_letter_goes_to(duel, variant):
    area = twin(duel, variant=variant)
    upper, lower = duel.match.round.position
    duel.keys("1 q")
    assert duel.match.round.position == (upper, f"{lower}q")
    assert area.board.accessibleName() == "Fragment: " + " ".join(f"{lower}q".upper())
    assert area.board.accessibleDescription() == "Board 2 of 2. Played last. Your letter goes here."
    target = area.boards.shown[0].mapTo(duel.window, QPoint(5, 5))
    QTest.mouseClick(duel.window.windowHandle(), Qt.MouseButton.LeftButton, pos=target)
    duel.press("Letter Q")
    assert duel.match.round.position == (f"{upper}q", f"{lower}q")
    assert duel.window.focusWidget() is area.boards.shown[0]


def test_one_arrow_reaches_any_of_three_boards(duel):
    area = twin(duel, boards=3)
    duel.call()
    duel.keys(Qt.Key.Key_Up)
    assert area.chosen == 2
    duel.keys(Qt.Key.Key_Down)
    assert area.chosen == 0


def test_the_other_players_move_leaves_the_choice_of_board_alone(duel):
    area = twin(duel)
    duel.call()
    lower = duel.match.round.position[1]
    duel.game.play(Extend(f"{lower}q", board=1))
    assert area.chosen == 0
    assert [board.accessibleDescription() for board in area.boards.shown] == [
        "Board 1 of 2. Your letter goes here.",
        "Board 2 of 2. Played last.",
    ]
    duel.press("Challenge")
    assert area.answer.field.text() == f"{lower}q"
    assert area.board is area.boards.shown[1]


@pytest.mark.parametrize("variant", [Variant.GHOST, Variant.SUPERGHOST])
@pytest.mark.parametrize("size", [(940, 600), (1080, 690)])
def test_the_letter_keys_stay_put_when_challenged(duel, variant, size):
    def places():
        duel.drain()
        keys = duel.area.keyboard.buttons.values()
        return [key.rect().translated(key.mapTo(duel.window, QPoint())) for key in keys]

    duel.resize(*size)
    duel.start(PEOPLE, Rules(variant))
    duel.spell("qi")
    before = places()
    duel.press("Challenge")
    assert places() == before
    give_up = duel.area.answer.give_up
    assert give_up.mapTo(duel.window, give_up.rect().bottomLeft()).y() < before[0].top()


def test_the_twin_guide_is_offered_at_the_first_call_and_leads_back_to_it(duel):
    twin(duel, (duel.parts.players.current.seat, COMPUTER))
    duel.press("Learn Twin Ghost")
    page = duel.window.page
    duel.drain()
    duel.keys("t")
    wait_until(lambda: "The arrow shows" in page.area.detail.text())
    assert len(list(follow_guide(duel, TWIN_GUIDE_KEYS))) == len(TWIN_GUIDE_KEYS)
    assert page.area.headline.text() == "You win the round!"
    duel.press("Play Twin Ghost")
    assert duel.parts.navigator.place is Place.PLAY
    assert duel.match.round.awaits_call


def test_a_guide_that_is_left_waits_where_it_was(duel):
    duel.parts.news.dismiss()
    page = duel.go(Place.GUIDE, Game.GHOST)
    assert not button(duel.window, "Play").property("chosen")
    duel.keys("h")
    wait_until(lambda: page.step.text() == "Step 2 of 5")
    duel.press("Play")
    duel.press("Go on with it")
    assert duel.window.page is page
    assert page.step.text() == "Step 2 of 5"


@pytest.mark.skipif("sys.platform != 'linux'")
@pytest.mark.parametrize(
    ("key", "code", "place"),
    [("У", 26, Place.EXPLORER), ("É", 11, Place.LADDER), (".", 26, Place.PLAY)],
)
def test_shortcuts_reach_russian_and_french_keyboards_and_leave_dvorak_alone(
    duel, key, code, place
):
    control = Qt.KeyboardModifier.ControlModifier
    event = QKeyEvent(QEvent.Type.ShortcutOverride, ord(key), control, code, 0, 0)
    QApplication.sendEvent(duel.area.board, event)
    assert duel.parts.navigator.place is place


def test_a_match_from_before_the_call_goes_on_without_it_and_the_next_has_it(duel):
    duel.start((PERSON, COMPUTER), terms=Terms(dealt=True))
    duel.press("Concede")
    duel.press("Next round")
    assert not duel.match.round.setup.terms.called
    duel.parts.lobby.again()
    duel.settle()
    assert duel.match.round.awaits_call


def test_the_word_bank_fits_any_board_and_leaves_out_adult_words(duel, word_file):
    duel.start(PEOPLE, words=str(word_file("ghost house mouse orgy")))
    duel.press("Word bank")
    bank = duel.table.side.bank
    bank.show_position(("mo", "gh"), Variant.GHOST)
    assert [bank.item(row).text() for row in range(bank.count())] == ["ghost", "mouse", "house"]


def test_the_hint_that_names_a_letter_moves_the_arrow_to_its_board(duel):
    area, state = twin(duel), duel.parts.match
    duel.call()
    state.take_hint()
    wait_until(lambda: state.hint)
    other = 1 - state.hint_board
    area.choose_board(other)
    state.take_hint()
    wait_until(lambda: area.chosen != other)
    assert area.detail.text().startswith("Hint 2 of")


def test_the_end_of_a_round_says_whether_the_call_was_right(duel):
    area = twin(duel, (PERSON, COMPUTER))
    duel.call()
    assert "call" not in area.detail.text()
    duel.press("Concede")
    duel.settle()
    assert area.detail.text().endswith(("the wrong call.", "the right call, but slipped later."))
    duel.game.next_round()
    duel.settle()
    assert not duel.game.call_verdict


def test_each_call_says_when_the_ghost_moves(duel):
    call = twin(duel, (PERSON, COMPUTER)).call
    ghost = duel.match.round.setup.name(1)
    assert call.first.accessibleDescription() == f"{ghost} moves second. Key 1"
    assert call.second.accessibleDescription() == f"{ghost} moves first. Key 2"


def test_the_twin_guide_leads_on_to_the_lesson_on_settling(duel):
    duel.go(Place.GUIDE, Game.TWIN)
    list(follow_guide(duel, TWIN_GUIDE_KEYS))
    duel.press("Lesson: Settling a board")
    assert duel.window.page.heading.text() == "Settling a board"
