"""The layout of a record, which every later release must go on reading."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.round import Outcome, Reason, Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.variant import Variant, Way
from ghost_desktop.storage.daily_log import DailyLog, Day
from ghost_desktop.storage.records import DamagedRecord, dump, load_round
from tests.storage.saving import REFEREE, SEATS, reopened, saved
from tests.support import play, setup_of, store_in

FULL = Round(
    Setup(
        Rules(Variant.SUPERDUPERGHOST, 5, False, 2),
        Words("Mine", "abc", family=True, language="es"),
        (Seat("Ann", None, 1, 0), Seat(skill=Skill(4, 900, 0.0))),
        Terms(True, 3, False, True),
    ),
    (1, 0),
    (Extend("xit", "exit", 1, Way.REVERSED_START), Challenge(), Answer("exitq", True)),
    Outcome(0, Reason.WRONG_CHALLENGE, "exitq", "exit", (0,)),
    ((Concede(),),),
    assisted=True,
    deal="ph ti",
    lenient=True,
    held=Extend("aph", way=Way.START),
    ghost_rating=1503,
)
FULL_RECORD = {
    "setup": {
        "rules": {"variant": "superduperghost", "min_length": 5, "bluffs": False, "boards": 2},
        "words": {"name": "Mine", "identity": "abc", "family": True, "language": "es"},
        "seats": [
            {"name": "Ann", "player": 1, "colour": 0},
            {"skill": {"level": 4, "vocabulary": 900, "mistake_rate": 0.0}},
        ],
        "terms": {"dealt": True, "lives": 3, "vouching": False, "ladder": True},
    },
    "order": [1, 0],
    "moves": [
        {"kind": "extend", "fragment": "xit", "aim": "exit", "board": 1, "way": "reversed_start"},
        {"kind": "challenge"},
        {"kind": "answer", "word": "exitq", "vouched": True},
    ],
    "outcome": {"loser": 0, "reason": "wrong-challenge", "word": "exitq", "example": "exit"}
    | {"bluffs": [0]},
    "undone": [[{"kind": "concede"}]],
    "assisted": True,
    "deal": "ph ti",
    "lenient": True,
    "held": {"kind": "extend", "fragment": "aph", "way": "start"},
    "ghost_rating": 1503,
}


def test_every_field_is_saved_under_its_name():
    assert json.loads(dump(FULL)) == FULL_RECORD
    loaded = load_round(json.dumps(FULL_RECORD), None)
    assert (loaded, loaded.moves[0].way, loaded.held.way) == (FULL, Way.REVERSED_START, Way.START)


def test_a_key_that_is_left_out_keeps_its_meaning():
    setup = {"rules": {}, "words": {"name": "x"}, "seats": [{}, {"skill": {}}], "terms": {}}
    record = {"setup": setup, "order": [0, 1], "moves": [{"kind": "extend", "fragment": "g"}]}
    meant = Setup(
        Rules(Variant.GHOST, 4, True, 1),
        Words("x", "", (), (), False, ""),
        (Seat("", None, None, None), Seat("", Skill(3, None, None))),
        Terms(False, 5, True, False),
    )
    moves = (Extend("g", None, 0, Way.END),)
    round_ = Round(meant, (0, 1), moves, None, (), False, "", False, None, None)
    assert load_round(json.dumps(record), None) == round_
    assert json.loads(dump(round_)) == record


@pytest.mark.parametrize(
    "damage",
    [
        {"order": [0, 2]},
        {"deal": "ph"},
        {"deal": "ph to"},
        {"outcome": {"loser": 5, "reason": "word"}},
        {"mvoes": []},
        {"setup": []},
    ],
)
def test_an_impossible_record_is_damaged(damage):
    with pytest.raises(DamagedRecord):
        load_round(json.dumps(FULL_RECORD | damage), None)


def with_words(added, blocked=()):
    setup = setup_of(REFEREE, SEATS)
    return replace(setup, words=replace(setup.words, added=added, blocked=blocked))


def test_each_version_of_my_words_is_stored_once(home):
    many = tuple(f"word{number:05}" for number in range(4500))
    match = Match.start(with_words(many))
    with closing(store_in(home)) as store:
        for _ in range(3):
            store.save_match(match := play(match, REFEREE, "h !").next_round())
        match = play(match, REFEREE, "h").with_setup(with_words(many, ("ghoul",)))
        store.save_match(match)
        read = store.database.read
        assert read("SELECT max(length(record)) FROM rounds").fetchone()[0] < 600
        assert read("SELECT count(*) FROM my_words_versions").fetchone() == (2,)
    assert reopened(home).match == match


def test_a_daily_position_keeps_its_words(home):
    day = Day(date(2027, 3, 1), None, position=Round(with_words((), ("ghoul",)), (0, 1)))
    with closing(store_in(home)) as store:
        DailyLog(store.database, 1).save(day)
        assert DailyLog(store.database, 1).days() == {day.date: day}


def test_a_held_letter_is_saved(home):
    saved(home, match := Match.start(setup_of(REFEREE, SEATS)).holding(Extend("g")))
    assert reopened(home).match.round.held == match.round.held == Extend("g")
