import numpy as np
from hypothesis import given

from ghost_desktop.lexicon.index.graph import NO_WORD
from tests.plain_solver import PlainSolver
from tests.support import dictionary_of, referee_of, variants, word_lists


@given(word_lists, variants)
def test_the_edges_are_the_moves_of_the_game(words, variant):
    index, plain = variant.index_of(dictionary_of(words)), PlainSolver(words, variant, 3)
    edges = {
        (index.spell(before), index.spell(after))
        for length in range(index.longest)
        for batch in index.edges(length)
        for before, after in zip(*batch, strict=True)
    }
    assert edges == {(live, move) for live in plain.live for move in plain.next_fragments(live)}
    assert edges == {(live, move) for live in plain.live for move in index.moves(live)}


@given(word_lists, variants)
def test_the_words_ahead_are_those_that_play_can_reach(words, variant):
    vocabulary = referee_of(words, variant=variant, min_length=3).vocabulary
    index, plain = vocabulary.index, PlainSolver(words, variant, 3)
    path = np.array(["cc" not in index.spell(node) for node in range(len(index))])
    ranks = vocabulary.words_ahead(index.made_by(0, 2) & path, path)
    best = {}
    for fragment in sorted(plain.live, key=len, reverse=True):
        if "cc" in fragment or (fragment in words and len(fragment) % 2):
            best[fragment] = NO_WORD
        elif fragment in words:
            best[fragment] = words.index(fragment)
        else:
            best[fragment] = min(best[move] for move in plain.next_fragments(fragment))
        assert ranks[index.find(fragment)] == best[fragment]
