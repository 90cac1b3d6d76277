from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.coach.results import Mark
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Challenge
from ghost_desktop.game.setup import Words
from ghost_desktop.ui.state.navigator import Place
from tests.engine.coach.test_boards import SECOND, called
from tests.support import PEOPLE, referee_of, round_of, spell
from tools.driver import wait_until
from tools.tour.training import attempt


@pytest.fixture
def small(duel, word_file):
    """After TRA, both D and M win, and I loses."""
    duel.start(PEOPLE, words=str(word_file("trains trade tramp")))
    return duel


def reviewed(driver):
    driver.press("Review")
    driver.drain()
    return driver.window.page


def everything_in(page):
    """All the text that a screen reader could find on the page, hidden or not."""
    texts = page.moves.lines
    for widget in page.findChildren(QWidget):
        text = widget.property("text") or ""
        texts += [text, widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
    return " ".join(texts).lower()


def test_it_leads_with_the_deciding_moment_and_asks_before_it_tells(small):
    small.spell("trains")
    page = reviewed(small)
    assert page.headline.text() == "Bob added I. That made TRAI, and decided the round."
    assert page.count.text().startswith("TRAINS has 6 letters. The even ones are Bob’s.")
    assert [step.turn for step in page.state.steps if step.missed] == [3]
    assert page.moves.lines[0] == "Ann added T."
    assert page.card.verdict.text() == "Blunder: Bob added I."
    assert small.window.focusWidget() is page.card.again
    small.press("Try again")
    small.drain()
    small.press("Back")  # with no attempt made
    for turn in (*range(6), 3):
        page.state.pick(turn)
        assert "trad" not in everything_in(page)
    small.press("Show the answer")
    assert "TRAD would have won" in page.card.answer.text()
    assert page.card.meaning.text().startswith("trade: ")
    small.press(f"Lesson: {Theme.COUNTING.label}")
    assert small.window.page.state.theme is Theme.COUNTING


def try_letters(driver, page, letters):
    area = page.practice.area
    for letter in letters:
        wait_until(lambda: area.keyboard.isVisible() and area.keyboard.isEnabled())
        driver.press(f"Letter {letter.upper()}")
        driver.drain()
    wait_until(area.ending.isVisible)


@pytest.mark.parametrize(("letter", "won"), [("d", True), ("m", True), ("i", False)])
def test_try_again_hides_the_answer_accepts_every_win_and_then_tells(small, letter, won):
    small.spell("trains")
    before = small.match
    page = reviewed(small)
    small.press("Try again")
    small.drain()
    assert not page.card.comment.isVisible()
    assert "trad" not in everything_in(page)
    try_letters(small, page, letter)
    assert (page.practice.area.headline.text() == "Solved!") == won
    small.press("Back to the review")
    assert "TRAD would have won" in page.card.answer.text()
    assert small.match == before


def test_a_missed_bluff_is_not_given_away_by_its_own_mark(small):
    small.spell("txy")
    small.press("Challenge")
    small.press("Give up")
    page = reviewed(small)
    assert (page.state.turn, page.moves.lines[1]) == (2, "Bob added X.")
    small.press("Previous")
    assert "bluff" not in everything_in(page).replace("smelling", "")
    small.press("Next")
    small.press("Show the answer")
    assert page.moves.lines[1] == "✗ Blunder: Bob added X."


def test_the_word_that_was_missed_is_not_in_the_rounds_ending(small):
    small.spell("tr")
    small.press("Challenge")
    small.press("Give up")
    page = reviewed(small)
    assert page.state.steps[-1].theme is Theme.ANSWERING
    assert "trains" not in everything_in(page)


def test_the_explorer_opens_at_the_picked_move_and_back_finds_the_review_as_it_was(small):
    small.spell("trains")
    page = reviewed(small)
    small.keys(Qt.Key.Key_Left)
    small.press("Explore this position")
    small.drain()
    assert small.window.page.state.position.fragment == "tr"
    small.press("Back")
    assert small.window.page is page
    assert page.moves.currentRow() == 2
    assert not small.match.round.assisted


def test_one_click_blocks_the_word_that_ended_the_round(pair):
    pair.spell("ghost")
    reviewed(pair)
    pair.press("Block this word")
    pair.press("Blocked. Allow it again")
    assert pair.parts.own_words.blocked == ()
    pair.press("Block this word")
    pair.press("Back")
    pair.press("Next round")
    pair.settle()
    pair.spell("ghost")
    assert pair.match.round.outcome is None


def on_list(words, script):
    round_ = round_of(referee_of("turbojet"), script)
    return replace(round_, setup=replace(round_.setup, words=words))


def test_an_old_round_is_judged_by_todays_list_with_a_note(duel):
    page = duel.go(Place.REVIEW, on_list(Words("everyday", "older"), spell("turbojet")))
    assert "verdicts may differ" in page.note.text()
    assert page.state.steps[4].mark is Mark.NONE
    page.state.pick(4)
    assert "“turbo” did not end the round then" in page.card.comment.text()


def test_the_moves_are_shown_when_the_list_is_gone(duel):
    assert "no round to review" in duel.go(Place.REVIEW).headline.text()
    page = duel.go(Place.REVIEW, on_list(Words("Holiday", "0" * 32), spell("turbojet")))
    assert "“Holiday” has been changed or removed" in page.note.text()
    assert len(page.moves.lines) == 8
    duel.press("Next")
    assert page.card.verdict.text() == "Bob added U."
    assert page.card.again.isHidden()


def test_reviewing_the_round_in_play_marks_it_as_assisted(small):
    small.spell("tr")
    page = small.go(Place.REVIEW, small.match.round)
    assert page.headline.text() == "This round was left unfinished."
    assert small.match.round.assisted


def test_escape_leads_from_a_second_try_to_the_review_and_then_out(small):
    small.spell("trains")
    page = reviewed(small)
    small.press("Try again")
    small.drain()
    small.keys(Qt.Key.Key_Escape)
    assert (small.window.page, page.trying) == (page, False)
    small.keys(Qt.Key.Key_Escape)
    assert small.parts.navigator.place is Place.PLAY


def test_only_the_picked_move_is_marked_under_a_tile(small, monkeypatch):
    small.spell("trai")
    page = small.go(Place.REVIEW, small.match.round.play(Challenge(), small.game.referee))
    shown = []
    monkeypatch.setattr(page.board, "annotate", lambda signs, _: shown.append(list(signs)))
    page.state.pick(3)
    page.state.pick(4)
    assert shown == [[3], [4]]


def test_a_wrong_call_on_two_boards_can_be_tried_again_and_either_board_explored(duel, word_file):
    duel.start(PEOPLE, words=str(word_file("kangaroo phone phobia")))
    words = duel.match.round.setup.words
    _, round_ = called(
        "kangaroo phone phobia", "kanga phob", SECOND, "phobi", "kangar", "kangaro", "phobia"
    )
    page = duel.go(Place.REVIEW, replace(round_, setup=replace(round_.setup, words=words)))
    assert page.moves.lines[page.state.turn] == "✗ Blunder: You chose to go second."
    assert len(page.board.shown) == 2
    duel.press("Try again")
    attempt(duel, page.practice, win=True)
    assert page.practice.area.headline.text() == "Solved!"
    duel.press("Back to the review")
    duel.press("Explore board 2")
    duel.drain()
    assert duel.window.page.state.found.fragment == "phob"
