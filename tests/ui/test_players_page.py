import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from ghost_desktop.game.setup import Seat
from ghost_desktop.lexicon.lists.importing import import_list
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.ui.shell.player_switch import PlayerSwitch
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.forms import TickBox
from tests.support import PEOPLE
from tools.driver import button, click, spin


@pytest.fixture
def page(duel):
    return duel.go(Place.PLAYERS)


def add(driver, page, name):
    page.new_name.setFocus()
    driver.keys(name)
    driver.keys(Qt.Key.Key_Return)
    spin()


def test_the_first_player_types_a_name_which_the_match_takes_up(duel, page):
    duel.keys("Zoe")
    duel.press("Mint tiles for You")
    assert duel.match.seats[0] == Seat("Zoe", player=1, colour=2)
    duel.keys("y")
    duel.press("Back")
    assert duel.match.seats[0].name == "Zoey"


def test_a_name_that_is_taken_is_refused_and_put_back(duel, page):
    add(duel, page, "Ann")
    add(duel, page, "ann")
    assert (page.new_name.text(), "already" in page.message.text()) == ("ann", True)
    page.rows[2].name.setFocus()
    page.rows[2].name.selectAll()
    duel.keys("you\r")
    assert (page.rows[2].name.text(), "already" in page.message.text()) == ("Ann", True)
    assert [player.name for player in duel.parts.players.all] == ["", "Ann"]


def test_family_words_is_each_players_own(duel, page):
    add(duel, page, "Kid")
    button(page, "Family words for Kid").toggle()
    assert not duel.match.planned.words.family
    duel.press("Play as Kid")
    assert duel.match.planned.words.family


def test_removal_waits_for_a_confirmation(duel):
    duel.spell("h")
    mine, page = duel.match, duel.go(Place.PLAYERS)
    add(duel, page, "<b>Ann")
    duel.press("Play as <b>Ann")
    for answer, left in (("Keep", 2), ("Remove", 1)):
        duel.press("Remove <b>Ann")
        box = duel.screen(QMessageBox)
        assert box.textFormat() == Qt.TextFormat.PlainText
        click(button(box, answer))
        spin()
        assert len(duel.parts.players.all) == len(page.rows) == left
    assert duel.match == mine


def test_one_click_switches_to_a_player_and_their_own_match(duel):
    duel.spell("h")
    mine = duel.match
    ann = duel.parts.players.add("Ann")
    duel.press("Switch to Ann")
    assert (duel.match.seats[0], duel.match.round.moves) == (ann.seat, ())
    duel.press("Switch to You")
    assert duel.match == mine
    duel.press("Players")
    assert duel.parts.navigator.place is Place.PLAYERS


def test_the_switch_stays_narrow_and_always_shows_who_is_playing(duel):
    for number in range(8):
        last = duel.parts.players.add(f"{number}" + "W" * 19)
    duel.parts.players.switch(last.id)
    switch = duel.screen(PlayerSwitch)
    assert switch.sizeHint().width() <= scaled(190)
    assert last.name in button(switch, "Players").accessibleDescription()


def test_typing_after_a_switch_renames_nobody(duel, page):
    add(duel, page, "Ann")
    page.rows[1].name.setFocus()
    duel.keys("Zoe")
    duel.press("Play as Ann")
    duel.keys("x")
    duel.press("Back")
    assert [player.name for player in duel.parts.players.all] == ["Zoe", "Ann"]


def test_a_refusal_shows_above_the_list_and_is_gone_on_the_next_visit(duel, page):
    add(duel, page, "you")
    assert "already" in page.message.text()
    assert page.message.y() < page.rows[1].mapTo(page, page.rows[1].rect().topLeft()).y()
    duel.press("Back")
    assert duel.go(Place.PLAYERS).new_name.text() == ""


def test_family_words_says_when_it_does_not_cover_the_language_in_play(duel, word_file):
    import_list(word_file("fenêtre maison"), ReadOptions(language="fr"), "Français")
    duel.start(PEOPLE, words="Français")
    page = duel.go(Place.PLAYERS)
    page.rows[1].findChild(TickBox).click()
    assert "does not cover the language" in page.message.text()


def test_the_current_player_can_be_removed_whatever_pages_have_been_open(duel):
    players = duel.parts.players
    for place in Place:
        duel.go(place)
    bea = players.add("Bea")
    players.remove(players.current.id)
    duel.drain()
    assert players.all == (bea,)
