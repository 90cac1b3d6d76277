import pytest
from hypothesis import given

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Mark
from ghost_desktop.engine.coach.review import review
from ghost_desktop.game.moves import Answer, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from tests.engine.coach.games import coached, games, rngs
from tests.support import dictionary_of, round_of


@given(games(), rngs)
def test_exactly_the_moves_that_threw_a_win_are_flagged(game, rng):
    for _ in range(5):
        round_ = game.random_round(rng)
        steps = review(game.analysis, round_)
        assert [step.turn for step in steps] == list(range(len(round_.moves)))
        for step, move in zip(steps, round_.moves, strict=True):
            before = round_.before(step.turn)
            winning = game.winning_moves(before)
            assert step.threw_win == (bool(winning) and move not in winning)
            if before.challenged:
                assert bool(step.saving) == bool(winning)
                assert set(step.saving) <= set(winning)
            else:
                assert set(step.saving) == set(winning)
            assert step.mark is not Mark.BLUNDER or step.threw_win
            assert step.mark not in (Mark.BEST, Mark.NEUTRAL) or not step.threw_win
            assert ("obscure" in step.comment) == step.obscure
            assert step.word is None or f"“{step.word}”" in step.comment


@pytest.mark.parametrize(
    ("script", "mark", "threw_win"),
    [
        ("t tr tra trad", Mark.BEST, False),
        ("t tr tra trai", Mark.BLUNDER, True),
        ("t tr tra trax", Mark.BLUFF, True),
        ("t tr tra !", Mark.BLUNDER, True),
        ("t tr tra ?", Mark.BLUNDER, True),
        ("t tr tra", Mark.BEST, False),
        ("t tr tre", Mark.BEST, False),
        ("t tr trx", Mark.BLUFF, False),
        ("t tr ?", Mark.NEUTRAL, False),
        ("t tr !", Mark.NEUTRAL, False),
        ("t tx ?", Mark.BEST, False),
        ("t tx txy", Mark.MISSED_CHALLENGE, True),
        ("t tx !", Mark.MISSED_CHALLENGE, True),
        ("t tx ? !", Mark.NEUTRAL, False),
        ("t tr ? !", Mark.BLUNDER, True),
        ("t tr ? =trains", Mark.BEST, False),
    ],
)
def test_marks(script, mark, threw_win):
    last = review(*coached("trains trade treat", script))[-1]
    assert (last.mark, last.threw_win) == (mark, threw_win)


def test_a_shorter_defence_is_neutral():
    last = review(*coached("trade treason", "t tr tra"))[-1]
    assert last.mark is Mark.NEUTRAL
    assert "TRE would have held out longer" in last.comment


def test_a_dead_letter_is_no_bluff_when_bluffs_are_off():
    last = review(*coached("trade", "t tx", bluffs=False))[-1]
    assert (last.mark, last.threw_win, last.word) == (Mark.BLUNDER, True, "trade")


def test_reversing_a_bluff_can_miss_the_challenge_and_still_win():
    last = review(*coached("spam", "m ma pam", variant=Variant.SUPERDUPERGHOST))[-1]
    assert (last.mark, last.threw_win) == (Mark.MISSED_CHALLENGE, False)


def test_an_obscure_win_is_excused():
    referee = Referee(dictionary_of("trains trails trawl", scaled=True), Rules())
    last = review(Analysis(referee), round_of(referee, "t tr tra trai"))[-1]
    assert (last.obscure, last.saving, last.word) == (True, (Extend("traw"),), "trawl")
    assert last.comment == (
        "Bob let the win slip. TRAW would have won, heading for “trawl”. "
        "No shame in that: every win needed an obscure word."
    )


def test_answers_from_outside_the_playable_words():
    referee = Referee(dictionary_of("under", answer_only=["unde"]), Rules())
    analysis = Analysis(referee)

    def last_mark(script, answer):
        return review(analysis, round_of(referee, script).play(answer, referee))[-1].mark

    assert last_mark("u un und unde ?", Answer("unde")) is Mark.BEST
    assert last_mark("u ux ?", Answer("uxor", vouched=True)) is Mark.BEST
    assert last_mark("u ux uxo uxor ?", Answer("uxor", vouched=True)) is Mark.NEUTRAL
