from hypothesis import assume, given

from tests.plain_solver import PlainSolver
from tests.support import variants, word_lists
from tools.benchmarks.plain_solve import MIN_LENGTH, openings


@given(word_lists, variants)
def test_the_baseline_finds_the_same_verdicts_and_distances(words, variant):
    playable = {word for word in words if len(word) >= MIN_LENGTH}
    assume(playable)
    found = {move: tuple(verdict.values()) for move, verdict in openings(playable, variant).items()}
    assert found == PlainSolver(words, variant, MIN_LENGTH).moves("")
