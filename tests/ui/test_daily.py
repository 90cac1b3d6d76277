from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.game.moves import Answer, Concede
from ghost_desktop.storage import daily_log
from ghost_desktop.storage.daily_log import DailyLog, Day
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Stage
from tools.driver import click
from tools.tour.training import attempt, choose, make, ready

MARCH_10 = datetime(2027, 3, 10, 23, 50, tzinfo=UTC)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(moment):
        monkeypatch.setattr(daily_log, "now", lambda: moment)

    set_to(MARCH_10)
    return set_to


def log_of(driver):
    return DailyLog(driver.parts.store.database, driver.parts.store.player.id)


def play_day(driver, page, results):
    for win in results:
        attempt(driver, page.practice, win)
        click(page.practice.onward)


def test_a_day_ends_on_a_result_that_can_be_copied_and_keeps_its_date_across_midnight(duel, clock):
    log_of(duel).save(Day(date(2027, 3, 9), None, (), True))
    page = duel.go(Place.DAILY)
    assert duel.window.navigation.buttons[Place.DAILY].text() == "Daily •"
    clock(MARCH_10 + timedelta(hours=1))
    play_day(duel, page, (True, False, True, True, False))
    assert page.result.headline.text().startswith("3 of 5")
    duel.press("Copy result")
    assert QGuiApplication.clipboard().text().splitlines() == [
        "Ghost Daily, 10 March 2027",
        "🟩⬛🟩🟩⬛ 3 of 5",
        "Streak: 2 days",
    ]
    assert list(log_of(duel).days()) == [date(2027, 3, 9), date(2027, 3, 10)]
    duel.press("Play today's")
    assert page.date.text() == "11 March 2027"


def test_the_result_tells_the_answers_that_were_missed_when_asked(duel):
    page, missed = duel.go(Place.DAILY), []
    for win in (False, True, False, True, False):
        ready(page.practice)
        missed += [] if win else [" ".join(page.practice.state.round.position).upper()]
        play_day(duel, page, [win])
    assert page.result.answers.isHidden()
    duel.press("What did I miss?")
    duel.drain()
    lines = page.result.answers.text().splitlines()
    assert all(fragment in line for fragment, line in zip(missed, lines, strict=True))
    duel.press("9 March 2027: not played")
    page.state.open(MARCH_10.date())
    assert page.result.answers.isHidden()


def test_a_past_day_can_be_played_but_mends_no_streak(duel):
    for back in (0, 2):
        then = MARCH_10 - timedelta(back)
        log_of(duel).save(Day(then.date(), then, (True,) * 5, True))
    page = duel.go(Place.DAILY)
    assert page.result.isVisible()
    assert duel.window.navigation.buttons[Place.DAILY].text() == "Daily"
    duel.press("9 March 2027: not played")
    play_day(duel, page, [False] * 5)
    assert page.result.streak.text() == "Streak: 1 day"
    assert [c.date.day for c in page.month.cells if c.isVisible() and c.isEnabled()][-1] == 10


def finish(driver, *days_back):
    for then in (MARCH_10 - timedelta(back) for back in days_back):
        log_of(driver).save(Day(then.date(), then, (True,) * 5, True))


@pytest.mark.parametrize("played_before", [False, True])
def test_setting_the_clock_back_fills_no_gap_in_a_streak(duel, clock, played_before):
    finish(duel, 0, 2)
    if played_before:
        log_of(duel).save(Day(date(2027, 3, 9), MARCH_10, (True,) * 5, True))
    clock(MARCH_10 - timedelta(1))
    page = duel.go(Place.DAILY)
    play_day(duel, page, [] if played_before else [False] * 5)
    clock(MARCH_10)
    assert (page.state.day.finished, page.state.streaks()) == (True, (1, 1))


def test_the_page_turns_to_the_new_day_at_midnight(duel, clock):
    finish(duel, 0)
    page = duel.go(Place.DAILY)
    clock(MARCH_10 + timedelta(hours=1))
    duel.parts.daily_mark.check()
    assert page.date.text() == "11 March 2027"


def test_a_half_played_day_is_called_yesterdays_and_keeps_the_streak_open(duel, clock):
    finish(duel, 1)
    play_day(duel, page := duel.go(Place.DAILY), [False, False])
    duel.go(Place.PLAY)
    clock(MARCH_10 + timedelta(hours=1))
    duel.go(Place.DAILY)
    assert "yesterday's" in page.progress.text()
    assert page.streak.text() == "Streak: 1 day"
    duel.press("Play today's")
    assert page.date.text() == "11 March 2027"


