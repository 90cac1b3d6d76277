from contextlib import closing
from dataclasses import replace

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.game.match import Match
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.storage import history
from ghost_desktop.storage.earned import match_record
from ghost_desktop.storage.players import MOST_PLAYERS, Player
from ghost_desktop.storage.statistics import statistics, words_first_met, words_met
from tests.support import play, referee_of, setup_of, spell, store_in

REFEREE = referee_of("ghost wisp")
GHOST = Seat(skill=Skill())


@pytest.fixture
def store(home):
    with closing(store_in(home)) as opened:
        yield opened


def begun(*seats, script="g"):
    return play(Match.start(setup_of(REFEREE, seats)), REFEREE, script)


def lost_by(losers, *seats):
    """A match in which these seats concede in turn."""
    match = begun(*seats, script="")
    for loser in map(int, losers):
        match = match.next_round() if match.round.outcome else match
        while match.round.to_move != loser:
            match = play(match, REFEREE, f"{match.round.fragment}x")
        match = play(match, REFEREE, "!")
    return match


def test_there_is_always_a_player(store):
    assert store.players == (store.player,) == (Player(1),)
    store.save_match(begun(store.player.seat, GHOST))
    store.remove_player(1)
    assert (store.players, store.match, history.entries(store)) == ((Player(2),), None, [])


def test_each_player_has_their_own_matches_and_history(home):
    with closing(store_in(home)) as store:
        you, ann = store.player, store.add_player("  Ann   Lee ")
        first, second = begun(you.seat, GHOST, script=spell("wisp")), begun(you.seat, GHOST)
        store.save_match(first)
        store.save_match(second)
        store.switch_player(ann.id)
        assert (store.match, store.previous, history.entries(store)) == (None, None, [])
        store.save_match(hers := begun(ann.seat, GHOST, script=spell("ghost")))
        store.update_player(ann := replace(ann, family=True, guided=True))
    with closing(store_in(home)) as store:
        assert (store.player, store.match, ann.name, ann.colour) == (ann, hers, "Ann Lee", 1)
        assert (statistics(store).overall, words_met(store)[0].word) == ((0, 1), "ghost")
        store.switch_player(you.id)
        assert (store.match, store.previous) == (second, first)
        assert statistics(store).kinds == {"fair": 1}


def test_a_new_name_and_colour_show_in_old_rounds_without_reordering_them(store):
    stale = lost_by("01", store.player.seat, GHOST)
    store.save_match(stale)
    before = history.entries(store)
    store.update_player(replace(store.player, name="Zoë'); --", colour=4))
    assert {round_.setup.seats[0] for round_ in store.match.rounds} == {store.player.seat}
    assert history.round_of(store, before[0]).setup.name(0) == "Zoë'); --"
    store.save_match(stale)
    assert [entry[1:] for entry in history.entries(store)] == [entry[1:] for entry in before]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "Type a name"), ("\u200b", "Type a name"), ("x" * 21, "at most 20")]
    + [("Ann\u200b", "invisible"), ("\u202ennA", "invisible"), ("\u3164", "Type a name")]
    + [("Ann\u200d", "already"), ("Ann\ufe0f", "already"), ("\uff21nn", "already")]
    + [(taken, "already") for taken in ("ANN", "you")],
)
def test_a_name_that_cannot_be_used_is_refused(store, name, cause):
    store.add_player("Ann")
    bob = store.add_player("Bob")
    with pytest.raises(GhostError, match=cause):
        store.add_player(name)
    with pytest.raises(GhostError, match=cause):
        store.update_player(replace(bob, name=name))
    assert [player.label for player in store.players] == ["You", "Ann", "Bob"]


def test_the_number_of_players_has_a_limit(store):
    for number in range(1, MOST_PLAYERS):
        store.add_player(str(number))
    with pytest.raises(GhostError, match="room for 30"):
        store.add_player("One more")


def test_pass_and_play_keeps_a_head_to_head_record_for_both(store):
    you, ann = store.player, store.add_player("Ann")
    store.save_match(lost_by("101111", you.seat, ann.seat))
    store.save_match(lost_by("0", you.seat, Seat("Gran")))
    store.save_match(lost_by("2222200000", you.seat, ann.seat, Seat("gran")))
    store.save_match(lost_by("11111", you.seat, GHOST))
    matches, (with_ann, with_gran) = match_record(store)
    assert (matches, with_ann) == ((2, 3), ("Ann", (1, 2), (5, 11)))
    assert (with_gran.name.title(), *with_gran[1:]) == ("Gran", (1, 1), (5, 6))
    store.switch_player(ann.id)
    assert match_record(store) == ((1, 2), [("You", (1, 2), (6, 11)), ("gran", (1, 1), (5, 5))])
    assert len(history.entries(store)) == 16


def test_a_match_between_guests_is_in_its_hosts_history_and_nobodys_figures(store):
    store.save_match(lost_by("00000", Seat("Gran"), GHOST))
    assert len(history.entries(store)) == 5
    assert (statistics(store).overall, match_record(store)) == ((0, 0), ((0, 0), []))


def test_removing_a_player_harms_nobody_elses_record(store):
    you, ann = store.player, store.add_player("Ann")
    store.switch_player(ann.id)
    store.save_match(own := lost_by("0", ann.seat, GHOST))
    store.note_deal(replace(own.round, deal="gh"))
    store.save_match(lost_by("11111", ann.seat, you.seat))
    store.switch_player(you.id)
    store.save_match(begun(you.seat, ann.seat))

    def record():
        rounds = [(entry.players, entry[1:]) for entry in history.entries(store)]
        return rounds, match_record(store), statistics(store)

    before = record()
    store.switch_player(ann.id)
    store.remove_player(ann.id)
    assert (store.player, store.players) == (you, (you,))
    assert record() == before
    assert store.match.seats == (you.seat, Seat("Ann"))
    assert store.load_match(own.id) is None
    store.switch_player(store.add_player("Ann").id)
    assert (history.entries(store), store.deals_seen(own.planned)) == ([], {})


def test_removal_empties_every_table_that_is_one_persons(store):
    read = store.database.read
    personal = {}
    for (table,) in read("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        columns = [name for (name,) in read("SELECT name FROM pragma_table_info(?)", table)]
        if columns[0] == "player":
            personal[table] = ", ".join("1" * len(columns))
    store.database.write(*((f"INSERT INTO {t} VALUES ({row})", ()) for t, row in personal.items()))
    store.remove_player(1)
    assert {read(f"SELECT count(*) FROM {table}").fetchone() for table in personal} == {(0,)}


def test_a_match_knows_which_of_its_words_were_new_to_the_player(store):
    seats = (store.player.seat, GHOST)
    store.save_match(first := begun(*seats, script=spell("wisp")))
    second = play(begun(*seats, script=spell("wisp")).next_round(), REFEREE, spell("ghost"))
    store.save_match(second)
    assert (words_first_met(store, first), words_first_met(store, second)) == (["wisp"], ["ghost"])
