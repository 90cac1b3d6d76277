import random
from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghost_desktop.engine.opponent import knowledge as opponent
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Seat, Skill
from ghost_desktop.game.variant import Variant
from tests.plain_solver import PlainSolver
from tests.support import (
    dictionary_of,
    everyday,
    play,
    referee_of,
    setup_of,
    spell,
    variants,
    word_lists,
)

ALL = 10**9
PERFECT = Skill(10)
CAREFUL = Skill(3, ALL, 1e-12)
"""Not perfect, and yet it will not slip."""

skills = st.builds(
    Skill, st.integers(1, 10), st.none() | st.integers(1, 30), st.none() | st.floats(0, 1)
)


@cache
def everyday_opponents(variant=Variant.GHOST):
    return Opponents(Referee(everyday(), Rules(variant)))


def facing(referee, skill, script="", players=2):
    """A match in which the computer, in seat 0, is to move after `script`."""
    seats = (Seat("Ghost", skill), *(Seat(f"Person {n}") for n in range(1, players)))
    turns = len(script.split()) - (2 if script.endswith("?") else 0)
    return play(Match.start(setup_of(referee, seats), -turns % players), referee, script)


def decisions(opponents, match, count=200):
    rng = random.Random(0)
    return Counter(opponents.decide(match, rng) for _ in range(count))


def replies(words, skill, script="", count=200, players=2, **rules):
    referee = referee_of(words, **rules)
    return decisions(Opponents(referee), facing(referee, skill, script, players), count)


def fragments(moves):
    return {move.fragment for move in moves}


def at(referee, skill, fragment, players=2):
    """Like `facing`, for a fragment that play might not be able to reach."""
    start = facing(referee, skill, players=players)
    order = tuple((turn - len(fragment)) % players for turn in range(players))
    moves = tuple(map(Extend, spell(fragment).split()))
    return Match(start.id, (Round(start.round.setup, order, moves),))


def plain_best(plain, fragment):
    moves = plain.moves(fragment)
    longest = max(left for _, left in moves.values())
    wins = {move for move, (won, _) in moves.items() if won}
    return wins or {move for move, (_, left) in moves.items() if left == longest}


@given(word_lists, variants, st.integers(2, 6), st.data())
def test_the_perfect_player_picks_among_exactly_the_plain_solvers_best(
    words, variant, players, data
):
    referee = referee_of(words, variant=variant, min_length=3)
    plain = PlainSolver(words, variant, 3, players)
    fragment = data.draw(st.sampled_from(sorted(plain.live - plain.words)))
    moves = decisions(Opponents(referee), at(referee, PERFECT, fragment, players), 100)
    assert fragments(moves) == plain_best(plain, fragment)


@pytest.mark.parametrize(
    "words", ["able bottle dinosaur crane", "crane diamond dolphin eternal fiction"]
)
@pytest.mark.parametrize("skill", [PERFECT, Skill(1, ALL, 0)])
def test_the_perfect_player_picks_uniformly(words, skill):
    moves = replies(words, skill, count=1500)
    assert fragments(moves) == plain_best(PlainSolver(words.split()), "")
    assert all(440 < count < 560 for count in moves.values())


def test_the_perfect_player_challenges_every_dead_fragment_and_never_bluffs():
    assert set(replies("able stop", PERFECT, "a ab abs")) == {Challenge()}
    assert set(replies("able stop", PERFECT, "a ab abl")) == {Extend("able", "able")}
    assert set(replies("able", PERFECT, "b ba", variant=Variant.SUPERDUPERGHOST)) == {Challenge()}


@given(word_lists, word_lists, variants, st.booleans(), st.integers(2, 4), st.data())
def test_words_beyond_its_vocabulary_change_no_decision(
    known, unknown, variant, bluffs, players, data
):
    skill = Skill(data.draw(st.integers(1, 10)), len(known), data.draw(st.floats(0.01, 1)))
    fragment = data.draw(st.text("abc", max_size=7))
    seen = []
    for extra in ([], unknown):
        words = dict.fromkeys([*known, *extra, "z" * 9])
        referee = referee_of(list(words), variant=variant, min_length=3, bluffs=bluffs)
        match = at(referee, skill, fragment, players)
        seen.append(decisions(Opponents(referee), match, 20))
    assert seen[0] == seen[1]


