"""Looking up an open position by any road is help, and is warned of first."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Seat, Words
from ghost_desktop.ui.state.navigator import Place, Request
from ghost_desktop.ui.state.stakes import Lookup
from tests.support import PEOPLE
from tools.tour.training import attempt, ready


def enter_room(driver):
    driver.parts.lobby.start(room_setup(Game.GHOST, 1, driver.parts.players.current.seat))
    driver.settle()


def type_into_the_explorer(driver, fragment):
    """Return how many warnings were accepted on the way."""
    driver.go(Place.EXPLORER).state.clear()
    warnings = 0
    for letter in fragment:
        driver.drain()
        driver.keys(letter)
        warnings += driver.reply()
    return warnings


@pytest.mark.parametrize("told", ["tip", "pho", "tips", "ti", "t", "", "top", "tin", "stip"])
def test_only_a_board_its_lines_and_the_move_before_it_give_it_away(told):
    gives_away = told in ("tip", "pho", "tips", "ti")
    position = Round(room_setup(Game.TWIN, 1, Seat(player=1)), (0, 1), deal="pho tip")
    assert Lookup(Words("everyday"), [told], every_move=True).gives_away(position) == gives_away


def test_escape_backs_out_of_the_explorer_at_no_cost(duel):
    enter_room(duel)
    duel.shortcut("Ctrl+E")
    assert duel.window.page.state.found is None
    duel.keys(Qt.Key.Key_Escape)
    duel.drain()
    assert (duel.parts.navigator.place, duel.match.round.assisted) == (Place.PLAY, False)


def test_another_players_round_is_open_too(duel):
    enter_room(duel)
    deal = duel.match.round.deal
    duel.parts.players.switch(duel.parts.players.add("Bob").id)
    assert type_into_the_explorer(duel, deal) == 1
    duel.parts.players.switch(1)
    assert duel.match.round.assisted


def test_a_position_of_the_daily_that_was_looked_up_is_missed_even_after_a_restart(launch):
    driver = launch()
    view = driver.go(Place.DAILY).practice
    ready(view)
    assert type_into_the_explorer(driver, view.state.round.fragment) == 1
    driver.close()
    driver = launch()
    page = driver.go(Place.DAILY)
    attempt(driver, page.practice, win=True)
    assert page.state.day.results == (False,)


def test_a_puzzle_that_was_looked_up_is_missed(duel):
    page = duel.go(Place.TRAIN)
    page.cards[1].button.click()
    ready(view := page.view.practice)
    assert type_into_the_explorer(duel, view.state.round.fragment) == 1
    duel.go(Place.TRAIN)
    attempt(duel, view, win=True)
    assert (view.state.won, page.view.drill.solved()) == (True, 0)


def test_switching_player_leaves_the_last_ones_review(duel):
    duel.spell("g")
    duel.go(Place.REVIEW, duel.match.round)
    duel.parts.players.switch(duel.parts.players.add("Bob").id)
    assert duel.parts.navigator.place is Place.PLAY


def test_a_round_is_announced_while_the_word_bank_is_open(duel, word_file, monkeypatch):
    duel.start(PEOPLE, words=str(word_file("apple banana cherry grape")))
    duel.press("Word bank")
    duel.shortcut("Ctrl+G")
    said = []
    monkeypatch.setattr("ghost_desktop.ui.pages.play.page.announce", lambda _, t: said.append(t))
    duel.game.next_round()
    assert duel.match.round.assisted
    assert any(text.startswith("Round 2.") for text in said)


@pytest.mark.parametrize("ladder", [True, False])
def test_a_new_match_asks_before_it_costs_a_rated_round(duel, ladder):
    setup = room_setup(Game.GHOST, 1, duel.parts.players.current.seat)
    duel.parts.lobby.start(replace(setup, terms=replace(setup.terms, ladder=ladder)))
    duel.settle()
    duel.call()
    called = duel.match
    duel.shortcut("Ctrl+N")
    asked = QApplication.activeModalWidget().text()
    assert "count as lost" in asked
    assert ("unfinished match in room 1" in asked) == ladder
    duel.reply("Go back")
    assert duel.match == called
    duel.shortcut("Ctrl+N")
    duel.reply("Give it up")
    assert duel.match.id != called.id


def test_a_ladder_match_is_left_freely_but_its_room_is_not_taken_unasked(duel):
    enter_room(duel)
    duel.call()
    duel.parts.lobby.play_with("everyday")
    assert not duel.match.planned.terms.ladder
    enter_room(duel)
    assert duel.reply("Go back")
    assert not duel.match.planned.terms.ladder


@pytest.mark.parametrize("side", ["added", "blocked"])
def test_my_words_neither_tells_what_is_a_word_nor_reaches_a_contest(duel, side):
    enter_room(duel)
    page = duel.go(Place.WORDS, Request.MY_WORDS)
    field, answers = getattr(page.mine, side).field, set()
    for word in ("ghost", "ghosq"):
        field.setText(word)
        field.returnPressed.emit()
        answers.add(page.message.text().replace(word, ""))
    assert len(answers) == 1
    ready(daily := duel.go(Place.DAILY).practice)
    for round_ in (duel.match.round, daily.state.round):
        assert (round_.setup.words.added, round_.setup.words.blocked) == ((), ())
