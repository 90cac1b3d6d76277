"""Makes a player's own list fit for play each time that it is loaded. What is stored stays."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.lists.builtin import PLAIN, answer_only_words
from ghost_desktop.lexicon.wordlist import WordList

COMMON_WORDS = 15_000
RARE_FROM = 30_000
"""A word from this rank on does not end the round on the way to one of the COMMON_WORDS."""
_PIECE = re.compile(r".{1,50000}[^\n]*\n?", re.DOTALL)
"""Whole lines, and few enough that splitting them never holds up the window."""
_NUMERAL_DIGITS = (
    "m mm mmm",
    "c cc ccc cd d dc dcc dccc cm",
    "x xx xxx xl l lx lxx lxxx xc",
    "i ii iii iv v vi vii viii ix",
)


def screened(wordlist: WordList) -> WordList:
    """The list without slurs and Roman numerals, and with answer-only words if it is ranked."""
    if wordlist.built_in:
        return wordlist
    cutting = _cutting_words(wordlist)
    numerals = _numerals() if wordlist.language == ENGLISH else frozenset()
    barred = wordlist.slurs | numerals
    unwanted = barred | cutting
    pieces, gone = [], set[str]()
    for piece in _PIECE.findall(wordlist.text):
        words = piece.split()
        found = unwanted.intersection(words)
        gone |= found
        pieces.append("".join(f"{w}\n" for w in words if w not in found) if found else piece)
    if not gone:
        return wordlist
    answer_only = wordlist.answer_only | (gone - barred)
    return replace(wordlist, text="".join(pieces), answer_only=answer_only)


def beginnings(words: Iterable[str]) -> set[str]:
    """Every proper prefix of `words`."""
    return {word[:end] for word in words for end in range(1, len(word))}


def rare_beginnings(ranked: Sequence[str], also_rare: Iterable[str] = ()) -> set[str]:
    """The beginnings of the commonest of these words, but for those that are not rare words."""
    return beginnings(ranked[:COMMON_WORDS]) - set(ranked[:RARE_FROM]).difference(also_rare)


def _cutting_words(wordlist: WordList) -> set[str]:
    """What must be answer-only if it is in the list. The language's own dictionary has a say."""
    if wordlist.scaled or not wordlist.language:
        return set()
    ranked = wordlist.text.split(maxsplit=RARE_FROM)
    if len(ranked) <= RARE_FROM:
        return set()
    plain = PLAIN.get(wordlist.language)
    return rare_beginnings(ranked, answer_only_words(plain) if plain else ())


@cache
def _numerals() -> frozenset[str]:
    """The Roman numerals in lower case, without the one that is an English word."""
    places = (["", *place.split()] for place in _NUMERAL_DIGITS)
    return frozenset(map("".join, product(*places))) - {"mix"}