@given(word_lists, variants, st.booleans(), st.lists(skills, min_size=2, max_size=6))
def test_computers_finish_a_match_with_legal_moves_and_true_aims(words, variant, bluffs, seated):
    referee = referee_of(words, variant=variant, min_length=3, bluffs=bluffs)
    match = Match.start(setup_of(referee, tuple(Seat("Ghost", skill) for skill in seated)))
    opponents, rng = Opponents(referee), random.Random(0)
    while match.winner is None and len(match.rounds) < 12:
        move = opponents.decide(match, rng)
        if isinstance(move, Extend) and move.aim:
            assert move.aim in words and variant.fits(move.aim, move.fragment)
        match = match.play(move, referee)
        if match.round.outcome and match.winner is None:
            match = match.next_round()


@given(word_lists, variants, st.floats(0.01, 1), st.data())
def test_it_never_knowingly_completes_a_word_while_it_has_a_safe_letter(words, variant, rate, data):
    referee = referee_of(words, variant=variant, min_length=3)
    plain = PlainSolver(words, variant, 3)
    fragment = data.draw(st.sampled_from(sorted(plain.live - plain.words)))
    safe = plain.next_fragments(fragment) - plain.words
    moves = decisions(Opponents(referee), at(referee, Skill(1, ALL, rate), fragment), 20)
    assert not safe or fragments(moves) <= safe


@pytest.mark.parametrize("rate", [0.1, 0.65, 1])
def test_the_mistake_rate_is_how_often_it_heads_for_a_word_that_ends_on_itself(rate):
    moves = replies("stop start", Skill(3, ALL, rate), "s st", count=1000)
    assert set(moves) <= {Extend("sto", "stop"), Extend("sta", "start")}
    assert moves[Extend("sta", "start")] / 1000 == pytest.approx(rate, abs=0.04)


def with_filler(familiar, rare):
    filler = [f"z{a}{b}{c}z" for a in "abcdefghij" for b in "abcdefghij" for c in "abcdefghijkl"]
    return [*familiar.split(), *filler, *rare.split()]


def test_wins_and_mistakes_both_favour_familiar_words():
    words = with_filler("stop start", "stum stilb")
    wins = replies(words, Skill(6, ALL, 1e-12), "s st")
    slips = replies(words, Skill(6, ALL, 1), "s st")
    assert wins[Extend("sto", "stop")] > 3 * wins[Extend("stu", "stum")] > 0
    assert slips[Extend("sta", "start")] > 3 * slips[Extend("sti", "stilb")] > 0


def test_when_losing_it_picks_the_line_where_the_opponent_can_slip():
    assert set(replies("diamond crane crib", CAREFUL)) == {Extend("c", "crib")}


def test_when_losing_among_three_it_puts_off_the_loss():
    assert fragments(replies("able diamond", CAREFUL, players=3)) == {"d"}


def test_when_cornered_it_sometimes_bluffs_with_a_pattern_that_it_knows():
    words = "stop stow customer"
    moves = replies(words, CAREFUL, "s st sto")
    assert fragments(moves) == {"stop", "stow", "stom"}
    assert 0 < moves[Extend("stom")] < moves.total() / 10
    assert fragments(replies(words, CAREFUL, "s st sto", bluffs=False)) == {"stop", "stow"}


def test_it_answers_with_the_most_familiar_word_that_it_knows():
    words = "stop iguanas iguana"
    assert set(replies(words, Skill(3, 3), "i ig igu ?")) == {Answer("iguanas")}
    assert set(replies(words, Skill(3, 1), "i ig igu ?")) == {Concede()}


def test_it_can_doubt_a_real_word_and_complete_one_that_it_does_not_know():
    moves = replies("still historic stor", Skill(1, 2), "s st sto")
    assert set(moves) == {Challenge(), Extend("stor")}


def test_with_bluffs_off_it_guesses():
    assert set(replies("abba quiz", Skill(9, 1), "q qu", bluffs=False)) > {Extend("qua")}


def test_at_the_longest_length_it_challenges():
    assert set(replies("stop tops", Skill(1), spell("stos"))) == {Challenge()}


