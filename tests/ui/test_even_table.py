from dataclasses import replace

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.game.setup import Seat
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.widgets.forms import select
from tools.tour.household import lose_every_round

UNEVEN = (Seat("Ann", hints=False), Seat("Bob"))


def test_each_seat_keeps_its_own_lives_and_hints_through_a_restart(duel, launch):
    page = duel.go(Place.NEW_GAME)
    duel.press("Pass and play")
    mine, theirs = page.seats.rows[:2]
    select(mine.lives, 1)
    select(theirs.lives, 7)
    mine.hints.click()
    duel.press("Start")
    duel.close()
    again = launch()
    again.settle()
    told = [card.accessibleDescription() for card in again.table.scoreboard.cards[:2]]
    assert told == ["1 life", "7 lives, May take hints"]
    assert again.match.match_point
    again.shortcut("Ctrl+I")
    assert again.area.detail.text() == "You are playing this match without hints."
    assert not (again.table.hint.isEnabled() or again.match.round.assisted)
    again.spell("g")
    again.press("Hint")
    again.drain()
    assert again.game.hint
    again.spell("host")
    assert again.match.winner == 1


def test_only_a_seat_with_hints_can_have_its_move_undone(duel):
    duel.start(UNEVEN)
    duel.spell("g")
    duel.shortcut("Ctrl+Z")
    assert (duel.match.round.fragment, duel.table.undo.isEnabled()) == ("g", False)
    duel.spell("h")
    duel.press("Undo")
    assert duel.match.round.fragment == "g"


@pytest.mark.parametrize("place", [Place.EXPLORER, Place.REVIEW])
def test_the_board_cannot_be_looked_up_on_the_turn_of_a_seat_without_hints(duel, place):
    duel.start(UNEVEN)
    duel.spell("g")
    assert duel.go(place, duel.match.round) is not duel.table
    duel.go(Place.PLAY)
    duel.spell("h")
    assert duel.go(place, duel.match.round) is duel.table
    assert duel.parts.news.notice.text == "That would be a hint, and the player to move has none."
    assert duel.go(Place.EXPLORER).state.position.fragment == ""


def test_a_handicap_is_left_behind_when_one_person_remains(duel):
    duel.start((replace(duel.parts.players.current.seat, lives=2, hints=False), Seat("Robin")))
    page = duel.go(Place.NEW_GAME)
    kind = page.seats.rows[1].kind
    kind.setCurrentIndex(kind.count() - 1)
    duel.press("Start")
    assert [(seat.lives, seat.hints) for seat in duel.match.seats] == [(0, True)] * 2


@pytest.mark.parametrize(("loser", "lives"), [(1, [1, 5]), (0, [5, 1])])
def test_a_one_sided_record_suggests_fewer_lives_for_its_leader(duel, loser, lives):
    seats = (duel.parts.players.current.seat, Seat("Robin"))
    lose_every_round(duel, seats, loser)
    page = duel.go(Place.NEW_GAME)
    assert page.record.text().endswith(" 0. Play with lives at 1 to 5?")
    duel.press("Even it out")
    assert not page.even.isVisible()
    duel.press("Start")
    assert [duel.match.planned.lives(seat) for seat in (0, 1)] == lives
    lose_every_round(duel, seats, 1 - loser)
    assert not duel.go(Place.NEW_GAME).even.isVisible()


def test_too_many_lives_are_refused():
    with pytest.raises(GhostError, match="1 to 7 lives, not 8"):
        Seat(lives=8)
