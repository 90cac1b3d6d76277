from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from ghost_desktop.game.doors import Door
from ghost_desktop.game.moves import Call, Concede, Extend
from ghost_desktop.game.night import GHOST, Charm, Night, Room, Stage, room_round
from ghost_desktop.game.night_code import new_code
from ghost_desktop.game.round import Outcome, Reason
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.storage import earned
from ghost_desktop.storage.night_log import NightLog
from ghost_desktop.ui.pages.night import wording
from ghost_desktop.ui.state.navigator import Place
from tools.driver import click, wait_until
from tools.tour.night import best_move, play_room, settle

CODE = new_code(EVERYDAY, Random(1))
PLAIN = Door(Rules(min_length=5), tenths=11, deals=("gra", "st", "pl"))


def log_of(driver):
    return NightLog(driver.parts.store.database, driver.parts.players.current.id)


def at_the_doors(driver, door=PLAIN, charms=()):
    """The page, on a saved night whose every door is this one."""
    log_of(driver).begin(Night(CODE, ((door, door),) * 10, charms=charms))
    return driver.go(Place.NIGHT)


def press(driver, keys):
    driver.keys(keys)
    settle(driver.parts.night)


def test_a_night_is_played_by_keys_and_ends_on_a_summary_and_the_shelf(duel):
    duel.shortcut("Ctrl+6")
    page, state = duel.window.page, duel.parts.night
    assert page.accessibleName() == "Night"
    press(duel, Qt.Key.Key_Return)
    doors = state.night.next_doors
    press(duel, "2")
    assert state.night.room.door == doors[1]
    while state.night.room.points is None:
        state.play(best_move(state))
        settle(state)
    won = state.night.room
    wait_until(lambda: page.room.tally.total.text().endswith(f"= {won.score} points"))
    assert page.room.tally.lines[0].text() == "+50   Won in room 1"
    press(duel, Qt.Key.Key_Return)
    press(duel, Qt.Key.Key_Return)
    assert state.night.stage is Stage.CHARMS
    press(duel, "1")
    assert page.strip.charms[state.night.charms[0]].isVisible()
    while state.night.goes_on:
        play_room(state, win=False)
    click(page.room.onward)
    assert page.summary.title.text() == "The last candle is out"
    assert page.summary.note.text() == "This is your best night yet."
    assert earned.rating(duel.parts.store, Game.GHOST).rounds == 0

    lines = page.summary.rounds.lines
    assert (lines[0][0], lines[1][0]) == ("✓", "✗")
    assert ["Best room" in line for line in lines[:2]] == [True, False]
    assert page.summary.rounds.currentRow() == 0
    duel.press("Review")
    assert duel.parts.navigator.place is Place.REVIEW
    duel.go(Place.PROGRESS)
    duel.press("Shelf")
    duel.press("See the night")
    assert page.summary.isVisible()
    assert page.summary.night == state.night
    assert log_of(duel).shelf(EVERYDAY).longest == [won.word] * bool(won.word)


def test_a_pasted_result_gives_a_friend_the_same_doors_and_a_replay_is_practice(duel):
    page, state = duel.go(Place.NIGHT), duel.parts.night
    duel.press("Light the candles")
    play_room(state)
    state.leave_room()
    duel.press("End the night")
    duel.reply("End it")
    first = state.night
    duel.press("Copy result")
    assert QGuiApplication.clipboard().text() == (
        f"Ghost night {first.code}\n🟩{'⬛' * 9}\n⭐ {first.score}"
    )
    duel.press("A friend's night")
    assert page.focusWidget() is page.gate.code
    duel.press("Paste")
    assert "stays off the shelf" in page.stairs.detail.text()
    assert page.strip.note.text() == f"practice  ·  {first.score} to beat"
    play_room(state)
    play_room(state)
    state.leave_room()
    state.give_up()
    assert state.night.rooms[0] == first.rooms[0]
    assert [night.score for night in log_of(duel).shelf(EVERYDAY).nights] == [first.score]

    duel.parts.players.switch(duel.parts.players.add("Bob").id)
    duel.press("Paste")
    settle(state)
    assert (state.night.practice, state.night.doors) == (False, first.doors[:1])


def test_a_room_waits_through_a_restart_and_another_player(launch):
    driver = launch()
    at_the_doors(driver, charms=(Charm.CHALK,))
    press(driver, "1")
    press(driver, "1")
    driver.press("Chalk")
    driver.drain()
    night = driver.parts.night.night
    driver.close()

    driver = launch()
    page, players = driver.go(Place.NIGHT), driver.parts.players
    owner = players.current.id
    players.switch(players.add("Bob").id)
    assert page.gate.isVisible()
    players.switch(owner)
    settle(page.state)
    assert page.state.night == night
    crossed = [letter for letter, key in page.room.area.keyboard.buttons.items() if key.crossed]
    assert crossed == sorted(move.letter for move in night.room.chalked)
    assert len(crossed) == 2
    players.remove(owner)
    assert driver.parts.store.database.read("SELECT * FROM nights").fetchall() == []


