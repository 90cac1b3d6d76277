"""Putting a list's words in order, most familiar first."""

import zlib
from itertools import islice
from operator import le

from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_list

COVERED_SHARE = 0.5
_ALPHABETICAL_SHARE = 0.8


def by_familiarity(words: list[str]) -> tuple[list[str], bool]:
    """`words` in the built-in order, unknown ones last, and whether that order misses most."""
    unknown = dict.fromkeys(words, True)
    known = [
        word for name in BUILT_IN for word in builtin_list(name).words() if unknown.pop(word, False)
    ]
    rest = list(unknown)
    scaled = len(known) < COVERED_SHARE * len(words)
    if scaled and _is_alphabetical(rest):
        # Left as it is, a weak computer would know only the words that start with a.
        rest.sort(key=lambda word: len(word) << 32 | zlib.crc32(word.encode()))
    return known + rest, scaled


def by_count(words: list[str], counts: dict[str, float]) -> list[str]:
    """Highest count first. Words with equal counts keep their order."""
    return sorted(words, key=counts.__getitem__, reverse=True)


def _is_alphabetical(words: list[str]) -> bool:
    return sum(map(le, words, islice(words, 1, None))) >= _ALPHABETICAL_SHARE * (len(words) - 1)
