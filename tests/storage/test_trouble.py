"""Damaged files, full disks and folders that refuse."""

import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ghost_desktop.game.match import Match
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage import database, earned, history
from ghost_desktop.storage.database_file import FILE_NAME, connect, file_uri
from ghost_desktop.storage.schema import VERSION
from ghost_desktop.storage.statistics import statistics, words_met
from tests.storage.saving import REFEREE, SEATS, a_match, reopened, saved
from tests.support import play, setup_of, store_in

SAMPLES = Path(__file__).with_name("samples")
PAGE = 4096


def read_everything(store, folder):
    assert all(entry.when for entry in history.entries(store))
    history.export_csv(history.entries(store), folder / "history.csv")
    words_met(store)
    earned.match_record(store)
    earned.rating(store, Variant.GHOST)
    earned.best_stars(store, Variant.GHOST)
    store.lists_in_use()
    return statistics(store)


def with_history(home, rounds):
    with closing(store_in(home)) as store:
        for _ in range(rounds):
            store.save_match(a_match("h gh !"))
        return history.entries(store)


def root_page(path, name):
    with closing(sqlite3.connect(path)) as raw:
        return dict(raw.execute("SELECT name, rootpage FROM sqlite_master"))[name]


@pytest.mark.parametrize("offset", [0, 4, PAGE - 10])
@pytest.mark.parametrize("index", ["rounds", "histories"])
def test_a_damaged_index_loses_no_row(home, index, offset):
    before, match, path = with_history(home, 12), reopened(home).match, home / FILE_NAME
    damaged = bytearray(path.read_bytes())
    damaged[(root_page(path, f"sqlite_autoindex_{index}_1") - 1) * PAGE + offset] = 0
    path.write_bytes(damaged)
    with closing(store_in(home)) as store:
        assert store.database.set_aside.read_bytes() == damaged
        assert (history.entries(store), store.match) == (before, match)
    assert reopened(home).database.set_aside is None


def test_a_lost_page_of_rounds_loses_only_its_own_rows(home):
    before, path = with_history(home, 40), home / FILE_NAME
    whole = path.read_bytes()
    pages = [whole[at : at + PAGE] for at in range(0, len(whole), PAGE)]
    lost = [page for page in pages if page[0] == 13 and b'"moves"' in page][2]  # 13: a table's leaf
    path.write_bytes(whole.replace(lost, bytes(PAGE)))
    with closing(store_in(home)) as store:
        expected = [entry for entry in before if entry.match_id.encode() not in lost]
        assert 30 < len(expected) < 40
        assert history.entries(store) == expected


@pytest.mark.parametrize("table", ["players", "histories"])
def test_the_rounds_find_their_players_again_when_a_whole_table_is_lost(home, table):
    with closing(store_in(home)) as store:
        store.switch_player((ann := store.add_player("Ann")).id)
        store.save_match(play(Match.start(setup_of(REFEREE, (ann.seat, SEATS[1]))), REFEREE, "!"))
        before = history.entries(store)
    damaged = bytearray((path := home / FILE_NAME).read_bytes())
    damaged[(root_page(path, table) - 1) * PAGE] = 0
    path.write_bytes(damaged)
    with closing(store_in(home)) as store:
        assert (store.player, history.entries(store)) == (ann, before)


def test_a_damaged_file_of_the_last_release_is_rescued_and_migrated(home):
    home.mkdir()
    sample = SAMPLES / "version-1.sqlite3"
    (path := home / FILE_NAME).write_bytes(damaged := bytearray(sample.read_bytes()))
    damaged[(root_page(path, "sqlite_autoindex_rounds_1") - 1) * PAGE] = 0
    path.write_bytes(damaged)
    with closing(store_in(home)) as store:
        assert store.database.set_aside is not None
        assert (store.player.name, store.match.round.fragment) == ("Zoë", "gh")
        assert len(history.entries(store)) == 4


