import random
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ghost_desktop.engine.deals import deck, draw
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.shipped import offensive_words
from tests.plain_solver import PlainSolver
from tests.support import dictionary_of, everyday, referee_of, variants


def plain_deck(words, familiar, variant, players, min_length):
    plain = PlainSolver(words, variant, min_length, players)
    known = plain.words & set(words[:familiar])

    @cache
    def recalled(fragment):
        return any(variant.fits(word, fragment) for word in known)

    @cache
    def won(fragment, me):
        return plain.result(fragment, me)[0]

    @cache
    def has_goal(fragment, me):
        if fragment in plain.words or not won(fragment, me):
            return won(fragment, me) and fragment in known
        return any(has_goal(move, me) for move in plain.next_fragments(fragment))

    @cache
    def sure(fragment, me):
        if fragment in plain.words:
            return won(fragment, me)
        if len(fragment) % players == me and not (recalled(fragment) and has_goal(fragment, me)):
            return False
        enough = any if (len(fragment) + 1) % players == me else all
        return enough(sure(move, me) for move in plain.next_fragments(fragment))

    def is_fair(deal):
        me, moves = (len(deal) + 1) % players, plain.moves(deal)
        inviting = [move for move in moves if recalled(move) and move not in plain.words]
        if players > 2:
            return sum(sure(move, me) for move in inviting) >= 3
        slow = all(left >= 4 for wins, left in moves.values() if wins)
        return sure(deal, me) and slow and any(not moves[move][0] for move in inviting)

    short = (live for live in plain.live - plain.words if 1 <= len(live) <= 3)
    return tuple(sorted(deal for deal in short if recalled(deal) and is_fair(deal)))


@settings(max_examples=120)
@given(st.integers(), variants, st.sampled_from([2, 2, 3, 4]), st.integers(3, 5), st.booleans())
def test_the_deck_is_the_plain_solvers(seed, variant, players, min_length, scaled):
    rng = random.Random(seed)
    made_up = ("".join(rng.choices("abcde", k=rng.randint(3, 8))) for _ in range(50))
    words = list(dict.fromkeys(made_up))
    dictionary = dictionary_of(words, scaled=scaled)
    dealt = deck(Referee(dictionary, Rules(variant, min_length)), players)
    assert dealt == plain_deck(words, dictionary.familiar, variant, players, min_length)


def test_a_deal_is_a_slow_win_with_a_lure():
    assert deck(referee_of("planet plump")) == ("pl",)
    assert deck(referee_of("planet plump plot")) == ()
    assert deck(referee_of("planet")) == ()


@pytest.mark.parametrize("words", ["rapist rainy", "rattle rapists"])
def test_no_deal_is_won_or_baited_with_an_adult_word(words):
    assert deck(referee_of(words)) == ()
    assert deck(referee_of(words.replace("rapist", "rabbit"))) == ("ra",)


def test_everyday_has_a_full_deck():
    referee = Referee(everyday(), Rules())
    deals = deck(referee)
    assert len(deals) >= 250
    assert not offensive_words("en").adult & {*deals, *map(referee.word_for, deals)}
    assert all(len(deck(referee, players)) >= 100 for players in (3, 6))


def test_no_deal_comes_back_until_the_deck_has_been_seen():
    cards, seen, rng = ("a", "be", "cat", "do"), Counter({"gone": 9}), random.Random(0)
    for lap in (1, 2, 3):
        for _ in cards:
            seen[draw(cards, seen, rng)] += 1
        assert [seen[card] for card in cards] == [lap] * 4
