import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.game import moves
from ghost_desktop.game.moves import Answer, Extend
from ghost_desktop.game.narration import move_sentence, outcome_sentence
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Outcome, Reason
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.standing import Status, standing
from ghost_desktop.game.variant import Variant
from tests.support import PEOPLE, dictionary_of, play, referee_of, round_of, spell

WORDS = "hem hemlock ghost ghostly nth under cafe stop"
DUEL = (Seat("You"), Seat("Ghost", Skill()))


@pytest.fixture
def referee():
    return Referee(dictionary_of(WORDS, answer_only=["unde"]), Rules())


def test_a_short_word_is_safe_and_a_long_one_loses(referee):
    assert round_of(referee, spell("hem")).outcome is None
    assert round_of(referee, spell("hemlock")).outcome == Outcome(0, Reason.WORD, "hemlock")


def test_the_minimum_length_decides_which_words_exist():
    assert round_of(referee_of(WORDS, min_length=3), spell("hem")).outcome.word == "hem"
    assert round_of(referee_of(WORDS, min_length=6), spell("ghost")).outcome is None


@pytest.mark.parametrize("length", [2, 7])
def test_the_minimum_length_is_three_to_six(length):
    with pytest.raises(GhostError, match="3 to 6"):
        Rules(min_length=length)


def test_a_list_with_no_long_enough_word_is_refused():
    with pytest.raises(GhostError, match="no word of 4 or more"):
        referee_of("hem nth")


def test_a_short_word_does_not_justify_a_fragment(referee):
    with pytest.raises(moves.AnswerTooShort):
        round_of(referee, "n nt ? =nth")
    assert round_of(referee_of(WORDS, bluffs=False), "n").outcome == Outcome(0, Reason.DEAD)


def test_an_answer_only_word_answers_but_never_ends_the_round(referee):
    assert round_of(referee, spell("unde")).outcome is None
    assert round_of(referee, "u un ? =unde").outcome == Outcome(0, Reason.WRONG_CHALLENGE, "unde")


def test_an_answer_only_word_goes_with_the_last_word_that_it_begins(referee):
    without = Referee(referee.dictionary.amended([], ["under"]), Rules())
    assert referee.is_answer("unde")
    assert not without.is_answer("unde")


def test_there_is_no_challenge_on_an_empty_fragment_or_without_bluffs(referee):
    with pytest.raises(moves.OutOfTurn, match="nothing to challenge"):
        round_of(referee, "?")
    with pytest.raises(moves.OutOfTurn, match="bluffs are off"):
        round_of(referee_of(WORDS, bluffs=False), "h ?")


def test_the_last_player_to_add_a_letter_answers_for_a_bluff(referee):
    three = (*PEOPLE, Seat("Cy"))
    assert round_of(referee, "x xx ? !", three).outcome == Outcome(1, Reason.BLUFF, bluffs=(0, 1))


def test_each_fragment_is_judged_on_its_own():
    referee = referee_of(WORDS, variant=Variant.SUPERDUPERGHOST)
    assert round_of(referee, "t ts sto stop").outcome == Outcome(
        1, Reason.WORD, "stop", bluffs=(1,)
    )


@pytest.mark.parametrize(
    ("fragment", "typed", "word"), [("ghos", "  GhostLY ", "ghostly"), ("caf", "Café", "cafe")]
)
def test_any_fitting_word_answers_however_it_is_typed(referee, fragment, typed, word):
    challenged = round_of(referee, f"{spell(fragment)} ?")
    outcome = challenged.play(Answer(typed), referee).outcome
    assert outcome == Outcome(len(fragment) % 2, Reason.WRONG_CHALLENGE, word)


@pytest.mark.parametrize(
    ("word", "error"),
    [
        ("hem", moves.AnswerTooShort),
        ("ghost", moves.AnswerDoesNotFit),
        ("", moves.AnswerDoesNotFit),
        ("hexagon", moves.AnswerUnknown),
        ("he-man", moves.BadLetter),
    ],
)
def test_a_bad_answer_is_named_and_costs_nothing(referee, word, error):
    challenged = round_of(referee, "h he ?")
    with pytest.raises(error):
        challenged.play(Answer(word), referee)
    assert play(challenged, referee, "=hemlock").outcome.loser == 0


