from dataclasses import replace

import pytest

from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.moves import Answer
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill, Terms, Words
from ghost_desktop.game.standing import Status, Why, is_rated, standing
from ghost_desktop.game.variant import Variant
from tests.support import play, referee_of

REFEREE = referee_of("ghost")
RATED = replace(room_setup(Variant.GHOST, 3, Seat(player=1)), terms=Terms(dealt=True))


def dealt(**changes):
    return Round(replace(RATED, **changes), (0, 1), deal="g")


def test_a_dealt_duel_on_the_standard_rules_is_rated():
    found = standing(dealt())
    assert (found.status, found.reasons, is_rated(RATED)) == (Status.RATED, (), True)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"terms": Terms()}, Why.NOT_DEALT),
        ({"rules": Rules(min_length=5)}, Why.OTHER_RULES),
        ({"words": Words("complete")}, Why.OTHER_LIST),
        ({"seats": (Seat("Guest"), Seat(skill=Skill()))}, Why.GUEST),
        ({"seats": (Seat(player=1), Seat(player=2))}, Why.NOT_A_DUEL),
        ({"seats": (Seat(player=1), Seat(skill=Skill(10, vocabulary=5)))}, Why.NOT_A_DUEL),
    ],
)
def test_any_other_setup_is_unrated_and_says_why(changes, why):
    found = standing(round_ := dealt(**changes))
    assert (found.status, found.reasons, is_rated(round_.setup)) == (Status.UNRATED, (why,), False)


def test_help_outweighs_the_setup_and_a_word_of_ones_own_outweighs_help():
    helped = replace(dealt(), assisted=True)
    assert (standing(helped).status, standing(helped).began_rated) == (Status.ASSISTED, True)
    free = standing(replace(dealt(terms=Terms()), assisted=True))
    assert (free.status, free.began_rated) == (Status.ASSISTED, False)
    vouched = standing(play(helped, REFEREE, "gx ?").play(Answer("gxxx", vouched=True), REFEREE))
    assert (vouched.status, vouched.reasons) == (Status.HOUSE_RULES, (Why.VOUCHED_WORD, Why.HELP))


def test_an_added_word_makes_house_rules_only_when_it_decides_the_round():
    round_ = play(dealt(words=Words("everyday", added=("ghost",))), REFEREE, "gh gho ghos")
    assert standing(round_).status is Status.RATED
    assert standing(play(round_, REFEREE, "ghost")).reasons == (Why.ADDED_WORD,)
