import pytest
from hypothesis import given

from ghost_desktop.engine.coach.hints import hint
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.variant import Variant
from tests.engine.coach.games import coached, games, rngs


@given(games(), rngs)
def test_a_hint_wins_if_anything_does_and_otherwise_holds_out_longest(game, rng):
    for round_ in game.random_positions(rng):
        advice = hint(game.analysis, round_)
        assert advice.move in game.legal_moves(round_)
        assert len(advice.steps) == 3
        assert "“" not in advice.steps[0] + advice.steps[1]
        assert advice.word is None or f"“{advice.word}”" in advice.steps[2]
        winning = game.winning_moves(round_)
        assert advice.steps[0].startswith("You can ") == bool(winning)
        if winning:
            assert advice.move in winning
        elif not round_.challenged:
            moves = game.plain.moves(round_.fragment)
            longest = max(left for _, left in moves.values())
            assert moves.get(advice.move.fragment, (False, 1)) == (False, longest)


def test_the_three_steps():
    assert hint(*coached("trains trade", "t tr tra")).steps == (
        "You can force a win from here.",
        "Add D, making TRAD.",
        "Head for “trade”, which ends on your opponent.",
    )


def test_the_win_that_needs_the_most_familiar_words_comes_first():
    advice = hint(*coached("bark bath barium", "b ba"))
    assert (advice.move, advice.word) == (Extend("bat"), "bath")


def test_the_end_and_the_reversal_are_spelled_out():
    advice = hint(*coached("spam", "a am", variant=Variant.SUPERGHOST))
    assert advice.steps[1] == "Add P at the start, making PAM."
    advice = hint(*coached("spam mated", "m ma", variant=Variant.SUPERDUPERGHOST))
    assert advice.steps[1] == "Reverse, then add P at the start, making PAM."


def test_a_lost_position_gets_a_word_to_hope_for():
    advice = hint(*coached("trains trade", "t tr"))
    assert (advice.move, advice.word) == (Extend("tra"), "trains")
    assert advice.steps[2].startswith("Hope for “trains”")


@pytest.mark.parametrize(
    ("script", "move"),
    [("g gx", Challenge()), ("g gh ?", Answer("ghost")), ("g gx ?", Concede())],
)
def test_bluffs_and_challenges(script, move):
    assert hint(*coached("ghost", script)).move == move


def test_a_cornered_player_is_given_a_likely_bluff_if_bluffs_are_on():
    assert hint(*coached("ghost those", "g gh gho ghos")).move == Extend("ghose")
    assert hint(*coached("ghost those", "g gh gho ghos", bluffs=False)).move == Extend("ghost")


@pytest.mark.parametrize(
    ("words", "script", "move"),
    [
        ("rape rapt", "r ra rap ?", Answer("rapt")),
        ("rape rant", "r ra", Extend("ran")),
        ("rapist rant", "r ra", Extend("ran")),
        ("rape rant", "r", Extend("ra")),
    ],
)
def test_a_hint_avoids_adult_words(words, script, move):
    advice = hint(*coached(words, script, players=3 if script == "r" else 2))
    assert advice.move == move
    assert "“rap" not in advice.steps[2].replace("“rapt”", "")


def test_a_bluff_does_not_spell_an_adult_word_that_is_out_of_play():
    assert hint(*coached("rapt grape drape", "r ra rap")).move != Extend("rape")


def test_a_deal_gets_a_letter_and_never_a_challenge():
    assert hint(*coached("trains trade", deal="tra")).steps[1] == "Add D, making TRAD."
    assert hint(*coached("trains trade", deal="tx")).move == Concede()


def test_a_finished_round_has_no_hint():
    with pytest.raises(GhostError, match="over"):
        hint(*coached("ghost", "g !"))
