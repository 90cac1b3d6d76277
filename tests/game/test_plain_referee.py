from hypothesis import given
from hypothesis import strategies as st

from ghost_desktop.game.plain_referee import PlainReferee
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from tests.support import dictionary_of, variants, word_lists

few_words = st.lists(st.text("abc", min_size=3, max_size=5), max_size=3, unique=True)


@given(word_lists, few_words, few_words, few_words, variants, st.integers(3, 4))
def test_it_rules_as_the_index_does(words, rare, added, blocked, variant, min_length):
    words = [*words, "dddd"]
    dictionary = dictionary_of(words, answer_only=set(rare) - set(words))
    rules, blocked = Rules(variant, min_length), {*blocked, *words[:-1:5]}
    plain = PlainReferee(dictionary.wordlist, rules, added, blocked)
    indexed = Referee(dictionary.amended(added, blocked), rules)
    pieces = {w[i:j] for w in (*words, *rare, *added) for i in range(3) for j in range(len(w) + 1)}
    for question in ("ends_round", "word_for", "is_full", "is_answer"):
        for piece in pieces:
            assert getattr(plain, question)(piece) == getattr(indexed, question)(piece), question
