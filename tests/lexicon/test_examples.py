"""Each language's example words are what the guides, the lessons and Help say that they are."""

from functools import cache

import pytest

from ghost_desktop.lexicon.examples import examples
from ghost_desktop.lexicon.lists.builtin import PLAIN, builtin_list, builtin_spelling

pytestmark = pytest.mark.parametrize("language", PLAIN)


@cache
def words_of(language):
    return frozenset(builtin_list(PLAIN[language]).words())


def ends(start, language):
    """The words that can end a round of Ghost from these letters."""
    fitting = {word for word in words_of(language) if word.startswith(start) and len(word) >= 4}
    return {w for w in fitting if not any(w[:length] in fitting for length in range(len(w)))}


def folded(language, *written):
    return list(map(examples(language).alphabet.fold, written))


def test_every_word_is_playable_harmless_and_has_its_accents(language):
    own = examples(language)
    written = (
        *(own.first, *own.fork, own.odd_start, *own.one_safe, own.two_safe, own.past_short),
        *(*own.hidden, own.seam[0], *own.three_more, *own.two_more),
    )
    for spelling, word in zip(written, folded(language, *written), strict=True):
        assert word in words_of(language) - builtin_list(PLAIN[language]).adult
        assert builtin_spelling(word, language) == spelling


def test_the_counted_words_are_the_only_ones_ahead_and_none_comes_before(language):
    own = examples(language)
    words = folded(language, own.first, *own.one_safe, own.two_safe)
    assert len(words[0]) == 5
    for word in words[1:3]:
        assert set(map(len, ends(word[:-2], language))) == {len(word)}
    for word, missing in zip(words, (1, 1, 1, 3), strict=True):
        assert ends(word[:-missing], language) == {word}
        assert word in ends(word[0], language)


def test_short_words_are_passed_and_hidden_ones_are_not(language):
    own = examples(language)
    short, long, past, outer, inner = folded(language, *own.fork, own.past_short, *own.hidden)
    assert (len(short), len(long), short[:3]) == (4, 5, long[:3])
    assert {short[:3], past[:3]} <= words_of(language)
    assert {short, long} <= ends(short[:3], language)
    assert past in ends(past[:3], language)
    assert outer.startswith(inner)
    assert inner in ends(inner[0], language)


def test_the_bluff_starts_nothing_and_the_rare_word_lies_on_the_way(language):
    own, answers = examples(language), builtin_list(PLAIN[language]).answer_only
    (bluff,) = {word[:3] for word in own.nonsense}
    assert not any(word.startswith(bluff) for word in words_of(language) | answers)
    assert own.answer_only in answers
    assert ends(own.answer_only, language)
    assert own.seam[1] in own.seam[0][1:-1]


def test_the_endings_add_what_the_lesson_says(language):
    own = examples(language)
    five, eight = own.three_more
    assert (len(five), len(eight)) == (5, 8)
    assert five[-1] in own.last_letters
    assert eight.removeprefix(five[:-1]) in own.odd_endings
    assert all(len(ending) % 2 == 0 for ending in own.odd_endings)
    for word, ending in zip(own.two_more, own.even_endings, strict=True):
        assert word.endswith(ending)
        assert len(ending) == 3
        assert {word[:-3] + last for last in own.last_letters} & words_of(language)