def test_giving_up_loses_and_shows_the_word(referee):
    round_ = round_of(referee, "h he ? !")
    assert round_.outcome == Outcome(1, Reason.BLUFF, example="hemlock")
    assert outcome_sentence(round_) == "Bob lost by naming no word for HE, although “hemlock” fits."
    assert round_of(referee, "!").outcome == Outcome(0, Reason.CONCEDED)


def test_a_challenged_player_can_only_answer_or_give_up(referee):
    for script in ("h ? he", "h ? ?", "h =hemlock", "! h"):
        with pytest.raises(moves.OutOfTurn):
            round_of(referee, script)


def test_a_fragment_cannot_outgrow_the_longest_word(referee):
    full = round_of(referee, spell("x" * 7))
    with pytest.raises(moves.FragmentFull):
        play(full, referee, "x" * 8)
    assert play(full, referee, "? !").outcome.reason is Reason.BLUFF


@pytest.mark.parametrize(
    ("variant", "legal"),
    [
        (Variant.GHOST, {"hox"}),
        (Variant.SUPERGHOST, {"hox", "xho"}),
        (Variant.SUPERDUPERGHOST, {"hox", "xho", "ohx", "xoh"}),
    ],
)
def test_each_variant_allows_its_own_moves(variant, legal):
    referee = referee_of(WORDS, variant=variant)
    start = round_of(referee, "h ho")
    for fragment in legal:
        assert start.play(Extend(fragment), referee).fragment == fragment
    for fragment in {"hox", "xho", "ohx", "xoh", "hxo", "ho", "", "hoxx", "ho1"} - legal:
        with pytest.raises(moves.BadLetter):
            start.play(Extend(fragment), referee)


def test_only_the_whole_fragment_is_a_completed_word():
    referee = referee_of(WORDS, variant=Variant.SUPERGHOST)
    assert round_of(referee, spell("xstop")).outcome is None
    assert round_of(referee, "o os ? =ghostly").outcome.word == "ghostly"


def test_tiles_keep_their_players_through_a_reversal():
    round_ = round_of(referee_of(WORDS, variant=Variant.SUPERDUPERGHOST), "o oh gho")
    assert round_.tiles() == (("g", 0, 2), ("h", 1, 1), ("o", 0, 0))
    assert move_sentence(round_, 2) == "Ann reversed and added G at the start."


def test_a_vouched_word_wins_under_house_rules_unless_it_is_the_fragment(referee):
    won = round_of(referee, "y ye ?").play(Answer("Yeet", vouched=True), referee)
    assert (won.outcome.loser, won.outcome.word, standing(won).status) == (
        0,
        "yeet",
        Status.HOUSE_RULES,
    )
    lost = round_of(referee, f"{spell('yeet')} ?").play(Answer("yeet", vouched=True), referee)
    assert (lost.outcome.loser, lost.outcome.reason) == (1, Reason.WORD)
    known = round_of(referee, "h ?").play(Answer("hemlock", vouched=True), referee)
    assert standing(known).status is Status.UNRATED


def test_undo_takes_back_the_move_and_its_reply_and_remembers_them(referee):
    undone = round_of(referee, "g gh gho ghos", DUEL).undo()
    assert (undone.fragment, undone.assisted) == ("gh", True)
    assert play(undone, referee, "gho").earlier_reply() == Extend("ghos")
    assert play(undone, referee, "ghx").earlier_reply() is None


def test_undo_after_a_challenge_returns_to_the_letter_that_was_challenged(referee):
    undone = round_of(referee, "g gh ghx ? !", DUEL).undo()
    assert (undone.fragment, undone.outcome, undone.to_move) == ("gh", None, 0)
