"""English's regular endings: from a stem to its forms, and back."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache


class Form(Enum):
    """A kind of inflection: WordNet's name for its part of speech, and its regular ending."""

    PLURAL = ("noun", "s")
    PRESENT = ("verb", "s")
    PAST = ("verb", "ed")
    PARTICIPLE = ("verb", "ing")
    COMPARATIVE = ("adj", "er")
    SUPERLATIVE = ("adj", "est")

    def __init__(self, part: str, ending: str) -> None:
        self.part = part
        self.ending = ending


_FORMS = tuple(Form)
_CONSONANT_Y = re.compile(r"([^aeiou]|qu)y$")
_SHORT_VOWEL = re.compile(r"([^aeiou]|qu|^)[aeiouy][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile(r"(s?qu|[^aeiou]*)[aeiou][^aeiou]")


def with_ending(stem: str, ending: str) -> list[str]:
    """The regular spellings: hop gives hopped but never hoped, travel gives both."""
    if ending == "s":
        return _with_s(stem)
    if _CONSONANT_Y.search(stem) and ending != "ing":
        return [stem[:-1] + "i" + ending]
    if stem.endswith("e"):
        if ending != "ing":
            return [stem[:-1] + ending]
        if stem.endswith("ie"):
            return [stem[:-2] + "ying"]
        return [stem + ending] if len(stem) < 3 else [stem[:-1] + ending, stem + ending]
    if _SHORT_VOWEL.search(stem):
        doubled = stem + ("k" if stem.endswith("c") else stem[-1]) + ending
        return [doubled] if _ONE_SYLLABLE.fullmatch(stem) else [stem + ending, doubled]
    return [stem + ending]


def _with_s(stem: str) -> list[str]:
    if _CONSONANT_Y.search(stem):
        return [stem[:-1] + "ies"]
    if stem.endswith(("s", "x", "z", "sh")):
        return [stem + "es"]
    if stem.endswith(("ch", "o")):
        return [stem + "es", stem + "s"]
    if stem.endswith("man"):
        return [stem[:-3] + "men", stem + "s"]
    return [stem + "s"]


@lru_cache(maxsize=8)
def regular_stems(word: str) -> tuple[tuple[str, Form], ...]:
    """Every string, word or not, of which `word` would be a regular form."""
    return tuple(_regular_stems(word))


def _regular_stems(word: str) -> Iterator[tuple[str, Form]]:
    if word.endswith("men"):
        yield word[:-3] + "man", Form.PLURAL
    for form in _FORMS:
        if word.endswith(form.ending):
            base = word.removesuffix(form.ending)
            guesses = (base, base + "e", base[:-1], base[:-1] + "y", base[:-2] + "y")
            for stem in dict.fromkeys((*guesses, base[:-1] + "ie")):
                if len(stem) > 1 and word in with_ending(stem, form.ending):
                    yield stem, form
