"""The rating and the ladder's stars, as they derive from saved rounds."""

from contextlib import closing
from dataclasses import replace

import pytest

from ghost_desktop.game.ladder import room_setup, stars
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer
from ghost_desktop.game.rating import START, Rating, ghost_rating, match_me
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import LEVELS, Seat, Skill, Terms, Words
from ghost_desktop.game.standing import is_rated
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.earned import (
    best_stars,
    rating,
    rating_change,
    rating_curve,
    unfinished_matches,
)
from ghost_desktop.storage.history import entries
from ghost_desktop.storage.summary import rebuild_summaries
from tests.support import play, referee_of, store_in

REFEREE = referee_of("ghosts")
GHOST = Variant.GHOST


@pytest.fixture
def store(home):
    with closing(store_in(home)) as opened:
        yield opened


def room(store, level=3, **changes):
    return Match.start(replace(uncalled(room_setup(GHOST, level, store.player.seat)), **changes))


def uncalled(setup):
    return replace(setup, terms=replace(setup.terms, called=False))


def played(match, results):
    """W is a round that the person wins, L one that they lose, and w an assisted win."""
    for result in results:
        match = match.next_round() if match.round.outcome else match
        deal = " ".join("g" * match.round.setup.rules.boards)
        match = match.dealt(deal) if match.round.awaits_deal else match
        match = match.assisted() if result == "w" else match
        if match.round.to_move != (result != "L"):
            match = play(match, REFEREE, f"{match.round.fragment}h")
        match = play(match, REFEREE, "!")
    return match


def test_the_first_three_rooms_are_short_and_every_room_is_rated():
    setups = [room_setup(GHOST, level, Seat(player=1)) for level in LEVELS]
    assert [setup.terms.lives for setup in setups] == [3] * 3 + [5] * 7
    assert [setup.duel_level for setup in setups if is_rated(setup)] == list(LEVELS)


@pytest.mark.parametrize(
    ("results", "earned"),
    [
        ("WLWW", (True, True, True)),
        ("WLLWW", (True, True, False)),
        ("wWW", (True, False, False)),
        ("WW", (False, False, False)),
        ("WLLL", (False, False, False)),
    ],
)
def test_a_match_earns_its_stars(store, results, earned):
    store.save_match(match := played(room(store), results))
    assert stars(match) == best_stars(store, GHOST)[3] == earned


def test_no_star_is_earned_in_free_play_or_by_changing_the_ghost(store):
    free = played(room(store, terms=Terms(dealt=True, lives=3)), "WWW")
    moved = played(played(room(store, 1), "WW").with_setup(room(store, 3).planned), "W")
    assert (free.winner, moved.winner) == (0, 0)
    assert not any((*stars(free), *stars(moved)))


def test_stars_add_up_over_matches_for_one_player_game_and_room(store):
    for results in ("wWW", "WLWW", "LLWWW", "LLL"):
        store.save_match(played(room(store), results))
    assert [sum(earned) for earned in best_stars(store, GHOST).values()] == [0, 0, 3] + [0] * 7
    assert not any(best_stars(store, Variant.SUPERGHOST)[3])
    store.switch_player(store.add_player("Ann").id)
    assert not any(best_stars(store, GHOST)[3])


def test_the_rating_follows_the_rounds_of_one_player_and_game(store):
    store.save_match(first := played(room(store), "Ww"))
    store.save_match(second := played(room(store, 5), "W"))
    won = Rating().after(ghost_rating(GHOST, 3), True)
    lost = won.after(ghost_rating(GHOST, 3), False)
    assert START < won.points > lost.points
    assert rating_curve(store, GHOST) == [
        Rating(),
        won,
        lost,
        lost.after(ghost_rating(GHOST, 5), True),
    ]
    assert [now.shown for now in rating_change(store, first)[:2]] == [START, lost.shown]
    assert rating_change(store, second)[:2] == (lost, rating(store, GHOST))
    assert rating(store, Variant.SUPERGHOST) == Rating()
    store.switch_player(store.add_player("Ann").id)
    assert rating(store, GHOST) == Rating()


