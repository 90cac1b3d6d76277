"""Orders words by familiarity: by level, then by WordNet's usage counts."""

import hashlib

from tools.glosses.inflection import Form
from tools.glosses.wordnet import Sense, WordNet
from tools.wordlists.labels import labelled

CHILDHOOD_LEVEL = 0
# Most words are never used in WordNet's tagged texts. Among those, more meanings mean more use.
USES_OF_A_SENSE = 0.3
# WordNet has no function words, which are the commonest words of all.
USES_OF_A_FUNCTION_WORD = 1000.0
# The tagged texts count every name as a use of one of these.
NAME_TAGS = frozenset({"person", "group", "location"})
SHARE_OF_A_NAME_TAG = 0.03
# An inflection follows its stem closely. A comparative is much rarer than its adjective.
SHARE_OF_STEM = {"noun": 0.8, "verb": 0.8, "adj": 0.2}
SHARE_OF_AN_ADVERB = 0.2


def ranked(levels: dict[str, int], wordnet: WordNet) -> list[str]:
    """The words of `levels`, most familiar first."""
    childhood = labelled("childhood")

    def key(word: str) -> tuple[int, float, int, bytes]:
        stems = [stem for stem in wordnet.stems(word) if wordnet.is_usual(word, *stem)]
        level = _level(word, stems, levels, childhood)
        uses, stem = _uses(word, stems, wordnet)
        if not uses and levels[word] == 10 and word in childhood:
            uses = USES_OF_A_FUNCTION_WORD
        if stem in NAME_TAGS:
            uses *= SHARE_OF_A_NAME_TAG
        # Ties go to the shorter stem, and then to a hash, which favours no part of the alphabet.
        return level, -uses, len(stem) // 3, _hash(stem) + _hash(word)

    return sorted(levels, key=key)


def _level(
    word: str, stems: list[tuple[str, Form]], levels: dict[str, int], childhood: set[str]
) -> int:
    """SCOWL's level, except that a child's words and their commonest forms come before all."""
    common_form = levels[word] == 10 and any(stem in childhood for stem, _ in stems)
    return CHILDHOOD_LEVEL if word in childhood or common_form else levels[word]


def _uses(word: str, stems: list[tuple[str, Form]], wordnet: WordNet) -> tuple[float, str]:
    """The uses of the word itself or its share of a stem's, whichever is more, and whose."""
    readings = [(_total(wordnet.senses(word)), word)]
    for stem, form in stems:
        readings.append((SHARE_OF_STEM[form.part] * _total(wordnet.senses(stem, form.part)), stem))
    if word.endswith("ly"):
        readings.append((SHARE_OF_AN_ADVERB * _total(wordnet.senses(word[:-2], "adj")), word))
    return max(readings)


def _total(senses: list[Sense]) -> float:
    return sum(sense.uses for sense in senses) + USES_OF_A_SENSE * len(senses)


def _hash(word: str) -> bytes:
    return hashlib.sha256(word.encode()).digest()
