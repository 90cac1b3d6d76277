import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.engine.solver import Solver
from ghost_desktop.engine.spellings import near_spellings
from ghost_desktop.engine.values import Values
from ghost_desktop.errors import GhostError
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, BadLetter
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.training_log import position_key
from tests.plain_solver import PlainBoards
from tests.support import dictionary_of, everyday, referee_of, round_of, setup_of, variants

word_lists = st.lists(st.text("abcd", min_size=3, max_size=6), min_size=5, max_size=30, unique=True)


@given(word_lists, variants, st.text("abcz", min_size=1, max_size=2))
def test_verdicts_are_those_of_the_list_without_the_words(words, variant, without):
    left = [word for word in words if not set(word) & set(without)]
    assume(left)
    referee = referee_of(words, variant=variant, min_length=3, without=without)
    solver, values = Solver(referee.vocabulary), Values(referee.vocabulary)
    plain = PlainBoards(left, variant, 3)
    assert [*map(referee.dictionary.word, referee.playable)] == left
    for fragment in PlainBoards(words, variant, 3).live:
        assert solver.moves(fragment) == plain.moves(fragment)
        position = (fragment, left[0][:2])
        assert values.wins(position) == plain.wins(position)


def test_the_letters_are_kept_sorted_and_file_puzzles_apart():
    assert Rules(without="tet") == Rules(without="et")
    assert position_key(Rules(), 2, "ca") == "ghost:4:2:ca"
    assert position_key(Rules(without="te"), 2, "ca") == "ghost-et:4:2:ca"


def test_no_letter_answer_or_vouched_word_may_have_one():
    words = dictionary_of("cards carted", answer_only=["cart", "card"])
    referee = Referee(words, Rules(without="t"))
    with pytest.raises(BadLetter, match="T is boarded up"):
        round_of(referee, "c ca cat")
    challenged = round_of(referee, "c ca ?")
    for word in ("carted", "cart", "catz"):
        with pytest.raises(BadLetter, match="T is boarded up"):
            challenged.play(Answer(word, vouched=True), referee)
    assert challenged.play(Answer("card"), referee).outcome.word == "card"
    assert near_spellings("cared", "ca", referee) == ["cards"]


def test_a_strange_letter_or_an_emptied_list_is_refused():
    with pytest.raises(GhostError, match="“ж” cannot be boarded up"):
        referee_of("cart", without="ж")
    with pytest.raises(GhostError, match="no word of 4 or more letters without A, Z"):
        referee_of("cart", without="za")


@pytest.mark.parametrize("rules", [{"boards": 2}, {"variant": Variant.SUPERGHOST}])
def test_ghosts_and_deals_keep_off_the_letters(rules):
    referee, rng = Referee(everyday(), Rules(without="es", **rules)), random.Random(1)
    dealer, opponents = Dealer(referee), Opponents(referee)
    setup = setup_of(referee, (Seat(skill=Skill(1)), Seat(skill=Skill(5)))).with_deals(True)
    for _ in range(20):
        match = Match.start(setup).dealt(dealer.draw({}, rng))
        while match.round.outcome is None:
            match = match.play(opponents.decide(match, rng), referee)
        assert not set("es") & {*"".join(match.round.position), *(match.round.outcome.word or "")}
