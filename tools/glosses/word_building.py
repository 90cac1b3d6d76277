"""Guesses at the word behind a British spelling, or behind a prefix or a suffix."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tools.glosses.inflection import Form, regular_stems

_AMERICAN = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=..)our(?=$|s$|[aefhilmy]\w|y$)", "or"),
        (r"(?<=...)([iy])s(?=(e|ed|es|er|ers|ing|ingly|able|ation|ations|ational|ement)$)", r"\1z"),
        (r"(?<=..[tbgh])re(?=s?$)", "er"),
        (r"(?<=..)ence(?=$|s$|less)", "ense"),
        (r"ae(?=[cdlmnosv]\w)", "e"),
        (r"(?<=^f)oe(?=t)|^oe(?=[ds])|(?<=rh|pn|om)oe(?=[ao])", "e"),
        (r"(?<=..[aeio])ll(?=(er|or|ous|ously|ist|ize)s?$)", "l"),
        (r"sulph", "sulf"),
        (r"mould", "mold"),
        (r"plough", "plow"),
        (r"^grey(?!h)", "gray"),
    )
]
_ANY_BRITISH = re.compile("our|[iy]s[aei]|re$|res$|ence|ae|oe|ll[eio]|sulph|mould|plough|grey")
# A shorter stem is too often a coincidence: `rely` is not from `re`, nor `unit` from `it`.
_SHORTEST_STEM = 4


class Derivation(NamedTuple):
    part: str
    phrase: str
    """How the word relates to its stem, which stands for the braces."""
    stem: str
    stem_part: str


# A suffix, the part of speech that it makes, the phrase, and the stem's part of speech.
_SUFFIXES = (
    ("ly", "adv", "adverb from {}", "adj"),
    ("ness", "noun", "noun from {}", "adj"),
    ("less", "adj", "{} + -less (without)", "noun"),
    ("like", "adj", "{} + -like", "noun"),
    ("ish", "adj", "{} + -ish (somewhat)", "adj"),
)
# A prefix leaves the part of speech as it was.
_PREFIXES = (
    ("un", "adj", "opposite of {}"),
    ("non", "adj", "opposite of {}"),
    ("re", "verb", "re- (again) + {}"),
    ("mis", "verb", "mis- (wrongly) + {}"),
    ("pre", "verb", "pre- (beforehand) + {}"),
)


def american_spelling(word: str) -> str:
    """`word` with every British pattern respelled. The result need not be a word."""
    for pattern, american in _AMERICAN if _ANY_BRITISH.search(word) else ():
        word = pattern.sub(american, word)
    return word


def derivations(word: str) -> Iterator[Derivation]:
    """The ways in which `word` might be built on another, likeliest first."""
    return (found for found in _guesses(word) if len(found.stem) >= _SHORTEST_STEM)


def _guesses(word: str) -> Iterator[Derivation]:
    for suffix, part, phrase, stem_part in _SUFFIXES:
        if word.endswith(suffix):
            stem = re.sub("i$", "y", word.removesuffix(suffix))
            yield Derivation(part, phrase, stem, stem_part)
    if word.endswith(("bly", "ically")):
        stem = word[:-1] + "e" if word.endswith("bly") else word.removesuffix("ally")
        yield Derivation("adv", "adverb from {}", stem, "adj")
    for suffix, part, name in (("er", "noun", "noun"), ("able", "adj", "adjective")):
        if word.endswith(suffix):
            # These suffixes change a verb's spelling just as -ed does.
            for stem, form in regular_stems(word.removesuffix(suffix) + "ed"):
                if form is Form.PAST:
                    yield Derivation(part, name + " from {}", stem, "verb")
    for prefix, part, phrase in _PREFIXES:
        if word.startswith(prefix):
            yield Derivation(part, phrase, word.removeprefix(prefix), part)
