from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.rating import Rating, match_me
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.widgets.forms import select
from tools.tour.progress import played


def test_the_game_is_chosen_without_the_details_and_outlasts_a_change_of_preset(duel):
    page = duel.go(Place.NEW_GAME)
    assert page.game.isVisible()
    select(page.game, Variant.SUPERGHOST.value)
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
