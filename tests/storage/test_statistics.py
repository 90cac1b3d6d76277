import csv
from contextlib import closing

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.storage import history
from ghost_desktop.storage.statistics import statistics, suggested_level, words_met
from tests.support import PEOPLE, play, referee_of, setup_of, spell, store_in

REFEREE = referee_of("ghost wisp")
WIN, LOSS = spell("wisp"), spell("ghost")


@pytest.fixture
def store(home):
    with closing(store_in(home)) as opened:
        yield opened


def duel(script, level=3):
    seats = (Seat(player=1), Seat(skill=Skill(level)))
    return play(Match.start(setup_of(REFEREE, seats)), REFEREE, script)


def test_only_fair_rounds_make_the_rates_and_streaks(store):
    for match in (
        duel(WIN),
        duel(WIN),
        play(duel("w").assisted(), REFEREE, "!"),
        duel("x ?").play(Answer("xyzzy", vouched=True), REFEREE),
        duel("g gh"),
        play(Match.start(setup_of(REFEREE, PEOPLE)), REFEREE, LOSS),
        duel(WIN, level=5),
        duel(LOSS, level=5),
        duel("g"),
    ):
        store.save_match(match)
    stats = statistics(store)
    assert stats.kinds == {"fair": 5, "assisted": 1, "house rules": 1, "abandoned": 1}
    assert (stats.overall, stats.by_level) == ((3, 4), {3: (2, 2), 5: (1, 2)})
    assert (stats.streak, stats.best_streak) == (-1, 3)
    assert [met[:2] for met in words_met(store)] == [("ghost", 2), ("wisp", 4), ("xyzzy", 1)]


def test_bluffs_are_counted_for_whoever_killed_the_fragment(store):
    for script in ("x ? !", "x xx ? !", "g gx ? !", "g gx gxx ? !"):
        store.save_match(duel(script))
    stats = statistics(store)
    assert stats.bluffs_made == (1, 2)
    assert stats.bluffs_caught == (2, 3)


@pytest.mark.parametrize(
    ("scripts", "level", "suggestion"),
    [
        ([LOSS] + [WIN] * 5, 3, 4),
        ([LOSS] * 5, 3, 2),
        ([WIN] * 4, 3, None),
        ([WIN] * 5 + [LOSS], 3, None),
        ([WIN] * 5, 10, None),
        ([LOSS] * 5, 1, None),
    ],
)
def test_a_clear_run_suggests_the_next_level(store, scripts, level, suggestion):
    for script in scripts:
        store.save_match(duel(script, level))
    assert suggested_level(store, level) == suggestion


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=cmd|' /C calc'!A0", "'=cmd|' /C calc'!A0"),
        ("+1", "'+1"),
        ("דנה", "דנה"),
        ("\t@SUM(A1)", "' @SUM(A1)"),
        ("a;-2", "a;'-2"),
        ('Zoë, "Z"', 'Zoë, "Z"'),
    ],
)
def test_the_export_keeps_a_name_from_running_as_a_formula(store, tmp_path, name, cell):
    store.save_match(play(Match.start(setup_of(REFEREE, (Seat(name), PEOPLE[1]))), REFEREE, LOSS))
    history.export_csv(history.entries(store), tmp_path / "history.csv")
    with (tmp_path / "history.csv").open(encoding="utf-8-sig", newline="") as file:
        (line,) = csv.DictReader(file)
    assert (line["loser"], line["reason"], line["word"]) == (cell, "word", "ghost")
    assert (line["round"], line["counted_as"]) == ("1", "fair")


def test_an_export_that_fails_says_where(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(GhostError, match="could not be saved"):
        history.export_csv([], tmp_path / "file" / "history.csv")
