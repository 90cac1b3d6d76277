"""Data folders that each format's own code wrote. See docs/saved-data.md."""

import csv
import json
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from ghost_desktop.game import rating
from ghost_desktop.game.moves import Answer, Extend
from ghost_desktop.game.round import Outcome, Reason
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill, Terms
from ghost_desktop.game.variant import Variant, Way
from ghost_desktop.lexicon.lists import library
from ghost_desktop.storage import earned, history
from ghost_desktop.storage.daily_log import DailyLog
from ghost_desktop.storage.database import FILE_NAME
from ghost_desktop.storage.kept_lists import KeptLists
from ghost_desktop.storage.records import load_round
from ghost_desktop.storage.schema import VERSION
from ghost_desktop.storage.settings import Settings
from ghost_desktop.storage.statistics import statistics
from tests.storage.figures import figures
from tests.support import store_in

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def upgraded(home):
    shutil.copytree(SAMPLES / "format-1", home)
    with closing(store_in(home)) as store:
        yield store


def dump(folder):
    with closing(store_in(folder)) as store:
        assert (store.database.trouble, store.database.set_aside) == (None, None)
    with closing(sqlite3.connect(folder / FILE_NAME)) as raw:
        return list(raw.iterdump())


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {(row["match"], row["round"]): row for row in csv.DictReader(file)}


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_format_has_a_sample_that_opens(home, version):
    shutil.copytree(SAMPLES / f"format-{version}", home)
    with closing(sqlite3.connect(home / FILE_NAME)) as raw:
        assert raw.execute("PRAGMA user_version").fetchone() == (version,)
    with closing(store_in(home)) as store:
        assert (store.database.trouble, store.database.set_aside) == (None, None)
        assert store.match.begun
        for player in store.players:
            store.switch_player(player.id)
            assert [history.round_of(store, entry) for entry in history.entries(store)]
        assert not store.damaged_match


def copy_of(sample, home):
    if sample == "household":
        shutil.unpack_archive(SAMPLES / "household.tar.xz", home, filter="data")
        return home
    return shutil.copytree(SAMPLES / sample, home)


@pytest.mark.parametrize("retuned", [False, True])
@pytest.mark.parametrize("sample", ["format-1", "format-2", "household"])
def test_every_figure_is_what_the_last_release_showed(home, monkeypatch, sample, retuned):
    """The release that wrote format 2 wrote figures.json too."""
    if retuned:
        monkeypatch.setattr(rating, "_GHOSTS", dict.fromkeys(rating._GHOSTS, (1000,) * 10))
    expected = json.loads((SAMPLES / "figures.json").read_text(encoding="utf-8"))
    with closing(store_in(copy_of(sample, home))) as store:
        assert figures(store) == expected[sample]
        assert not store.damaged_match


def test_the_household_keeps_its_ratings_stars_and_scores(home):
    with closing(store_in(copy_of("household", home))) as store:
        assert (store.match.round.fragment, store.settings.theme) == ("so", "dark")
        assert store.match.round.setup.words.added == store.added_words != ()
        shown = {
            name: (
                *(round(curve[-1]) for curve in of["ratings"][:2]),
                *(sum(map(sum, of["stars"])), of["puzzle rating"], of["survival"], of["streaks"]),
            )
            for name, of in figures(store).items()
        }
    assert shown == {
        "Ann": (1567, 1514, 9, 1353, 4, [1, 1]),
        "Bo": (1336, 1439, 2, 1254, 0, [0, 0]),
        "Cyd": (1400, 1400, 0, 1200, 0, [0, 0]),
    }


@pytest.mark.parametrize("damaged", [0, 1, 2])
def test_a_damaged_record_is_kept_and_costs_no_rating_or_star(home, damaged):
    with closing(sqlite3.connect(copy_of("household", home) / FILE_NAME)) as raw, raw:
        won = "SELECT match_id FROM rounds WHERE stars"
        raw.execute(
            f"UPDATE rounds SET record = '{{' WHERE number = {damaged} AND match_id IN ({won})"
        )
        count = raw.total_changes
    with closing(store_in(home)) as store:
        ann = figures(store)["Ann"]
        assert (round(ann["ratings"][0][-1]), sum(map(sum, ann["stars"]))) == (1567, 9)
        kept = store.database.read("SELECT 1 FROM rounds WHERE record = '{'").fetchall()
        assert len(kept) == count > 0


