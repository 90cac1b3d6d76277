from dataclasses import replace

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import OutOfTurn
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill, Terms
from tests.support import play, referee_of, setup_of

REFEREE = referee_of("ghost")
THREE = (Seat("Ann"), Seat("Mist", Skill()), Seat("Moth", Skill()))


def lose(match, seat):
    """Play a round that this seat concedes."""
    while match.round.to_move != seat:
        match = play(match, REFEREE, match.round.fragment + "x")
    return play(match, REFEREE, "!")


def test_five_lost_rounds_end_a_match_of_two():
    match = lose(Match.start(setup_of(REFEREE)), 0)
    for _ in range(4):
        assert match.winner is None
        match = lose(match.next_round(), 0)
    assert (match.losses(0), match.losses(1), match.winner) == (5, 0, 1)
    with pytest.raises(OutOfTurn):
        match.next_round()


def test_the_opener_moves_on_by_one_and_skips_whoever_is_out():
    match = Match.start(setup_of(REFEREE, THREE), opener=1)
    for loser in (0, 0, 0, 0, 0, 1, 1):
        match = lose(match, loser).next_round()
    assert [round_.order[0] for round_ in match.rounds] == [1, 2, 0, 1, 2, 1, 2, 1]
    assert match.round.order == (1, 2)
    assert match.only_computers_left
    assert match.placings == (2, 1, 0)


def test_a_change_applies_at_once_only_while_the_fragment_is_empty():
    setup = setup_of(REFEREE)
    changed = replace(setup, rules=Rules(min_length=5))
    assert Match.start(setup).with_setup(changed).round.setup == changed
    waiting = play(Match.start(setup), REFEREE, "g").with_setup(changed)
    assert waiting.round.setup == setup
    assert waiting.undo().round.setup == changed
    assert play(waiting, REFEREE, "!").next_round().round.setup == changed
    assert waiting.with_setup(setup).upcoming is None


@pytest.mark.parametrize("count", [1, 7])
def test_a_match_seats_two_to_six(count):
    with pytest.raises(GhostError, match="2 to 6"):
        setup_of(REFEREE, (Seat("Ann"),) * count)


def test_a_deal_is_nobodys_move_and_the_first_move_alternates():
    referee = referee_of("hemlock hello")
    match = Match.start(replace(setup_of(referee), terms=Terms(dealt=True, lives=3))).dealt("hem")
    assert (match.round.fragment, match.round.can_challenge, match.round.place(0)) == (
        "hem",
        False,
        1,
    )
    match = play(match, referee, "heml hemlo hemloc hemlock")
    assert [tile.seat for tile in match.round.tiles()] == [None, None, None, 0, 1, 0, 1]
    following = match.next_round().round
    assert (following.awaits_deal, following.to_move) == (True, 1)


def test_a_deal_outlasts_a_new_level_but_not_new_rules():
    referee = referee_of("hemlock")
    setup = replace(setup_of(referee), terms=Terms(dealt=True))
    match = Match.start(setup).dealt("he")
    assert match.with_setup(replace(setup, seats=setup.seats[::-1])).round.deal == "he"
    assert match.with_setup(replace(setup, rules=Rules(min_length=5))).round.awaits_deal


def test_seats_get_distinct_names_and_colours():
    seats = (Seat(colour=3), Seat("Ann", colour=3), Seat(skill=Skill(2)), Seat(skill=Skill(2)))
    setup = setup_of(referee_of("hemlock"), seats)
    assert [setup.name(seat) for seat in range(4)] == ["You", "Ann", "Whisper", "Whisper 2"]
    assert setup.colours == (3, 0, 1, 2)
