"""The built-in lists as they are today. Either thread may ask."""

from dataclasses import replace
from functools import cache

from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, adult_words, builtin_list
from ghost_desktop.lexicon.wordlist import WordList

built_in = cache(builtin_list)


def current(words: Words) -> Words:
    """A built-in list is always today's of that name, so that improving it strands no round."""
    return identified(words, built_in(words.name)) if words.name in BUILT_IN else words


def identified(words: Words, wordlist: WordList) -> Words:
    return replace(words, identity=wordlist.identity, language=wordlist.alphabet.language)


def amendments(words: Words, wordlist: WordList) -> tuple[list[str], frozenset[str]]:
    """The words to add and those to block, as this list spells them."""
    alphabet = wordlist.alphabet
    blocked = frozenset(map(alphabet.fold, words.blocked))
    if words.family and wordlist.english:
        blocked |= adult_words()
    return [*map(alphabet.fold, words.added)], blocked