def test_the_upgrade_finds_how_each_letter_was_added(home):
    line = [["extend", each, None] for each in ("ho", "gho", "ohgs", "xsgho")]
    with closing(sqlite3.connect(copy_of("format-2", home) / FILE_NAME)) as raw, raw:
        record = json.loads(raw.execute("SELECT record FROM rounds").fetchone()[0])
        record["setup"]["rules"][0] = "superduperghost"
        text = json.dumps(record | {"deal": "h", "moves": line, "undone": [line], "outcome": None})
        raw.execute("INSERT INTO daily VALUES (9, '2027-01-01', NULL, NULL, '', 0, ?)", (text,))
    with closing(store_in(home)) as store:
        (day,) = DailyLog(store.database, 9).days().values()
    for moves in (day.position.moves, *day.position.undone):
        assert [move.way for move in moves] == list(Way)


def test_format_3_keeps_my_words_ways_a_held_letter_and_the_ghosts_rating(home):
    with closing(store_in(copy_of("format-3", home))) as store:
        first, last = store.match.rounds
        assert [move.way for move in first.moves[:2]] == [Way.START, Way.REVERSED_END]
        assert (first.setup.words.added, first.setup.words.blocked) == (("yeet",), ("ghoul",))
        assert (first.ghost_rating, last.held) == (1341, Extend("ho"))
        assert earned.rating(store, Variant.SUPERDUPERGHOST).shown == 1349


def test_format_2_keeps_players_deals_stars_and_ratings(home):
    shutil.copytree(SAMPLES / "format-2", home)
    with closing(store_in(home)) as store:
        zoe, ann = store.players
        assert (zoe.name, zoe.colour, ann.family, store.settings.volume) == ("Zoë", 4, True, 30)
        round_ = store.match.round
        assert round_.setup.terms == Terms(dealt=True, lives=3, ladder=True)
        assert store.deals_seen(round_.setup) == {round_.deal: 1}
        assert all(earned.best_stars(store, Variant.GHOST)[1])
        assert earned.rating(store, Variant.GHOST).rounds == 4
        assert "Zoë, Cy, Gran" in [entry.players for entry in history.entries(store)]
        store.switch_player(ann.id)
        words = store.match.round.setup.words
        assert (words.name, words.language, words.family) == ("Español", "es", True)
        assert library.open_list(words.name).wordlist.identity == words.identity
        assert KeptLists(home).find(words.identity) is not None


def test_each_name_becomes_a_player_with_their_own_match_and_record(upgraded):
    you, ann, bob = upgraded.players
    assert [(p.name, p.colour, p.guided) for p in (you, ann, bob)] == [
        ("", 0, True),
        ("Ann", 1, True),
        ("Bob", 2, True),
    ]
    assert (upgraded.player, upgraded.match.round.fragment) == (you, "gh")
    assert upgraded.match.seats == (you.seat, Seat(skill=Skill(10)))
    assert upgraded.previous.round.fragment == "hem"
    assert statistics(upgraded).by_level == {10: (0, 5), 1: (0, 1)}
    upgraded.switch_player(ann.id)
    assert (upgraded.match.round.fragment, upgraded.match.seats) == ("hem", (ann.seat, bob.seat))
    upgraded.switch_player(bob.id)
    assert statistics(upgraded).by_level == {10: (0, 1)}  # played as “bob”
    assert earned.match_record(upgraded) == ((1, 1), [("Ann", (1, 1), (5, 6))])


