from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from ghost_desktop.engine.opponent.remarks import introduction
from ghost_desktop.engine.opponent.voices import farewell
from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.moves import Concede
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS
from ghost_desktop.ui.state.ladder import Ladder
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.widgets.confetti import Confetti
from tests.support import PEOPLE
from tools.driver import wait_until
from tools.tour.ladder import climb


def open_rooms(page):
    return [n for n, room in page.house.buttons.items() if room.room.is_open]


def chosen(page):
    (level,) = (n for n, room in page.house.buttons.items() if room.chosen)
    return level


def test_a_new_player_has_one_open_door_and_it_starts_a_short_dealt_match(duel):
    duel.press("Ladder")
    page = duel.window.page
    assert (open_rooms(page), page.total.text()) == ([1], "0 of 30 stars")
    assert page.card.scene.bubble.text() == introduction(1)
    assert "B-O-O" in page.card.terms.text()
    duel.press("Play Wisp")
    duel.settle()
    assert duel.window.page is duel.table
    setup = duel.match.round.setup
    assert (setup.duel_level, setup.terms.ladder, duel.match.planned.penalty(0)) == (1, True, "BOO")
    assert duel.match.round.awaits_call


def test_a_locked_room_introduces_its_ghost_and_says_how_to_get_in(duel):
    page = duel.go(Place.LADDER)
    before = duel.match
    duel.press("Room 5: Haunt")
    assert page.card.scene.bubble.text() == introduction(5)
    assert page.card.terms.text() == "Locked. Beat Spook to open this door."
    assert not page.card.play.isEnabled()
    duel.keys(Qt.Key.Key_Return)
    assert (duel.match, duel.window.page) == (before, page)


@pytest.mark.parametrize(
    ("losers", "assisted", "stars"),
    [("gpgg", False, 3), ("ppggg", False, 2), ("ggg", True, 1), ("ppggg", True, 1)],
)
def test_a_win_earns_its_stars_and_opens_the_next_door(duel, losers, assisted, stars):
    climb(duel, 1, losers, assisted=assisted)
    page = duel.go(Place.LADDER)
    assert (open_rooms(page), chosen(page)) == ([1, 2], 2)
    assert page.house.buttons[1].accessibleDescription() == f"{stars} of 3 stars."
    assert page.total.text() == f"{stars} of 30 stars"


def test_a_loss_opens_nothing_and_takes_no_star_away(duel):
    climb(duel, 1)
    climb(duel, 1, "ppp")
    climb(duel, 2, "ggppp")
    page = duel.go(Place.LADDER)
    assert (open_rooms(page), chosen(page), page.total.text()) == ([1, 2], 2, "3 of 30 stars")
    assert page.card.play.text() == "Play Whisper"


def test_each_game_and_each_player_has_a_ladder_of_their_own(duel):
    climb(duel, 1, game=Game.SUPERGHOST)
    page = duel.go(Place.LADDER)
    assert open_rooms(page) == [1, 2]
    duel.press("Superduperghost")
    assert open_rooms(page) == [1]
    duel.press("Superghost")
    first = duel.parts.players.current
    duel.parts.players.switch(duel.parts.store.add_player("Bea").id)
    assert (open_rooms(page), chosen(page)) == ([1], 1)
    duel.parts.players.switch(first.id)
    assert (open_rooms(page), chosen(page)) == ([1, 2], 2)


def test_the_third_room_leads_to_twin_ghost_until_it_has_been_played(duel):
    offer = duel.table.ending.offer
    for level in (1, 2):
        climb(duel, level)
    assert not offer.isVisible()
    climb(duel, 3)
    assert duel.go(Place.LADDER).twin.isVisible()
    duel.go(Place.PLAY)
    duel.press("Try Twin Ghost: two boards at once")
    duel.press("Play Wisp")
    duel.settle()
    assert duel.match.planned.rules == Game.TWIN.rules
    duel.press("Concede")
    page = duel.go(Place.LADDER)
    duel.press("Classic Ghost")
    assert not page.twin.isVisible()


