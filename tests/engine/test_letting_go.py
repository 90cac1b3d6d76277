"""What the engine drops is freed at once, without waiting for the garbage collector."""

import gc
import weakref
from datetime import date
from random import Random

import pytest

from ghost_desktop.engine.engine import Engine
from ghost_desktop.engine.puzzle_supply import daily_positions
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Call
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.progress import no_progress

WORDS = Words(EVERYDAY)


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


def pose_a_daily(engine):
    list(daily_positions(engine, WORDS, date(2026, 1, 1), no_progress))


def play_twin_ghost(engine):
    referee, rng = engine.referee(WORDS, Game.TWIN.rules, no_progress), Random(0)
    seats = (Seat(skill=Skill(3)), Seat(skill=Skill(10)))
    match = Match.start(Setup(referee.rules, WORDS, seats, Terms(dealt=True, called=True)))
    match = match.dealt(engine.deal(referee, match.round, {}, rng, no_progress))
    match = match.play(Call(first=True), referee)
    while match.round.outcome is None:
        match = match.play(engine.opponents(referee).decide(match, rng), referee)


def test_a_game_is_let_go_when_another_is_asked_for(no_collector):
    engine = Engine()
    referee = engine.referee(WORDS, Game.SUPERGHOST.rules, no_progress)
    engine.opponents(referee), engine.analysis(referee), engine.dealer(referee)
    substrings = weakref.ref(referee.vocabulary.index)
    del referee
    engine.referee(WORDS, Rules(), no_progress)
    assert substrings() is None


@pytest.mark.parametrize("use", [pose_a_daily, play_twin_ghost])
def test_no_cycle_keeps_a_dictionary_alive(use, no_collector):
    engine = Engine()
    dictionary = weakref.ref(engine.referee(WORDS, Rules(), no_progress).dictionary)
    use(engine)
    del engine
    assert dictionary() is None