def test_the_players_histories_add_up_to_what_format_1_exported(upgraded, tmp_path):
    now = {}
    for player in upgraded.players:
        upgraded.switch_player(player.id)
        history.export_csv(history.entries(upgraded), tmp_path / "history.csv")
        now |= csv_rows(tmp_path / "history.csv")
    before = csv_rows(SAMPLES / "format-1-history.csv")
    waiting = upgraded.database.read("SELECT match_id FROM players WHERE name = 'Ann'").fetchone()
    assert before.pop((f"match-{waiting[0][:8]}", "1"))["fragment"] == "hem"
    assert now.keys() == before.keys()
    for key, row in before.items():
        for name in ("players", "loser"):
            for old, new in (
                ("bob", "Bob"),
                ("Ghost (level 10)", "Reaper (level 10)"),
                ("Ghost", "Wisp"),
            ):
                row[name] = row[name].replace(old, new)
        assert now[key] | {"played_at": ""} == row | {"played_at": ""}  # that depends on the zone


def test_words_lists_and_puzzles_are_carried_over(upgraded, home):
    assert (upgraded.added_words, upgraded.blocked_words) == (("yeetz",), ("ghoul",))
    assert upgraded.settings.theme == "dark"
    words = upgraded.match.round.setup.words
    assert upgraded.lists_in_use() == {words.identity}
    assert library.open_list(words.name).wordlist.identity == words.identity
    assert "spectre" in KeptLists(home).find(words.identity).text
    read = upgraded.database.read
    blunders = read("SELECT player, position FROM blunders WHERE stage = 0 ORDER BY rowid")
    assert [(player, load_round(text, read).fragment) for player, text in blunders] == [
        *((1, "ju"), (2, "y"), (3, "ye"), (3, "h"), (3, "l"), (2, "le"), (2, "w"), (3, "gh"))
    ]
    assert read("SELECT player, day, finished FROM daily").fetchall() == [(1, "2026-12-24", 1)]
    assert read("SELECT player, key, solved FROM puzzles").fetchall() == [(1, "ghost:4:2:scrup", 1)]


def test_every_field_of_a_version_1_record_is_carried_over(home):
    home.mkdir()
    shutil.copy(SAMPLES / "version-1.sqlite3", home / FILE_NAME)
    with closing(store_in(home)) as store:
        assert (store.database.trouble, store.database.set_aside) == (None, None)
        assert store.settings == Settings(theme="dark", qwerty=True)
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


def test_a_damaged_record_does_not_stop_the_migration(home):
    shutil.copytree(SAMPLES / "format-1", home)
    with closing(sqlite3.connect(home / FILE_NAME)) as raw, raw:
        raw.execute("UPDATE rounds SET record = '{', won = 'x' WHERE fragment = 'juq'")
        raw.execute("UPDATE blunders SET position = '[]', made_at = 'x'")
    with closing(store_in(home)) as store:
        assert store.database.trouble is None
        assert "juq" in [entry.fragment for entry in history.entries(store)]
        assert statistics(store).by_level[10] == (0, 4)


DIES_WHILE_OPENING = """
import itertools, os, pathlib, sys
from ghost_desktop.storage import database

def doomed(target, connect=database.connect):
    def step():
        if next(steps) == int(sys.argv[2]):
            os._exit(9)
    connection = connect(target)
    connection.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the disk
    connection.set_progress_handler(step, 1)
    return connection

steps, database.connect = itertools.count(), doomed
database.Database(pathlib.Path(sys.argv[1]))
print(next(steps), flush=True)
os._exit(0)
"""


@pytest.mark.parametrize("sample", ["format-1", "household"])
def test_a_migration_killed_at_random_points_loses_nothing(tmp_path, sample):
    def opened_until(step):
        folder = copy_of(sample, tmp_path / str(step))
        command = [sys.executable, "-c", DIES_WHILE_OPENING, folder, str(step)]
        child = subprocess.run(command, capture_output=True, check=False, cwd=SAMPLES.parents[2])
        return child, dump(folder)

    unharmed, whole = opened_until(-1)
    steps = int(unharmed.stdout)
    for step in (*random.Random(1).sample(range(steps), 8), steps - 1):
        child, after = opened_until(step)
        assert (child.returncode, after) == (9, whole)