def test_a_past_days_result_is_copied_with_that_days_streak(duel):
    finish(duel, 0, 1, 2)
    duel.go(Place.DAILY).state.open(date(2027, 3, 8))
    duel.press("Copy result")
    assert QGuiApplication.clipboard().text().endswith("Streak: 1 day")


def test_progress_survives_closing_and_a_miss_cannot_be_taken_back(launch):
    driver = launch(pause_ms=60_000)
    log_of(driver).save(Day(MARCH_10.date(), MARCH_10, (True,) * 3))
    page = driver.go(Place.DAILY)
    ready(page.practice)
    assert not page.practice.hint.isVisible()
    page.practice.state.play(choose(page.practice.state, win=False))
    driver.drain()
    driver.close()
    page = launch().go(Place.DAILY)
    assert (page.state.day.results, page.state.number) == ((True, True, True, False), 4)


def test_a_half_played_position_is_taken_up_again(launch):
    driver = launch()
    page = driver.go(Place.DAILY)
    view = page.practice
    while True:
        ready(view)
        make(driver, view, choose(view.state, win=True))
        if view.state.stage is Stage.ASKING:
            break
        click(view.onward)
        if page.state.over:
            page.state.open(page.state.day.date - timedelta(1))
    position, day = view.state.round, page.state.day.date
    driver.close()
    page = launch().go(Place.DAILY)
    page.state.open(day)
    ready(page.practice)
    assert page.practice.state.round == position


def test_each_player_has_the_same_positions_whatever_their_own_words(duel):
    page = duel.go(Place.DAILY)
    ready(page.practice)
    first = page.practice.state.round
    attempt(duel, page.practice, win=True)
    store = duel.parts.store
    other = store.add_player("Bob")
    store.update_player(replace(other, family=True))
    store.list_word(f"{first.fragment}zz", blocked=False)
    duel.parts.players.switch(other.id)
    page = duel.go(Place.DAILY)
    ready(page.practice)
    assert (page.practice.state.round, page.state.day.results) == (first, ())


def test_a_question_is_not_lost_to_a_stray_enter(duel):
    page = duel.go(Place.DAILY)
    view = page.practice
    ready(view)
    while not view.state.question:
        play_day(duel, page, [False])
        ready(view)
    duel.keys(Qt.Key.Key_Return)
    duel.drain()
    assert view.state.stage is Stage.ASKING
    real = view.state.referee.word_for(view.state.round.fragment)
    make(duel, view, Answer(real) if real else Concede())
    assert view.area.headline.text() == "Solved!"


def test_a_good_result_is_met_with_a_smile_and_the_calendar_stays_put_on_leaving_it(duel):
    duel.resize(940, 600)
    log_of(duel).save(Day(MARCH_10.date(), MARCH_10, (True,) * 5, True))
    page = duel.go(Place.DAILY)
    assert page.result.face.mood is Mood.CALM
    place = page.month.geometry()
    duel.press("9 March 2027: not played")
    ready(page.practice)
    assert page.month.geometry() == place


def test_the_fourth_asks_for_every_winning_letter_and_remembers_those_found(launch):
    driver = launch()
    log_of(driver).save(Day(MARCH_10.date(), MARCH_10, (True,) * 3))
    view = driver.go(Place.DAILY).practice
    ready(view)
    assert view.area.headline.text() == "Find every winning letter"
    first, fragment = choose(view.state, win=True), view.state.round.fragment
    make(driver, view, first)
    make(driver, view, first)
    assert view.area.detail.text() == "You have found that one. Look for another."
    driver.close()
    driver = launch()
    page = driver.go(Place.DAILY)
    ready(page.practice)
    assert page.practice.state.round.fragment == fragment
    assert page.practice.area.detail.text().endswith(f": {first.letter.upper()}.")
    attempt(driver, page.practice, win=True)
    assert page.state.day.results == (True,) * 4


@pytest.mark.parametrize("win", [True, False])
def test_the_fifth_is_a_called_round_of_twin_ghost(duel, win):
    log_of(duel).save(Day(MARCH_10.date(), MARCH_10, (True,) * 4))
    page = duel.go(Place.DAILY)
    ready(page.practice)
    assert page.practice.area.call.isVisible()
    assert len(page.practice.area.boards.shown) == 2
    attempt(duel, page.practice, win)
    assert page.state.day.results == (True,) * 4 + (win,)


def test_a_day_that_an_earlier_release_left_in_another_position_goes_on(duel):
    page = duel.go(Place.DAILY)
    ready(page.practice)
    log_of(duel).save(
        Day(MARCH_10.date(), MARCH_10, (True,) * 4, position=page.practice.state.round)
    )
    page.state.open(MARCH_10.date())
    ready(page.practice)
    assert (page.state.day.results, page.practice.state.round.awaits_call) == ((True,) * 4, True)
