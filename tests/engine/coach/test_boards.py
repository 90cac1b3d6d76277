"""The coach on called rounds and on several boards, against a plain search of the position."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.counts import board_count, tally
from ghost_desktop.engine.coach.hints import hint
from ghost_desktop.engine.coach.practice import defend, follow, has_familiar_win, judge
from ghost_desktop.engine.coach.results import Mark
from ghost_desktop.engine.coach.review import call_verdict, review, turning_point
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.engine.values import after
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from tests.engine.coach.games import SEATS, rngs
from tests.plain_solver import PlainSolver
from tests.support import dictionary_of, referee_of, setup_of, variants

FIRST, SECOND = Call(first=True), Call(first=False)


def dealt(referee, deal):
    return Round(setup_of(referee, SEATS[:2]).with_deals(True), (0, 1), deal=deal)


def called(words, deal, *moves):
    """An analysis, and the round after these calls and letters. A letter is its new fragment."""
    referee = referee_of(words, boards=len(deal.split()))
    round_ = dealt(referee, deal)
    for move in moves:
        if isinstance(move, str):
            move = Extend(move, board=round_.position.index(move[:-1]))
        round_ = round_.play(move, referee)
    return Analysis(referee), round_


class Table:
    """A random small game, searched as one position, with no arithmetic."""

    def __init__(self, words, rules, letters="abc"):
        self.referee = Referee(dictionary_of(words, letters=letters, scaled=True), rules)
        self.analysis = Analysis(self.referee)
        self.plain = PlainSolver(words, rules.variant, rules.min_length)
        self.mover_wins = cache(self.mover_wins)

    def safe(self, position):
        for board, fragment in enumerate(position):
            for made in sorted(self.plain.next_fragments(fragment) - self.plain.words):
                yield Extend(made, board=board), after(position, board, made)

    def mover_wins(self, position):
        return any(not self.mover_wins(left) for _, left in self.safe(position))

    def winning_moves(self, round_):
        if round_.awaits_call:
            return [Call(first=self.mover_wins(round_.position))]
        if round_.challenged:
            return [move for move in self.legal_moves(round_) if isinstance(move, Answer)]
        caught = round_.can_challenge and round_.fragment not in self.plain.live
        letters = [move for move, left in self.safe(round_.position) if not self.mover_wins(left)]
        return [*[Challenge()] * caught, *letters]

    def legal_moves(self, round_):
        rules = self.referee.rules
        if round_.awaits_call:
            return [FIRST, SECOND]
        if round_.challenged:
            words = (w for w in sorted(self.plain.words) if rules.variant.fits(w, round_.fragment))
            return [*map(Answer, words), Concede()]
        letters = rules.moves(round_.position, "abc")
        fitting = (move for move in letters if len(move.fragment) <= self.referee.longest)
        return [*fitting, *[Challenge()] * round_.can_challenge, Concede()]

    def random_round(self, rng):
        deals = sorted(f for f in self.plain.live - self.plain.words if 0 < len(f) <= 3)
        round_ = dealt(self.referee, " ".join(rng.choices(deals, k=self.referee.rules.boards)))
        while round_.outcome is None:
            safe = [move for move, _ in self.safe(round_.position)]
            sound = safe and round_.moves and not round_.challenged and rng.random() < 0.8
            round_ = round_.play(
                rng.choice(safe if sound else self.legal_moves(round_)), self.referee
            )
        return round_

    def random_positions(self, rng):
        round_ = self.random_round(rng)
        return map(round_.before, range(len(round_.moves)))


@st.composite
def tables(draw, boards=(1, 2, 2, 3)):
    words = draw(
        st.lists(st.text("abc", min_size=3, max_size=6), min_size=2, max_size=9, unique=True)
    )
    return Table(
        words, Rules(draw(variants), 3, draw(st.booleans()), draw(st.sampled_from(boards)))
    )


@settings(max_examples=60)
@given(tables(), rngs)
def test_marks_and_saving_moves_follow_the_plain_search(table, rng):
    round_ = table.random_round(rng)
    steps = review(table.analysis, round_)
    for step, move in zip(steps, round_.moves, strict=True):
        winning = table.winning_moves(round_.before(step.turn))
        assert step.missed == (bool(winning) and move not in winning)
        assert step.answer or not step.missed
        if not round_.before(step.turn).challenged:
            assert set(step.saving) == set(winning)
    aimed = (replace(m, aim="abc") if isinstance(m, Extend) else m for m in round_.moves)
    assert review(table.analysis, replace(round_, moves=tuple(aimed))) == steps  # as a ghost plays
    point = turning_point(table.analysis, round_)
    if round_.outcome.loser == 0:  # the caller could always have won
        assert steps[point.turn].missed
        assert round_.seat_at(point.turn) == 0


@settings(max_examples=40)
@given(tables(), rngs)
def test_hints_the_judge_and_the_defence_follow_the_plain_search(table, rng):
    for round_ in table.random_positions(rng):
        winning, legal = table.winning_moves(round_), table.legal_moves(round_)
        assert hint(table.analysis, round_).move in (winning or legal)
        if not round_.awaits_call:
            defence = defend(table.analysis, round_, rng)
            defence = replace(defence, aim=None) if isinstance(defence, Extend) else defence
            assert defence in (winning or legal)
        for move in legal:
            assert judge(table.analysis, round_, move).wins == (move in winning)


@settings(max_examples=30)
@given(tables(), rngs)
def test_a_wrong_move_is_played_out_to_a_loss_and_a_right_one_keeps_the_win(table, rng):
    for round_ in table.random_positions(rng):
        move = rng.choice(table.legal_moves(round_))
        ruling = follow(table.analysis, round_, move, rng)
        if ruling.line.outcome is None:
            assert ruling.line.to_move == round_.to_move
            assert table.winning_moves(ruling.line)
        else:
            assert (ruling.line.outcome.loser != round_.to_move) == ruling.wins


@settings(max_examples=80)
@given(tables(boards=(2, 3)), rngs)
def test_every_stated_count_and_conclusion_is_true(table, rng):
    analysis, plain = table.analysis, table.plain

    def endings(fragment):
        if fragment in plain.words:
            return {fragment}
        return set().union(*map(endings, plain.next_fragments(fragment)))

    for round_ in table.random_positions(rng):
        counts = [analysis.count(fragment) for fragment in round_.position]
        for count in counts:
            assert set(count.words) <= endings(count.fragment)
            assert count.only == (len(endings(count.fragment)) == 1)
            assert not count.is_open or [count.letters(word) % 2 for word in count.words] == [1, 0]
        said, wins = tally(analysis, round_), table.mover_wins(round_.position)
        assert bool(re.search("last safe|could settle|could wait|could win", said)) == wins
        if total := re.search(r"That is (\d+) in all", said):
            assert int(total[1]) == sum(c.letters(word) for c in counts for word in c.words)
        if "Whoever settles" in said:
            for move, left in table.safe(round_.position):
                if counts[move.board].is_open and not analysis.count(move.fragment).is_open:
                    assert table.mover_wins(left)


@pytest.mark.parametrize(
    ("fragment", "said"),
    [
        ("kanga", "KANGA leads only to “kangaroo”, which is 2 safe letters."),
        ("kangaro", "KANGARO has no safe letter left: one more makes “kangaroo”."),
        ("kax", "No word fits KAX, so it has no safe letter."),
        (
            "pho",
            "PHO can still go either way: 1 safe letter on the way to “phone”, "
            "or 2 on the way to “phobia”.",
        ),
    ],
)
def test_each_kind_of_board_is_counted_in_words(fragment, said):
    analysis, _ = called("kangaroo phone phobia", "ka pho")
    assert board_count(analysis, analysis.count(fragment)) == said


def test_a_word_that_would_mislead_the_count_is_named():
    analysis, _ = called("measure measurable kangaroo", "ka mea")
    assert board_count(analysis, analysis.count("measu")) == (
        "MEASU counts as even: 4 safe letters on the way to “measurable”. "
        "Don’t count on “measure”: the player it would end on can turn to another word."
    )


@pytest.mark.parametrize(
    ("deal", "call", "theme", "ending"),
    [
        ("kanga phob", SECOND, Theme.TWO_BOARDS, "You would get the last safe letter."),
        (
            "kanga pho",
            SECOND,
            Theme.SETTLING,
            "You could settle PHO with PHON, and leave an even number in all.",
        ),
        ("ons pho", FIRST, Theme.SETTLING, "You could be made to settle first."),
    ],
)
def test_a_wrong_call_on_two_boards_is_explained_and_has_a_lesson(deal, call, theme, ending):
    [step] = review(*called("kangaroo phone phobia onset onside", deal, call))
    assert (step.mark, step.theme) == (Mark.BLUNDER, theme)
    assert step.answer.endswith(ending)
    assert ("Suppose that you start." in step.answer) == (call == FIRST)


def test_a_hint_counts_both_boards():
    steps = hint(*called("kangaroo phone phobia", "kanga pho", FIRST)).steps
    assert steps[1:] == (
        "Add N, making PHON.",
        "KANGA leads only to “kangaroo”, which is 2 safe letters. "
        "PHON has no safe letter left: one more makes “phone”. "
        "That is 2 in all, an even number. Bob would run out first.",
    )


def test_a_wrong_call_decides_the_round_and_is_shown_with_its_words():
    analysis, round_ = called("trains trade", "tra", SECOND, "trad", "trade")
    point, [call, *_] = turning_point(analysis, round_), review(analysis, round_)
    assert point.headline == "You chose to go second. That decided the round."
    assert point.count == "TRADE has 5 letters. The last one played is yours."
    assert (call.mark, call.saving) == (Mark.BLUNDER, (FIRST,))
    assert call.answer == (
        "Starting would have won. TRAD leads to “trade”. "
        "TRADE has 5 letters. The last one played is Bob’s."
    )
    assert has_familiar_win(analysis, round_.before(0))


def test_after_the_call_to_go_second_the_defence_starts():
    ruling = follow(*called("trade", "tr"), SECOND, Random(0))
    assert (ruling.wins, ruling.line.position, ruling.line.to_move) == (True, ("tra",), 0)


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ((FIRST, "phon", "phone"), "You made the right call."),
        ((FIRST, "phob", "phobi", "phobia"), "You made the right call, but slipped later."),
        ((SECOND, "phon", "phone"), "You made the wrong call."),
        ((SECOND, "phob", "phobi", "phobia"), "You made the wrong call, and had a lucky escape."),
    ],
)
def test_the_call_is_judged_apart_from_the_result(moves, said):
    assert call_verdict(*called("phone phobia", "pho", *moves)) == said


def test_after_a_wrong_call_the_line_that_was_played_is_counted_too():
    words = "suffer tunnel tuning tunic"
    call, tried, *_ = review(*called(words, "suf tun", FIRST, "tuni", "tunin"))
    assert "“tunnel”" in call.answer
    assert "\nThe round went to TUNI, and that is no way out. TUNI counts as odd" in call.answer
    assert call.answer.endswith("Bob would get the last safe letter.")
    assert tried.mark is Mark.NEUTRAL
    assert "“tuning”" in tried.answer


@pytest.mark.parametrize(
    ("deal", "moves", "headline"),
    [
        (
            "pho kangaro",
            (FIRST, "phon", "phone"),
            "You added N, making PHON. That was the last real choice, and it kept the win.",
        ),
        (
            "phob kangaro",
            (FIRST, "phobi", "phobia"),
            "You chose to start. That was the right call.",
        ),
    ],
)
def test_a_win_turns_on_the_last_real_choice_and_is_told_briefly(deal, moves, headline):
    point = turning_point(*called("kangaroo phone phobia", deal, *moves))
    assert point.headline == headline
    assert point.explanation.count(".") == 1


def test_the_first_hint_at_the_call_names_the_words_but_not_the_count():
    assert hint(*called("kangaroo phone phobia", "kanga pho")).steps[0] == (
        "KANGA leads to “kangaroo”. PHO can lead to “phone” or “phobia”. Now count the letters."
    )


def test_a_letter_that_ends_the_puzzle_is_not_said_to_keep_a_win():
    ruling = follow(*called("trade", "tra", FIRST), Extend("trad"), Random(0))
    assert ruling.line.outcome is not None
    assert ruling.comment == "That letter wins."


def test_conceding_shows_the_word_that_the_ghost_was_heading_for():
    moves = SECOND, Extend("recei", aim="receive"), Concede()
    assert called("received receive", "rece", *moves)[1].outcome.example == "receive"
