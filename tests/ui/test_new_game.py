import pytest

from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.rating import Rating, match_me
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.standing import is_rated
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.state.navigator import Place, Request
from ghost_desktop.ui.widgets.forms import select
from tools.tour.progress import played


def test_the_game_is_chosen_without_the_details_and_outlasts_a_change_of_preset(duel):
    page = duel.go(Place.NEW_GAME)
    assert page.game.isVisible()
    select(page.game, Game.SUPERGHOST.value)
    assert page.game_rule.text() == Variant.SUPERGHOST.summary
    duel.press("Optimal Ghost")
    assert page.game.currentData() == Variant.GHOST.value
    duel.press("Pass and play")
    select(page.game, Variant.SUPERDUPERGHOST.value)
    duel.press("Against the ghost")
    duel.press("Start")
    assert duel.match.planned.rules.variant is Variant.SUPERDUPERGHOST


def test_match_me_goes_by_the_rating_in_the_game_that_is_chosen(duel):
    duel.game.take_up(played(room_setup(Variant.GHOST, 9, duel.parts.players.current.seat), "1111"))
    page = duel.go(Place.NEW_GAME)
    duel.press("Match me")
    newcomers = match_me(Rating(), Variant.SUPERGHOST)
    assert page.level.value() > newcomers
    select(page.game, Variant.SUPERGHOST.value)
    duel.press("Start")
    assert duel.match.planned.duel_level == newcomers


def test_twin_ghost_is_dealt_called_and_rated(duel):
    page = duel.go(Place.NEW_GAME)
    select(page.game, Game.TWIN.value)
    duel.press("Start")
    duel.settle()
    assert duel.match.planned.rules == Game.TWIN.rules
    assert duel.match.round.awaits_call
    assert is_rated(duel.match.planned)
    assert duel.go(Place.NEW_GAME).game.currentData() == Game.TWIN.value


@pytest.mark.parametrize(("game", "boards"), [(Game.GHOST, 3), (Game.SUPERGHOST, 2)])
def test_the_number_of_boards_combines_with_the_game(duel, game, boards):
    page = duel.go(Place.NEW_GAME, Request.DETAILS)
    select(page.rules.game, game.value)
    select(page.rules.boards, boards)
    assert page.rules.dealt.isChecked()
    duel.press("Pass and play")
    duel.press("Start")
    assert duel.match.planned.rules == Rules(game.rules.variant, boards=boards)


def test_several_boards_for_three_players_are_explained(duel):
    page = duel.go(Place.NEW_GAME, Request.DETAILS)
    select(page.rules.boards, 2)
    duel.press("Add a player")
    duel.press("Start")
    assert page.isVisible()
    assert page.message.text().startswith("Several boards are for two players.")
    select(page.rules.boards, 1)
    duel.press("Start")
    assert len(duel.match.seats) == 3
    assert not duel.match.planned.terms.dealt


def test_a_preset_changes_only_what_it_is_about(duel):
    rules = duel.go(Place.NEW_GAME, Request.DETAILS).rules
    for box, value in (
        (rules.dictionary, "complete"),
        (rules.min_length, 5),
        (rules.lives, 3),
        (rules.opener, 1),
    ):
        select(box, value)
    rules.vouching.click()
    chosen = rules.choices
    duel.press("Pass and play")
    assert (rules.choices, rules.opener.currentData()) == (chosen, 1)
    duel.press("Match me")
    assert rules.choices == chosen._replace(words="everyday", min_length=4, dealt=True)
    duel.press("Optimal Ghost")
    duel.press("Against the ghost")
    assert rules.choices == chosen


def test_the_page_follows_a_switch_of_player(duel):
    bob = duel.parts.players.add("Bob")
    duel.go(Place.NEW_GAME)
    duel.press("Match me")
    duel.parts.players.switch(bob.id)
    duel.press("Start")
    assert duel.match.seats[0].player == bob.id


def test_the_last_list_chosen_outlasts_the_ladder_and_a_restart(duel, launch):
    duel.parts.lobby.play_with("complete")
    duel.parts.lobby.start(room_setup(Game.GHOST, 1, duel.parts.players.current.seat))
    duel.settle()
    duel.close()
    assert launch().go(Place.NEW_GAME).rules.choices.words == "complete"