@pytest.mark.parametrize(
    "changes",
    [
        {"terms": Terms()},
        {"rules": Rules(min_length=5)},
        {"rules": Rules(bluffs=False)},
        {"words": Words("complete")},
        {"seats": (Seat("Guest"), Seat(skill=Skill()))},
        {"seats": (Seat(player=1), Seat(skill=Skill(10, vocabulary=5)))},
    ],
)
def test_only_dealt_rounds_on_the_standard_rules_are_rated(store, changes):
    store.save_match(match := played(room(store, **changes), "W"))
    assert (rating(store, GHOST), rating_change(store, match)) == (Rating(), None)


def test_a_round_won_with_ones_own_word_is_not_rated(store):
    challenged = play(room(store).dealt("g"), REFEREE, "gx ?")
    store.save_match(challenged.play(Answer("gxxx", vouched=True), REFEREE))
    assert rating(store, GHOST) == Rating()


def test_a_round_is_lost_by_leaving_it_for_a_new_match_and_by_nothing_else(home):
    with closing(store_in(home)) as store:
        free = room(store, terms=Terms(dealt=True))
        store.save_match(match := play(free.dealt("g"), REFEREE, "gh"))
        store.switch_player(store.add_player("Ann").id)
        store.save_match(room(store))
    with closing(store_in(home)) as store:
        store.switch_player(1)
        assert rating(store, GHOST) == Rating()
        store.save_match(room(store).dealt("g"))
        assert rating(store, GHOST) == Rating().after(ghost_rating(GHOST, 3), False)
        store.save_match(room(store))  # the player had not moved in that one
        assert rating(store, GHOST).rounds == 1
        store.save_match(match)
        assert rating(store, GHOST) == Rating()


def test_retuning_a_ghost_moves_no_round_that_was_played(store, monkeypatch):
    store.save_match(match := played(room(store), "WL"))
    before = rating_curve(store, GHOST)
    monkeypatch.setattr("ghost_desktop.game.rating._GHOSTS", {("everyday", GHOST): (1000,) * 10})
    store.save_match(played(store.load_match(match.id), "W"))
    rebuild_summaries(store.database.read("SELECT 1").connection)
    assert rating_curve(store, GHOST) == [*before, before[-1].after(1000, True)]


def test_a_ghost_that_is_changed_before_the_deal_brings_its_own_rating(store):
    match = room(store, 1).with_setup(room(store, 5).planned)
    assert match.round.ghost_rating == ghost_rating(GHOST, 5)


@pytest.mark.parametrize("variant", Variant)
def test_match_me_picks_the_nearest_ghost(variant):
    ghosts = [ghost_rating(variant, level) for level in LEVELS]
    assert ghosts == sorted(set(ghosts))
    assert [match_me(Rating(points + 5), variant) for points in ghosts] == list(LEVELS)
    assert (match_me(Rating(0), variant), match_me(Rating(9000), variant)) == (1, 10)


def test_twin_ghost_has_a_rating_a_ladder_and_a_deck_of_its_own(store):
    setup = uncalled(room_setup(Game.TWIN, 1, store.player.seat))
    store.save_match(match := played(Match.start(setup), "WWW"))
    store.note_deal(replace(match.round, deal="pho tip"))
    assert (rating(store, Game.TWIN).rounds, rating(store, Game.GHOST).rounds) == (3, 0)
    assert all(best_stars(store, Game.TWIN)[1])
    assert not any(best_stars(store, Game.GHOST)[1])
    assert store.deals_seen(setup) == {"pho tip": 1}
    assert not store.deals_seen(room_setup(Game.GHOST, 1, store.player.seat))
    assert entries(store)[0].label == "Twin Ghost"


def test_a_round_that_waits_in_its_room_is_paused_until_another_match_begins_there(store):
    store.save_match(first := play(room(store).dealt("g"), REFEREE, "gh"))
    store.save_match(room(store, 1))
    assert ([entry.kind for entry in entries(store)], rating(store, GHOST).rounds) == (
        ["paused"],
        0,
    )
    store.save_match(play(room(store).dealt("g"), REFEREE, "gh"))
    assert [entry.kind for entry in entries(store)] == ["abandoned"]
    assert rating(store, GHOST).points < START
    store.save_match(first)
    assert unfinished_matches(store, GHOST)[3].id == first.id


def test_help_in_a_round_of_an_earlier_release_still_leaves_it_unrated(store):
    match = played(room(store), "wWW")
    rounds = tuple(replace(round_, lenient=True) for round_ in match.rounds)
    store.save_match(replace(match, rounds=rounds))
    assert (rating(store, GHOST).rounds, best_stars(store, GHOST)[3]) == (2, (True, False, True))
