import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from ghost_desktop.engine.solver import Solver
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.vocabulary import Vocabulary
from tests.plain_solver import PlainSolver
from tests.support import dictionary_of, referee_of, variants, word_lists


def solver_of(referee, players=2):
    return Solver(referee.vocabulary, players)


@settings(max_examples=200)
@given(word_lists, variants, st.integers(3, 6), st.integers(2, 6))
def test_every_verdict_matches_the_plain_solver(words, variant, min_length, players):
    assume(any(len(word) >= min_length for word in words))
    solver = solver_of(referee_of(words, variant=variant, min_length=min_length), players)
    plain = PlainSolver(words, variant, min_length, players)
    for fragment in plain.live | {live[::-1] for live in plain.live}:
        assert solver.moves(fragment) == plain.moves(fragment)


@given(word_lists, variants, st.data())
def test_a_vocabulary_is_solved_as_if_no_other_word_existed(words, variant, data):
    known = data.draw(st.lists(st.sampled_from(range(len(words))), min_size=1, unique=True))
    dictionary = dictionary_of(words)
    vocabulary = Vocabulary(dictionary, variant.index_of(dictionary), known)
    solver = Solver(vocabulary)
    plain = PlainSolver([words[rank] for rank in known], variant, 3)
    for fragment in PlainSolver(words, variant, 3).live:
        fitting = [words[rank] for rank in sorted(known) if variant.fits(words[rank], fragment)]
        assert solver.moves(fragment) == plain.moves(fragment)
        assert vocabulary.word_for(fragment) == next(iter(fitting), None)


def test_best_is_every_win_or_else_the_slowest_losses():
    assert solver_of(referee_of("able bottle crane")).best("") == ["a", "b"]
    assert solver_of(referee_of("crane diamond eternal")).best("") == ["d", "e"]


@pytest.mark.parametrize(
    ("variant", "min_length", "openings"),
    [
        ("ghost", 3, ""),
        ("ghost", 4, "hn"),
        ("superghost", 3, "isuy"),
        ("superghost", 4, "aisuy"),
        ("superduperghost", 3, "abdeinpstuy"),
        ("superduperghost", 4, "abdeinopstuy"),
    ],
)
def test_winning_openings_of_the_reference_list(enable, variant, min_length, openings):
    moves = solver_of(Referee(enable, Rules(Variant(variant), min_length))).moves("")
    assert "".join(move for move, verdict in moves.items() if verdict.wins) == openings
