from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.practice import (
    defend,
    follow,
    follow_question,
    has_familiar_win,
    judge,
    puzzle_round,
    question_round,
    refutation,
)
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend, IllegalMove
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from tests.engine.coach.games import coached, games, rngs
from tests.support import dictionary_of, referee_of


@given(games(), rngs)
def test_every_winning_move_is_accepted_and_no_other(game, rng):
    for round_ in game.random_positions(rng):
        for move in game.legal_moves(round_):
            assert judge(game.analysis, round_, move).wins == game.wins(round_, move)


def test_a_wrong_move_does_not_give_the_answer_away():
    analysis, round_ = coached("trains trade", "t tr tra")
    for move in (Extend("trai"), Extend("trax"), Challenge(), Concede()):
        assert "TRAD" not in judge(analysis, round_, move).comment.upper()
    with pytest.raises(IllegalMove):
        judge(analysis, round_, Extend("trade"))


@settings(max_examples=25)
@given(games(), rngs)
def test_a_wrong_move_is_played_out_until_its_player_has_lost(game, rng):
    for round_ in game.random_positions(rng):
        for move in set(game.legal_moves(round_)) - set(game.winning_moves(round_)):
            line, learner = refutation(game.analysis, round_, move), round_.to_move
            assert line.moves[: len(round_.moves) + 1] == (*round_.moves, move)
            assert line.outcome.loser == learner
            for turn in range(len(round_.moves) + 1, len(line.moves)):
                if line.seat_at(turn) == learner:
                    assert not game.winning_moves(line.before(turn))


def test_the_refutation_ends_on_the_most_familiar_word_that_punishes():
    analysis, round_ = coached("trails trains trade", "t tr tra")
    assert refutation(analysis, round_, Extend("trai")).outcome.word == "trails"
    assert refutation(analysis, round_, Challenge()).outcome.word == "trails"


def test_a_deal_does_not_change_whom_the_defence_plays_against():
    analysis, round_ = coached("trains trade")
    dealt = replace(round_, deal="tra")
    assert {defend(analysis, dealt, Random(seed)).fragment for seed in range(9)} == {"trad"}


def test_a_familiar_win_is_told_from_an_obscure_or_lost_one():
    referee = Referee(dictionary_of("trade plains zzzz zzzy plank zzzx", scaled=True), Rules())
    found = {
        fragment: has_familiar_win(Analysis(referee), puzzle_round(referee, fragment))
        for fragment in ("tra", "trad", "pla", "trax")
    }
    assert found == {"tra": True, "trad": False, "pla": False, "trax": True}
    dealt = replace(puzzle_round(referee, ""), deal="q")
    assert not has_familiar_win(Analysis(referee), dealt)


@given(games(), rngs)
def test_the_defence_is_the_worst_for_the_learner(game, rng):
    for round_ in game.random_positions(rng):
        learner = rng.choice([seat for seat in round_.order if seat != round_.to_move])
        move = defend(game.analysis, round_, rng, learner)
        if round_.challenged or round_.fragment not in game.plain.live:
            assert move in (game.winning_moves(round_) or [Concede()])
            continue
        me = (round_.place(learner) + 1) % game.plain.players
        results = {m: game.plain.result(m, me) for m in game.plain.next_fragments(round_.fragment)}
        safe, end = results[move.fragment]
        assert not safe or all(other and last <= end for other, last in results.values())
        assert game.analysis.variant.fits(move.aim, move.fragment)


def test_among_equally_long_defences_the_familiar_ones_are_chosen():
    words = "trade treat trial troll truth tryst"
    referee = Referee(dictionary_of(words, scaled=True), Rules())
    analysis, round_ = Analysis(referee), puzzle_round(referee, "tr")
    aims = {defend(analysis, round_, Random(seed)).aim for seed in range(30)}
    assert aims == {"trade", "treat"}


def test_with_three_seats_the_defence_must_be_told_the_learner():
    with pytest.raises(GhostError, match="which other seat"):
        defend(*coached("ghost", "g", players=3), Random(0))


@given(games(players=[2]), rngs)
def test_any_position_of_a_real_round_can_be_set_up_again(game, rng):
    for position in game.random_positions(rng):
        round_ = puzzle_round(game.referee, position.fragment)
        assert (round_.fragment, round_.outcome) == (position.fragment, None)
        assert round_.setup.name(round_.to_move) == "You"


@pytest.mark.parametrize("fragment", ["ghost", "ghostl", "g" * 5000, "g3"], ids=range(4))
def test_a_fragment_that_play_cannot_reach_is_refused(fragment):
    with pytest.raises(GhostError):
        puzzle_round(referee_of("ghost ghostly"), fragment)


@pytest.mark.parametrize("fragment", ["gaie", "gaix"])
def test_nonsense_is_a_miss_whether_the_fragment_is_real_or_a_bluff(fragment):
    analysis, _ = coached("gaiety gainsay")
    question = question_round(analysis.referee, fragment)
    assert not follow_question(analysis, question, Answer(f"{fragment}yay")).wins


def test_a_slip_of_spelling_in_a_question_costs_nothing():
    analysis, _ = coached("gaiety gainsay")
    with pytest.raises(IllegalMove, match="Did you mean “gaiety”"):
        follow_question(analysis, question_round(analysis.referee, "gaie"), Answer("gaietyy"))


def test_a_dead_letter_is_not_blamed_on_an_answer_that_was_never_asked_for():
    ruling = follow(*coached("trains trade", "t tr tra"), Extend("trax"), Random(0))
    assert ruling.moral.startswith("You challenged, and there was no word to name.")