@pytest.mark.parametrize("clocks", [True, False])
def test_taking_the_clocks_out_changes_nothing_else(duel, clocks):
    page = at_the_doors(duel, replace(PLAIN, clock=10))
    if not clocks:
        page.state.set_clocks(False)
    page.state.choose(0)
    settle(page.state)
    for _ in range(100):
        page.state.clock.tick(300)
    room = page.state.night.room
    assert (room.round.outcome and room.round.outcome.reason) == (Reason.TIME if clocks else None)
    assert (room.tenths, room.round.deal) == (11, "gra")


def test_looking_up_the_open_room_is_warned_of_and_makes_it_practice(duel):
    page = at_the_doors(duel)
    press(duel, "1")
    duel.shortcut("Ctrl+I")
    assert page.room.area.detail.text() == "Charms are a night's only help."
    duel.go(Place.EXPLORER, page.state.match.round)
    assert duel.reply("Go back")
    assert not log_of(duel).latest().practice
    duel.go(Place.EXPLORER, page.state.match.round)
    assert duel.reply()
    assert log_of(duel).latest().practice


def test_a_word_that_only_complete_has_costs_no_candle(duel):
    state = at_the_doors(duel, Door(Rules(bluffs=False), deals=("zy", "st"))).state
    press(duel, "1")
    state.play(Call(first=True))
    assert state.referee.word_for("zyz") is None
    state.play(Extend("zyz"))
    assert (state.night.candles, state.match.round.deal) == (3, "st")


def test_a_damaged_night_gives_way_to_the_gate(duel):
    log_of(duel).begin(Night(CODE))
    duel.parts.store.database.write(("UPDATE nights SET record = ?", ('{"code": "x"}',)))
    assert duel.go(Place.NIGHT).gate.isVisible()


@pytest.mark.parametrize("charms", [(), (Charm.HOURGLASS,)])
def test_the_call_is_judged_unless_the_round_can_be_reopened(duel, charms):
    page, state = at_the_doors(duel, charms=charms), duel.parts.night
    press(duel, "1")
    for move in (Call(first=True), Concede()):
        state.play(move)
        settle(state)
    duel.drain()
    assert (" call" in page.room.area.detail.text()) == (not charms)


def test_the_shelf_takes_every_word_of_a_night(duel):
    def finished(word, rank):
        round_ = room_round(PLAIN, 1, Words(EVERYDAY))
        outcome = Outcome(GHOST, Reason.WORD, word=word)
        return Room(PLAIN, replace(round_, outcome=outcome), (), left=True, rank=rank)

    log = log_of(duel)
    for words in ({"equipment": 10, "horde": 90, "marble": 20}, {"horde": 90, "grizzly": 30}):
        night = Night(CODE, ((PLAIN, PLAIN),) * 10, tuple(map(finished, words, words.values())))
        log.begin(night)
        log.save(night)
    assert log.shelf(EVERYDAY).longest == ["equipment", "grizzly", "marble", "horde"]
    assert log.shelf(EVERYDAY).rarest == ["horde", "grizzly", "marble", "equipment"]


def test_the_chalk_names_the_end(duel):
    door = Door(Rules(Variant.SUPERGHOST), deals=("saste",))
    page = at_the_doors(duel, door, (Charm.CHALK,))
    press(duel, "1")
    press(duel, "1")
    duel.press("Chalk")
    duel.drain()
    assert "Chalk: I at the start loses." in page.room.area.detail.text()
    assert wording.charm_news(log_of(duel).latest().room) == page.room.area.detail.text()


def test_the_coin_and_the_matchstick_say_what_they_did(duel):
    page = at_the_doors(duel, charms=(Charm.COIN, Charm.MATCH))
    press(duel, "1")
    duel.press("Coin")
    assert page.room.area.detail.text() == "The coin doubles this room's points."
    page.state.play(Concede())
    settle(page.state)
    assert "(Coin)" in wording.sum_line(page.state.night.room)
    assert page.room.area.headline.text() == "A candle goes out"
    duel.press("Matchstick")
    assert page.room.area.headline.text() == "One out, one relit"


def test_after_a_restart_the_tab_is_marked_and_the_clock_waits(launch):
    driver = launch()
    assert driver.window.navigation.buttons[Place.NIGHT].text() == "Night"
    at_the_doors(driver, replace(PLAIN, clock=10))
    press(driver, "1")
    driver.close()

    driver = launch()
    assert driver.window.navigation.buttons[Place.NIGHT].text() == "Night •"
    state = driver.go(Place.NIGHT).state
    settle(state)
    left = state.clock.left
    for _ in range(5):
        state.clock.tick(300)
    assert state.clock.left == left
    for _ in range(15):
        state.clock.tick(300)
    assert state.clock.left < left


@pytest.mark.parametrize(("without", "named"), [("e", "E"), ("te", "E or T")])
def test_the_rooms_card_says_which_letters_are_boarded_up(duel, without, named):
    page = at_the_doors(duel, replace(PLAIN, rules=Rules(without=without)))
    press(duel, "1")
    assert page.room.rules.text() == f"Boarded up: Every word with {named} is out."