@pytest.mark.parametrize("variant", [Variant.GHOST, Variant.SUPERGHOST])
def test_every_level_challenges_gibberish(variant):
    opponents = everyday_opponents(variant)
    for level in LEVELS:
        for gibberish in ("zqx", "ttt", "mnbv", "sdfg", "plaxq"):
            match = facing(opponents.referee, Skill(level), spell(gibberish))
            assert set(decisions(opponents, match, 10)) == {Challenge()}


def test_the_higher_the_level_the_likelier_it_calls_a_plausible_bluff():
    opponents = everyday_opponents()
    matches = [facing(opponents.referee, Skill(level), spell("romb")) for level in (1, 5, 9, 10)]
    low, middle, high, top = (decisions(opponents, match)[Challenge()] for match in matches)
    assert 0 < low < 50 < middle < high < top == 200


@pytest.mark.parametrize("opening", ["bd", "ng", "kv"])
def test_from_level_6_it_knows_the_rare_openings(opening):
    opponents = Opponents(referee_of(with_filler("bead nigh kiev", "bdellium ngultrum kvetch")))
    below, above = (
        decisions(opponents, facing(opponents.referee, Skill(level), spell(opening)), 20)
        for level in (5, 6)
    )
    assert set(below) == {Challenge()}
    assert all(move.aim.startswith(opening) for move in above)


@pytest.mark.parametrize(
    "lost_round", ["i ig igu ? =iguana", "i ig igu !", "i ig igu igua iguan iguana"]
)
def test_it_keeps_a_word_that_beat_it(lost_round):
    referee = referee_of("stop iguana")
    start = Match.start(setup_of(referee, (Seat("Ann"), Seat("Ghost", Skill(1, 1)))))
    opponents = Opponents(referee)
    assert set(decisions(opponents, play(start, referee, "i ig igu"))) == {Challenge()}
    again = play(play(start, referee, lost_round).next_round(), referee, "i ig")
    assert set(decisions(opponents, again)) == {Extend("igu", "iguana")}


def test_it_keeps_an_answer_only_word_that_beat_it():
    referee = Referee(dictionary_of("stop green", answer_only=["gree"]), Rules())
    start = Match.start(setup_of(referee, (Seat("Ann"), Seat("Ghost", Skill(9, 1)))))
    again = play(start, referee, "g gr gre ? =gree").next_round()
    opponents = Opponents(referee)
    assert set(decisions(opponents, play(again, referee, "g ?"))) == {Answer("gree")}
    assert Challenge() not in decisions(opponents, play(again, referee, "g gr"))


@pytest.mark.parametrize(("skill", "openings"), [(CAREFUL, {"b"}), (PERFECT, {"a", "b"})])
def test_only_an_imperfect_player_avoids_a_line_that_has_been_played(skill, openings):
    referee = referee_of("able bottle")
    start = Match.start(setup_of(referee, (Seat("Ann"), Seat("Ghost", skill))))
    again = play(start, referee, spell("able")).next_round()
    assert fragments(decisions(Opponents(referee), again)) == openings


def test_the_same_letter_after_an_undo_gets_the_same_reply():
    opponents = everyday_opponents()
    referee = opponents.referee
    asked = facing(referee, Skill(1), "s")
    assert len(decisions(opponents, asked)) > 1
    reply = opponents.decide(asked, random.Random(1))
    replayed = play(asked.play(reply, referee).undo(), referee, "s")
    assert set(decisions(opponents, replayed)) == {reply}


def test_prepare_does_all_the_solving_and_old_solutions_are_dropped(monkeypatch):
    solved = []
    foresight = opponent.Foresight
    monkeypatch.setattr(opponent, "Foresight", lambda *a: solved.append(a) or foresight(*a))
    referee = referee_of(with_filler("stop", ""))
    opponents, rng = Opponents(referee), random.Random(0)
    seats = tuple(Seat("Ghost", Skill(level)) for level in range(1, 7))
    match = Match.start(setup_of(referee, seats))
    opponents.prepare(match)
    while match.round.outcome is None:
        match = match.play(opponents.decide(match, rng), referee)
    assert len(solved) == 6
    for words in (1, 2, 3, 2, 1):
        opponents.prepare(facing(referee, Skill(3, words)))
    assert len(solved) == 6 + 4