def test_an_unfinished_match_waits_in_its_room_through_other_matches_and_a_restart(duel, launch):
    left = climb(duel, 1, "gpg")
    for _ in range(2):
        duel.start(PEOPLE)
        duel.spell("s")
    duel.close()
    again = launch()
    page = again.go(Place.LADDER)
    assert page.card.terms.text() == "Rounds won: you 2, Wisp 1."
    again.press("Continue")
    assert (again.match.id, len(again.match.rounds)) == (left.id, 3)
    assert again.window.page is again.table
    again.go(Place.LADDER)
    again.press("Start again")
    assert again.reply("Give it up")
    assert again.match.id != left.id
    assert again.go(Place.LADDER).card.play.text() == "Play Wisp"


def test_a_free_match_is_not_offered_in_a_room(duel):
    setup = room_setup(Game.GHOST, 1, duel.parts.players.current.seat)
    duel.start(setup.seats, terms=replace(setup.terms, ladder=False))
    duel.game.play(Concede())
    assert duel.go(Place.LADDER).card.play.text() == "Play Wisp"


def test_the_keyboard_and_a_screen_reader_reach_every_room(duel):
    climb(duel, 1)
    page = duel.go(Place.LADDER)
    visited = []
    arrows = {"<": Qt.Key.Key_Left, ">": Qt.Key.Key_Right, "^": Qt.Key.Key_Up}
    for arrow in "<<>>^<<^>^>^":
        duel.keys(arrows[arrow])
        visited.append(chosen(page))
    assert visited == [1, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 10]
    room = QAccessible.queryAccessibleInterface(page.house.buttons[2])
    assert room.role() == QAccessible.Role.Button
    room.actionInterface().doAction("Press")
    wait_until(lambda: chosen(page) == 2)
    duel.keys(Qt.Key.Key_Return)
    assert duel.match.round.setup.duel_level == 2


def test_the_page_is_found_as_it_was_left(duel):
    climb(duel, 1)
    duel.go(Place.LADDER)
    duel.press("Room 7: Spectre")
    duel.go(Place.HELP)
    assert chosen(duel.go(Place.LADDER)) == 7


def test_a_room_is_drawn_again_when_its_door_has_opened(duel):
    def picture():
        page = duel.go(Place.LADDER)
        duel.press("Room 9: Wraith")
        page.grab()
        wait_until(lambda: not page.renderer.busy)
        return page.house.buttons[2].grab().toImage()

    duel.prefer(reduced_motion=True)
    locked = picture()
    assert picture() == locked
    climb(duel, 1)
    assert picture() != locked


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_top_room_ends_in_a_morning_that_can_be_seen_again(duel, reduced_motion):
    duel.prefer(reduced_motion=reduced_motion)
    for level in LEVELS:
        climb(duel, level)
    page = duel.go(Place.LADDER)
    assert page.ending.headline.text() == "You have climbed the Classic Ghost ladder!"
    assert bool(page.findChildren(Confetti)) != reduced_motion
    assert farewell(10) in page.ending.morning.line.text()
    duel.press("Hear Wisp")
    assert farewell(1) in page.ending.morning.line.text()
    duel.press("Back to the house")
    assert page.house.dawn
    assert page.total.text() == "30 of 30 stars"
    duel.go(Place.HELP)
    assert duel.go(Place.LADDER).house.isVisible()
    duel.press("The ending")
    duel.press("Climb the Twin Ghost ladder")
    assert (open_rooms(page), page.house.dawn, page.house.isVisible()) == ([1], False, True)


def test_each_ladder_says_how_its_game_is_played(duel):
    page = duel.go(Place.LADDER)
    assert page.rule.text().endswith("a word that starts with the letters.")
    duel.press("Superghost")
    assert page.rule.text() == (
        "Add one letter at either end. Head for a word that contains the letters."
    )


def test_the_ladder_opens_on_the_only_game_that_has_been_played(launch):
    driver = launch()
    driver.parts.lobby.start(room_setup(Game.TWIN, 1, driver.parts.players.current.seat))
    driver.settle()
    driver.call()
    driver.press("Concede")
    driver.start(PEOPLE)
    assert Ladder(driver.parts).game is Game.TWIN
