import datetime
from random import Random

import pytest
from hypothesis import given

from ghost_desktop.engine.coach.grading import MOST_WINS, PUZZLE_WORDS, puzzle_fragments
from ghost_desktop.engine.coach.hints import hint
from ghost_desktop.engine.coach.puzzles import daily_puzzle, defend, make_puzzle, puzzle_round
from ghost_desktop.engine.coach.results import Grade, Puzzle
from ghost_desktop.errors import GhostError
from ghost_desktop.game.variant import Variant
from ghost_desktop.progress import Cancelled, no_progress
from tests.engine.coach.games import coached, games

DAY = datetime.date(2025, 10, 31)


@given(games(players=[2]))
def test_every_puzzle_is_reachable_winnable_and_has_one_grade(game):
    fragments = [f for grade in Grade for f in puzzle_fragments(game.analysis, grade, no_progress)]
    assert len(set(fragments)) == len(fragments)
    for fragment in fragments:
        assert puzzle_round(game.referee, fragment).fragment == fragment
        moves = game.plain.moves(fragment).values()
        assert 1 <= sum(wins for wins, _ in moves) <= MOST_WINS
        assert any(not wins and left > 1 for wins, left in moves)
        assert not game.analysis.options(fragment)[0].obscure


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("grade", Grade)
def test_everyday_puzzles_are_won_with_familiar_words(everyday_analysis, variant, grade):
    analysis, rng = everyday_analysis(variant), Random(0)
    referee = analysis.referee
    fragments = puzzle_fragments(analysis, grade, no_progress)
    assert len(fragments) >= 50
    for fragment in rng.sample(fragments, 15):
        round_ = puzzle_round(referee, fragment)
        options = analysis.options(fragment)
        assert sum(option.wins for option in options) <= MOST_WINS
        assert any(not o.wins and not o.obscure and o.letters_left > 1 for o in options)
        while round_.outcome is None:
            advice = hint(analysis, round_)
            assert referee.dictionary.rank(advice.word) < PUZZLE_WORDS
            round_ = round_.play(advice.move, referee)
            round_ = round_.play(defend(analysis, round_, rng), referee)
        assert round_.setup.seats[round_.outcome.loser].name == "Ghost"


def test_the_daily_puzzle_varies(everyday_analysis):
    analysis = everyday_analysis(Variant.GHOST)
    month = [daily_puzzle(analysis, DAY + datetime.timedelta(days)) for days in range(30)]
    assert len({puzzle.fragment for puzzle in month}) >= 28
    assert {puzzle.grade for puzzle in month} == set(Grade)


def test_the_daily_puzzle_is_the_same_everywhere():
    analysis, _ = coached("trains trade plains plank brains brand chains champ")
    dealt = [daily_puzzle(analysis, DAY + datetime.timedelta(3 * turn)) for turn in range(6)]
    assert " ".join(puzzle.fragment for puzzle in dealt) == "pla tra tra pla cha bra"


def test_a_tiny_list_may_have_one_puzzle_or_none():
    analysis, _ = coached("trains trade")
    assert make_puzzle(analysis, Grade.EASY, Random(0)) == Puzzle("tra", Grade.EASY)
    with pytest.raises(GhostError, match="no hard puzzle"):
        make_puzzle(analysis, Grade.HARD, Random(0))
    with pytest.raises(GhostError, match="no puzzle"):
        daily_puzzle(coached("ghost")[0], DAY)
    with pytest.raises(GhostError, match="two players"):
        daily_puzzle(coached("trains trade", players=3)[0], DAY)


def test_making_a_puzzle_can_be_cancelled():
    def cancel(done):
        raise Cancelled

    with pytest.raises(Cancelled):
        make_puzzle(coached("trains trade")[0], Grade.EASY, Random(0), cancel)
