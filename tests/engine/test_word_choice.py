"""Which words a computer below level 10 heads for, and how its style shows."""

import random
from itertools import product

import pytest

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Challenge, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon import dictionary as dictionary_module
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.shipped import offensive_words
from ghost_desktop.lexicon.wordlist import WordList
from tests.engine.test_opponent import (
    ALL,
    CAREFUL,
    PERFECT,
    at,
    decisions,
    everyday_opponents,
    facing,
    fragments,
    replies,
    with_filler,
)
from tests.support import play, referee_of, setup_of, spell


def careful(level):
    return Skill(level, ALL, 1e-12)


def test_it_gives_up_a_win_that_needs_an_adult_word():
    assert set(replies("rapist rainy", CAREFUL, "r ra")) == {Extend("rai", "rainy")}
    assert fragments(replies("rapist rainy", PERFECT, "r ra")) == {"rap"}


def test_it_heads_for_an_adult_word_only_when_no_other_fits():
    assert set(replies("rapist rapids", CAREFUL, "r ra")) == {Extend("rap", "rapids")}
    assert set(replies("rapist", CAREFUL, "r ra")) == {Extend("rap", "rapist")}


def test_it_names_an_adult_word_only_when_no_other_fits():
    assert set(replies("rapist rapids", CAREFUL, "r ra rap ?")) == {Answer("rapids")}
    assert set(replies("rapist stop", CAREFUL, "r ra rap ?")) == {Answer("rapist")}


@pytest.mark.parametrize("bluffs", [True, False])
@pytest.mark.parametrize("skill", [Skill(1, 2), CAREFUL])
def test_it_never_spells_an_adult_word_known_or_not(skill, bluffs):
    moves = replies("grape drape rape", skill, "r ra rap", bluffs=bluffs)
    assert all(move == Challenge() or move.fragment != "rape" for move in moves)


def test_a_list_in_another_language_has_no_adult_words():
    dictionary = Dictionary.in_memory("test", WordList.of(["rapist", "rainy"], language="de"))
    referee = Referee(dictionary, Rules())
    assert fragments(decisions(Opponents(referee), facing(referee, CAREFUL, "r ra"))) == {"rap"}


@pytest.mark.parametrize("variant", [Variant.GHOST, Variant.SUPERGHOST])
def test_on_the_way_to_any_adult_word_it_turns_off_if_it_can(variant):
    opponents, rng = everyday_opponents(variant), random.Random(0)
    referee, adult = opponents.referee, offensive_words("en").adult
    starts = sorted({word[:3] for word in adult if referee.ends_round(word)})
    for level, start in product((1, 9), starts):
        move = opponents.decide(at(referee, Skill(level), start), rng)
        if isinstance(move, Extend):
            assert move.fragment not in adult
            assert move.aim not in adult or referee.word_for(start) in adult


@pytest.mark.parametrize(
    ("variant", "start", "slur"),
    [(Variant.GHOST, "retar", "retard"), (Variant.SUPERGHOST, "oon", "coon")],
)
def test_it_spells_no_slur_on_the_way_to_a_word(variant, start, slur):
    opponents, rng = everyday_opponents(variant), random.Random(0)
    assert opponents.referee.word_for(slur)
    match = at(opponents.referee, Skill(9, ALL, 0.5), start)
    assert slur not in fragments(opponents.decide(match, rng) for _ in range(300))


def test_a_slur_passes_as_the_start_of_a_common_word():
    assert set(replies("spice", CAREFUL, "s sp spi")) == {Extend("spic", "spice")}


@pytest.mark.parametrize(("name", "move"), [("everyday", "sta"), ("mine", "sto")])
def test_on_everyday_it_does_not_attack_with_an_undefined_word(monkeypatch, name, move):
    monkeypatch.setattr(dictionary_module, "undefined_words", lambda: {"stop"})
    referee = Referee(Dictionary.in_memory(name, WordList.of(["stop", "start"])), Rules())
    opponents = Opponents(referee)
    assert fragments(decisions(opponents, facing(referee, CAREFUL, "s st"))) == {move}
    assert set(decisions(opponents, facing(referee, CAREFUL, "s st sto ?"))) == {Answer("stop")}


def test_it_does_not_attack_with_an_obscure_word(monkeypatch):
    monkeypatch.setattr(dictionary_module, "FAMILIAR_WORDS", 1)
    assert fragments(replies("start stop", CAREFUL, "s st")) == {"sta"}
    assert set(replies("start stoops", CAREFUL, "s st sto")) == {Extend("stoo", "stoops")}


def test_it_never_leads_into_a_word_that_it_was_given_for_defence():
    words = with_filler("bead", "bdellia")
    assert fragments(replies(words, Skill(9, None, 1e-12), "b")) == {"be"}
    assert fragments(replies(words, CAREFUL, "b")) == {"bd"}


def test_no_opening_letter_always_gets_the_same_odd_word():
    opponents = everyday_opponents()
    referee = opponents.referee
    for letter in "abcdefghilmnoprstuw":
        moves = decisions(opponents, facing(referee, Skill(9), letter), 20)
        assert max(referee.dictionary.rank(move.aim) for move in moves) < 20_000


@pytest.mark.parametrize(("words", "move"), [("start stop", "sto"), ("start stump", "stu")])
def test_it_does_not_walk_into_the_same_loss_twice(words, move):
    referee = referee_of(words)
    seats = (Seat(skill=Skill(1, ALL, 1)), Seat())
    lost = play(Match.start(setup_of(referee, seats)), referee, spell("start")).next_round()
    again = play(play(lost, referee, "!").next_round(), referee, "s st")
    assert fragments(decisions(Opponents(referee), again)) == {move}


def test_it_plays_an_old_loss_again_when_it_has_no_other_line():
    referee = referee_of("start")
    seats = (Seat(skill=Skill(1, ALL, 1)), Seat())
    lost = play(Match.start(setup_of(referee, seats)), referee, spell("start")).next_round()
    assert fragments(decisions(Opponents(referee), play(lost, referee, "s"))) == {"st"}


@pytest.mark.parametrize(
    ("level", "favourite"), [(2, "stop"), (3, "stable"), (5, "stimulants"), (9, "stumps")]
)
def test_each_taste_has_its_favourite_word(level, favourite):
    words = with_filler("stable", "stop stimulants")
    words += [f"y{word}" for word in words] + [f"x{word}" for word in words] + ["stumps"]
    moves = replies(words, careful(level), "s st", count=1000)
    assert moves.most_common(1)[0][0].aim == favourite


def test_banshee_takes_only_the_quickest_win():
    assert fragments(replies("stable stop", careful(8), "s st")) == {"sto"}
    assert fragments(replies("stable stop", careful(6), "s st")) == {"sta", "sto"}


def test_it_bluffs_before_it_is_cornered_and_spook_most_of_all():
    words, script = "stable stamps instantly", "s st sta"
    spook, shade = (replies(words, careful(level), script) for level in (4, 3))
    assert fragments(spook) == {"stab", "stam", "stan"}
    assert spook[Extend("stan")] > 2 * shade[Extend("stan")] > 0


def test_it_does_not_bluff_by_misspelling_the_only_word_in_sight():
    assert fragments(replies("stable instantly", careful(4), "s st sta")) == {"stab"}


def test_spectre_slips_into_lines_where_the_reply_can_go_wrong():
    words, script = "stop stare stump stub", "s st"
    spectre, phantom = (replies(words, Skill(level, ALL, 1), script) for level in (7, 6))
    assert spectre[Extend("stu", "stump")] > 60 > phantom[Extend("stu", "stump")]
