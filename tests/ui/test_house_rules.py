import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.review import review
from ghost_desktop.game.moves import Concede, Extend
from ghost_desktop.game.narration import outcome_sentence
from ghost_desktop.game.round import EXTRA_SECONDS, Reason
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Terms
from ghost_desktop.game.standing import Why, standing
from ghost_desktop.storage import history
from ghost_desktop.ui.state import clock
from ghost_desktop.ui.state.navigator import Place, Request
from ghost_desktop.ui.widgets.forms import select
from tests.support import PEOPLE, referee_of, round_of
from tools.driver import COMPUTER, PERSON, wait_until


@pytest.fixture(autouse=True)
def no_real_ticks(monkeypatch):
    monkeypatch.setattr(clock, "_TICK_MS", 3_600_000)


def wait(driver, seconds):
    for _ in range(10 * seconds):
        driver.game.clock.tick(100)


@pytest.fixture
def timed(duel, word_file):
    duel.start((PERSON, COMPUTER), words=str(word_file("able crane")), terms=Terms(clock=10))
    wait_until(duel.window.windowHandle().isExposed)
    return duel


def test_a_boarded_key_says_so_and_costs_nothing(duel):
    duel.start(PEOPLE, Rules(without="e"))
    duel.press("Letter E, boarded up")
    assert duel.area.detail.text() == "E is boarded up, and so is every word that has it."
    duel.keys("he")
    assert duel.match.round.fragment == "h"
    duel.start(PEOPLE)
    duel.spell("e")
    assert duel.match.round.fragment == "e"


def test_running_out_loses_and_is_saved(timed):
    wait(timed, 9)
    assert timed.area.countdown.accessibleName() == "1 second left"
    wait(timed, 1)
    round_ = timed.match.round
    assert (round_.moves, round_.outcome.reason) == ((Concede(timed_out=True),), Reason.TIME)
    assert Why.OTHER_RULES in standing(round_).reasons
    assert not timed.area.countdown.isVisible()
    (past,) = history.entries(timed.parts.store)
    assert history.round_of(timed.parts.store, past) == round_


def test_review_says_what_would_have_won():
    referee = referee_of("able crane")
    round_ = round_of(referee, "a ab").play(Concede(timed_out=True), referee)
    assert outcome_sentence(round_) == "Ann lost by running out of time, although “able” fits."
    step = review(Analysis(referee, 2), round_)[-1]
    assert step.comment == "Ann still had a good move."
    assert step.saving == (Extend("abl"),)


def test_the_clock_stops_out_of_sight_and_in_sleep(timed):
    dialog = QDialog(timed.window)
    for leave, come_back in (
        (lambda: timed.go(Place.PROGRESS), lambda: timed.go(Place.PLAY)),
        (dialog.open, dialog.close),
        (timed.window.showMinimized, timed.window.showNormal),
        (timed.window.hide, timed.window.show),
    ):
        before = timed.game.clock.left
        leave()
        wait(timed, 20)
        come_back()
        wait_until(timed.game.clock.in_sight)
        wait(timed, 1)
        assert timed.game.clock.left == before - 1
    timed.game.clock.tick(3_600_000)
    assert timed.game.clock.left == pytest.approx(5.7)


def test_the_ghosts_turn_is_free_and_each_move_has_a_full_clock(timed, stalled):
    wait(timed, 6)
    with stalled(timed):
        timed.keys("a")
        wait(timed, 20)
    timed.settle()
    assert (timed.match.round.fragment, timed.game.clock.left) == ("ab", 10)


def test_neither_a_hint_nor_a_restart_gives_time_back(timed, launch):
    wait(timed, 4)
    timed.press("Hint")
    assert timed.game.clock.left == 6
    timed.close()
    again = launch()
    again.settle()
    assert again.game.clock.left == 6


def test_the_call_and_an_answer_get_longer(duel):
    duel.start(PEOPLE, terms=Terms(dealt=True, called=True, clock=5))
    assert duel.game.clock.left == 5 + EXTRA_SECONDS
    duel.call()
    assert duel.game.clock.left == 5
    duel.spell("q")
    duel.press("Challenge")
    assert duel.game.clock.left == 5 + EXTRA_SECONDS


def test_new_game_offers_both_and_match_me_sets_them_aside(duel):
    page = duel.go(Place.NEW_GAME, Request.DETAILS)
    page.rules.without.setFocus()
    duel.keys("T, e3")
    duel.press("Start")
    assert page.message.text().startswith("“3” cannot be boarded up")
    duel.keys(Qt.Key.Key_Backspace)
    select(page.rules.clock, 10)
    duel.press("Match me")
    assert (page.rules.choices.without, page.rules.choices.clock) == ("", 0)
    duel.press("Against the ghost")
    duel.press("Start")
    duel.settle()
    assert (duel.match.planned.rules.without, duel.game.clock.left) == ("et", 10)
    assert "without E, T  ·  10 seconds a move" in duel.table.terms.text()