@pytest.mark.parametrize(
    "column", ["reason", "won", "level", "kind", "seats", "playing", "loser", "variant", "number"]
)
def test_a_bad_value_in_a_column_costs_no_round(home, column):
    with_history(home, 3)
    with closing(sqlite3.connect(home / FILE_NAME)) as raw, raw:
        raw.execute(f"UPDATE rounds SET {column} = 'x' WHERE rowid = 1")
    with closing(store_in(home)) as store:
        assert read_everything(store, home).overall == (0, 3)
        assert len(history.entries(store)) == 3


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


@settings(max_examples=30)
@given(st.data())
def test_no_damaged_byte_stops_the_game_from_opening(tmp_path_factory, data):
    home = tmp_path_factory.mktemp("damaged")
    whole = bytearray(data.draw(st.sampled_from(sorted(SAMPLES.rglob("*.sqlite3")))).read_bytes())
    used = [place for place, byte in enumerate(whole) if byte]
    whole[used[data.draw(st.integers(0, len(used) - 1))]] = data.draw(st.integers(0, 255))
    (home / FILE_NAME).write_bytes(whole)
    with closing(store_in(home)) as store:
        store.save_match(a_match())
        read_everything(store, home)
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
        raw.execute("CREATE TABLE later (fact TEXT)")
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


@pytest.fixture
def disk(monkeypatch):
    """While `disk["full"]`, SQLite cannot make the file any longer, and reports a full disk."""
    state = {"full": False}

    def limited(target=":memory:"):
        connection = connect(target)
        if state["full"] and target != ":memory:":
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(database, "connect", limited)
    return state


@pytest.mark.parametrize("start", ["fresh", "last release", "in use"])
def test_a_full_disk_is_reported_and_caught_up_with_later(home, disk, start):
    if start == "last release":
        home.mkdir()
        (home / FILE_NAME).write_bytes((SAMPLES / "version-1.sqlite3").read_bytes())
    elif start == "in use":
        with_history(home, 1)
    disk["full"] = True
    with closing(store_in(home)) as store:
        for _ in range(80):
            store.save_match(a_match("h gh !"))
        store.switch_player(store.add_player("Ann").id)
        store.switch_player(1)
        assert "is full" in store.database.trouble
        entries, match = history.entries(store), store.match
        assert len(entries) >= 80
        disk["full"] = False
        store.list_word("later", blocked=False)
        assert store.database.trouble is None
    with closing(store_in(home)) as store:
        assert (history.entries(store), store.match) == (entries, match)
        assert store.players[-1].name == "Ann"


def test_a_second_copy_does_not_start_saving_when_the_first_closes(home):
    first, mine = store_in(home), a_match()
    with closing(store_in(home)) as second:
        first.save_match(mine)
        first.close()
        second.save_match(a_match("o"))
    assert reopened(home).match == mine


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\home\a b\g.db"), "file:////server/home/a%20b/g.db"),
        (PureWindowsPath(r"C:\Users\Zoë\g.db"), "file:///C:/Users/Zo%C3%AB/g.db"),
        (PurePosixPath("/home/50%?#/g.db"), "file:///home/50%25%3F%23/g.db"),
    ],
)
def test_a_uri_never_names_a_host(path, uri):
    assert file_uri(path) == uri


def test_saves_on_a_network_path_are_not_taken_for_damaged(home, monkeypatch):
    if home.drive:
        pytest.skip("the first folder stands in for a server, which needs a path with no drive")
    saved(home, match := a_match())
    as_uri = PurePosixPath.as_uri
    monkeypatch.setattr(
        type(home), "as_uri", lambda path: as_uri(PurePosixPath(path)).replace("///", "//")
    )
    store = reopened(home)
    assert (store.match, store.database.set_aside, store.database.trouble) == (match, None, None)


def test_checkpoints_ask_macos_to_flush_the_drive(home):
    with closing(store_in(home)) as store:
        assert store.database.read("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
