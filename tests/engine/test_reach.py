import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghost_desktop.engine.reachability import count_positions, endings, passed_word
from ghost_desktop.engine.solver import Solver
from ghost_desktop.game.variant import Variant
from tests.plain_solver import PlainSolver
from tests.support import referee_of, variants, word_lists


def solver_of(words, variant, min_length=3):
    return Solver(referee_of(words, variant=variant, min_length=min_length).vocabulary)


def walk(plain, fragment, moves):
    reached, layer = set(), {fragment} & plain.live
    while layer:
        reached |= layer
        layer = {move for here in layer - plain.words for move in moves(here)}
    return reached


@given(word_lists, variants, st.text("abc", max_size=3))
def test_positions_and_endings_match_a_plain_walk(words, variant, fragment):
    solver, plain = solver_of(words, variant), PlainSolver(words, variant, 3)
    assert count_positions(solver, fragment) == len(walk(plain, fragment, plain.next_fragments))
    assert endings(solver, fragment) == sorted(walk(plain, fragment, solver.best) & plain.words)


@given(word_lists, st.sampled_from([Variant.GHOST, Variant.SUPERGHOST]))
def test_a_live_fragment_has_passed_a_word_exactly_when_play_cannot_reach_it(words, variant):
    solver, plain = solver_of(words, variant), PlainSolver(words, variant, 3)
    reachable = walk(plain, "", plain.next_fragments)
    for fragment in plain.live:
        passed = passed_word(solver.vocabulary, variant, fragment)
        assert (passed is None) == (fragment in reachable)
        assert passed is None or (passed in plain.words and variant.fits(fragment, passed))


@pytest.mark.parametrize(
    ("words", "variant", "fragment", "passed"),
    [
        ("ghost ghosts", Variant.GHOST, "ghostsx", "ghost"),
        ("ghost ghostly", Variant.SUPERGHOST, "ghostl", None),
        ("star tart start", Variant.SUPERGHOST, "start", "star"),
        ("star tart start", Variant.SUPERDUPERGHOST, "start", None),
        ("star rats tart trat", Variant.SUPERDUPERGHOST, "start", "star"),
    ],
)
def test_the_word_that_was_passed(words, variant, fragment, passed):
    assert passed_word(solver_of(words, variant).vocabulary, variant, fragment) == passed
