from hypothesis import given
from hypothesis import strategies as st

from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.rules import Rules
from tests.support import dictionary_of, referee_of, setup_of, variants, word_lists

few_words = st.lists(st.text("abc", min_size=3, max_size=5), max_size=3, unique=True)


@given(word_lists, few_words, few_words, few_words, variants, st.integers(3, 4))
def test_the_referee_rules_as_a_scan_of_the_list_does(words, rare, added, blocked, variant, least):
    words = [*words, "dddd"]
    dictionary = dictionary_of(words, answer_only=set(rare) - set(words))
    blocked = {*blocked, *words[:-1:5]}
    referee = Referee(dictionary.amended(added, blocked), Rules(variant, least))
    listed = [word for word in (*words, *added) if word not in blocked]
    playable = [word for word in listed if len(word) >= least]
    pieces = {w[i:j] for w in (*words, *rare, *added) for i in range(3) for j in range(len(w) + 1)}
    for piece in pieces:
        fitting = next((word for word in playable if variant.fits(word, piece)), None)
        answers = piece in rare and piece not in blocked and len(piece) >= least and bool(fitting)
        assert referee.ends_round(piece) == (piece in playable)
        assert referee.word_for(piece) == fitting
        assert referee.is_full(piece) == all(len(word) <= len(piece) for word in listed)
        assert referee.is_answer(piece) == (piece in playable or answers)


@given(word_lists, variants, st.text("abc", max_size=4))
def test_the_index_has_exactly_the_live_moves_of_the_rules(words, variant, fragment):
    referee = referee_of(words, variant=variant, min_length=3)
    made = [move.fragment for move in referee.rules.moves((fragment,), referee.letters)]
    assert len(made) == len(set(made))
    assert set(filter(referee.word_for, made)) == set(referee.vocabulary.index.moves(fragment))


def test_a_letter_may_go_on_any_board_and_a_challenge_is_about_the_last():
    referee = referee_of("photo tiptoe", boards=2)
    round_ = Round(setup_of(referee), (0, 1), deal="pho tip")
    moves = list(referee.rules.moves(round_.position, "t"))
    assert moves == [Extend("phot"), Extend("tipt", board=1)]
    round_ = round_.play(moves[0], referee).play(moves[1], referee)
    assert (round_.position, round_.fragment) == (("phot", "tipt"), "tipt")
    assert [tile.seat for tile in round_.tiles(1)] == [None, None, None, 1]
    outcome = round_.play(Challenge(), referee).play(Answer("tiptoe"), referee).outcome
    assert (outcome.loser, outcome.reason) == (0, Reason.WRONG_CHALLENGE)
