from itertools import pairwise

import pytest

from ghost_desktop.engine.opponent.levels import describe, strength
from ghost_desktop.game.setup import LEVELS, Skill

EVERYDAY = 115_000


def test_each_level_has_its_own_name():
    assert len({Skill(level).name for level in LEVELS}) == 10


@pytest.mark.parametrize(
    ("playable", "scaled"),
    [(EVERYDAY, False), (250_000, False), (3_000, False), (50, False), (2_000, True)],
)
def test_each_level_knows_more_and_slips_less(playable, scaled):
    ladder = [strength(Skill(level), playable, scaled) for level in LEVELS]
    for easier, harder in pairwise(ladder):
        assert easier.vocabulary < harder.vocabulary
        assert easier.mistake_rate > harder.mistake_rate
    assert [own.perfect for own in ladder] == [False] * 9 + [True]


def test_levels_scale_only_with_a_list_that_the_ranking_misses():
    assert strength(Skill(1), 2 * EVERYDAY, scaled=True).vocabulary == 24_000
    assert strength(Skill(1), 2 * EVERYDAY, scaled=False).vocabulary == 12_000


@pytest.mark.parametrize("scaled", [False, True])
def test_every_level_knows_the_only_word(scaled):
    assert {strength(Skill(level), 1, scaled).vocabulary for level in LEVELS} == {1}


@pytest.mark.parametrize(
    ("skill", "perfect"),
    [
        (Skill(1, 10**30, 0), True),
        (Skill(1, EVERYDAY, 0), True),
        (Skill(10, EVERYDAY - 1), False),
        (Skill(10, mistake_rate=0.01), False),
    ],
)
def test_perfect_means_every_word_and_no_mistakes(skill, perfect):
    assert strength(skill, EVERYDAY, scaled=False).perfect == perfect


def test_the_level_sets_the_other_traits_of_a_custom_skill():
    custom = strength(Skill(7, 40_000, 0.5), EVERYDAY, scaled=False)
    assert (custom.vocabulary, custom.mistake_rate) == (40_000, 0.5)
    assert (custom.style, custom.knows_openings) == (
        strength(Skill(7), EVERYDAY, False).style,
        True,
    )
    assert not strength(Skill(7, 100), EVERYDAY, scaled=False).knows_openings


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((Skill(3),), "knows 20,000 words, misses 72% of the wins that it sees"),
        ((Skill(3), None, True), "knows 20,000 words, misses 72% of the wins that it sees"),
        ((Skill(3), 100), "knows 50 words, misses 72% of the wins that it sees"),
        ((Skill(10),), "knows every word, never slips"),
        ((Skill(3, 10**9, 1),), "knows every word, never takes a win that it can avoid"),
        ((Skill(1),), "knows 12,000 words, never takes a win that it can avoid"),
        ((Skill(3, 500, 0.07), 400), "knows every word, misses 7% of the wins that it sees"),
        ((Skill(3, 1, 0),), "knows 1 word, never slips"),
    ],
)
def test_descriptions(arguments, text):
    assert describe(*arguments) == text
