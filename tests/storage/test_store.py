import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.game.round import Outcome, Reason
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage import history
from ghost_desktop.storage.database import FILE_NAME
from ghost_desktop.storage.schema import VERSION
from ghost_desktop.storage.settings import Settings
from tests.support import play, referee_of, setup_of, store_in

SAMPLES = Path(__file__).with_name("samples")
REFEREE = referee_of("ghost ghoul", variant=Variant.SUPERGHOST)
SEATS = (Seat("Robert'); DROP TABLE rounds;--"), Seat("Ghost", Skill(4, 900, 0.25)))


def a_match(script="h gh"):
    return play(Match.start(setup_of(REFEREE, SEATS)), REFEREE, script)


def saved(home, match):
    with closing(store_in(home)) as store:
        store.save_match(match)
    return home / FILE_NAME


def reopened(home):
    with closing(store_in(home)) as store:
        return store


def test_a_match_comes_back_whole_even_in_mid_challenge(home):
    first = a_match("h gh gho").undo().play(Extend("ghx"), REFEREE)
    first = play(first, REFEREE, "?").play(Answer("ghxy", vouched=True), REFEREE)
    match = first.next_round().play(Extend("o", aim="ghoul"), REFEREE).play(Challenge(), REFEREE)
    match = match.with_setup(replace(match.planned, rules=Rules(bluffs=False)))
    saved(home, match)
    assert reopened(home).match == match


def test_settings_and_own_words_come_back(home):
    settings = Settings(opener=1, theme="dark", qwerty=True, large_text=True)
    with closing(store_in(home)) as store:
        store.save_settings(settings)
        for word, blocked in (("zeta", False), ("alpha", False), ("oops", False), ("oops", True)):
            store.list_word(word, blocked)
        store.list_word("gone", blocked=True)
        store.unlist_word("gone")
    store = reopened(home)
    assert store.settings == settings
    assert (store.added_words, store.blocked_words) == (("zeta", "alpha"), ("oops",))


def test_the_match_that_a_new_one_replaced_survives_further_empty_ones(home):
    begun = a_match()
    with closing(store_in(home)) as store:
        for match in (begun, a_match(""), a_match("")):
            store.save_match(match)
    with closing(store_in(home)) as store:
        assert store.previous == begun
        store.save_match(store.previous)
        assert (store.match, store.previous, history.entries(store)) == (begun, None, [])


@pytest.mark.parametrize("version", [1])
def test_the_sample_of_every_schema_version_opens_whole(home, version):
    home.mkdir()
    shutil.copy(SAMPLES / f"version-{version}.sqlite3", home / FILE_NAME)
    with closing(store_in(home)) as store:
        assert (store.database.trouble, store.database.set_aside) == (None, None)
        assert store.settings == Settings(opener=1, theme="dark", qwerty=True)
        assert (store.added_words, store.blocked_words) == (("yeet",), ("ghoul",))
        assert (store.match.round.fragment, store.match.round.challenged) == ("gh", True)
        assert store.match.seats == (Seat("Zoë", None, 1, 0), Seat("", Skill(4, 900, 0.25)))
        assert store.match.upcoming.rules == Rules(Variant.SUPERDUPERGHOST, 5, False)
        assert store.previous.round.fragment == "g"
        entries = history.entries(store)
        assert [entry.kind for entry in entries] == ["house rules", "assisted", "fair", "abandoned"]
        rounds = [history.round_of(store, entry) for entry in entries]
        assert rounds[0].moves[-1] == Answer("yeet", vouched=True)
        assert rounds[1].undone == ((Extend("g"), Extend("gx")),)
        assert rounds[2].outcome == Outcome(0, Reason.WORD, "ghost")


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"not a database at all" * 50,
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole[:4096] + b"\xff" * (len(whole) - 4096),
        lambda whole: whole.replace(b"my_words", b"my_sword"),
    ],
)
def test_a_damaged_database_is_set_aside_and_never_overwritten(home, damage):
    for _ in range(2):
        path = saved(home, a_match())
        damaged = damage(path.read_bytes())
        path.write_bytes(damaged)
        store = reopened(home)
        assert store.database.set_aside.read_bytes() == damaged
        assert store.database.trouble is None
    assert len(list(home.glob("ghost-damaged-*.sqlite3"))) == 2


@given(st.data())
def test_no_damaged_byte_stops_the_game_from_opening(tmp_path_factory, data):
    home = tmp_path_factory.mktemp("damaged")
    whole = bytearray((SAMPLES / "version-1.sqlite3").read_bytes())
    used = [place for place, byte in enumerate(whole) if byte]
    whole[data.draw(st.sampled_from(used))] = data.draw(st.integers(0, 255))
    (home / FILE_NAME).write_bytes(whole)
    with closing(store_in(home)) as store:
        store.save_match(a_match())
        assert all(entry.when for entry in history.entries(store))
        assert store.match.round.fragment == "gh"


def test_an_unreadable_match_is_kept_and_reported(home):
    with closing(sqlite3.connect(saved(home, a_match()))) as raw, raw:
        raw.execute("UPDATE rounds SET record = replace(record, 'extend', 'nonsense')")
    with closing(store_in(home)) as store:
        assert (store.match, store.damaged_match) == (None, True)
        store.save_match(a_match(""))
        assert len(history.entries(store)) == 1


def test_a_database_from_a_newer_version_is_left_untouched(home):
    path = saved(home, a_match())
    with closing(sqlite3.connect(path)) as raw:
        raw.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = {file: file.read_bytes() for file in home.iterdir()}
    with closing(store_in(home)) as store:
        store.save_match(a_match())
        assert "newer version" in store.database.trouble
    assert {file: file.read_bytes() for file in home.iterdir()} == before


def test_a_second_copy_sees_the_saves_but_cannot_touch_them(home):
    mine = a_match()
    with closing(store_in(home)) as first:
        first.save_match(mine)
        with closing(store_in(home)) as second:
            assert second.match == mine
            second.save_match(a_match("o"))
            assert "another copy" in second.database.trouble
        mine = play(mine, REFEREE, "gho")
        first.save_match(mine)
    assert reopened(home).match == mine


def test_a_full_disk_is_reported_and_caught_up_with_later(home):
    with closing(store_in(home)) as store:
        store.database.read("PRAGMA max_page_count = 1")  # SQLite then reports a full disk
        match = a_match("")
        while store.database.trouble is None:
            match = play(a_match(), REFEREE, "!")
            store.save_match(match)
        assert "is full" in store.database.trouble
        store.database.read("PRAGMA max_page_count = 100000")
        store.list_word("later", blocked=False)
        assert store.database.trouble is None
    assert reopened(home).match == match


def test_a_folder_that_cannot_be_written_still_gives_a_store(home):
    home.write_text("a file where the folder should be")
    with closing(store_in(home)) as store:
        store.save_match(play(a_match(), REFEREE, "!"))
        assert "cannot be written" in store.database.trouble
        assert len(history.entries(store)) == 1


def test_the_saves_are_read_even_when_their_side_files_cannot_be_made(home):
    match = a_match()
    saved(home, match)
    (home / f"{FILE_NAME}-wal").touch()
    (home / f"{FILE_NAME}-shm").mkdir()  # as unusable as on a full disk
    assert reopened(home).match == match
