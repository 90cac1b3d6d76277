"""Orders words by familiarity: the mean of a rank by SCOWL's level and a rank by frequency."""

import hashlib
from collections.abc import Set

import wordfreq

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

_Key = tuple[int, float, int, bytes]


def ranked(levels: dict[str, int], wordnet: WordNet, mostly_names: Set[str]) -> list[str]:
    """The words of `levels`, most familiar first, and a child's words before all.

    wordfreq ignores case, so its count of the coin `anna` is really that of the name. A word in
    `mostly_names` is therefore ranked by its level alone.
    """
    keys = _keys_by_level(levels, wordnet)
    by_level = sorted(levels, key=keys.__getitem__)
    frequencies = wordfreq.get_frequency_dict("en")
    by_frequency = sorted(by_level, key=lambda word: -frequencies.get(word, 0))
    second = {word: rank for rank, word in enumerate(by_frequency) if word not in mostly_names}
    total = {word: rank + second.get(word, rank) for rank, word in enumerate(by_level)}
    return sorted(by_level, key=lambda word: (keys[word][0] != CHILDHOOD_LEVEL, total[word]))


def _keys_by_level(levels: dict[str, int], wordnet: WordNet) -> dict[str, _Key]:
    """What sorts the words by level, and within a level by WordNet's usage counts."""
    childhood = labelled("childhood")

    def key(word: str) -> _Key:
        stems = [stem for stem in wordnet.stems(word) if wordnet.is_usual(word, *stem)]
        level = _level(word, stems, levels, childhood)
        uses, stem = _uses(word, stems, wordnet)
        if not uses and levels[word] == 10 and word in childhood:
            uses = USES_OF_A_FUNCTION_WORD
        if stem in NAME_TAGS:
            uses *= SHARE_OF_A_NAME_TAG
        # Ties go to the shorter stem, and then to a hash, which favours no part of the alphabet.
        return level, -uses, len(stem) // 3, _hash(stem) + _hash(word)

    return {word: key(word) for word in levels}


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
