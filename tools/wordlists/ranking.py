"""Orders words by familiarity."""

import hashlib

from ghost_desktop.lexicon.glosses.wordnet import WordNet


def ranked(levels: dict[str, int], wordnet: WordNet) -> list[str]:
    def key(word: str) -> tuple[int, float, bytes]:
        readings = [(word, wordnet.senses(word))]
        readings += [(s, wordnet.senses(s, form.part)) for s, form in wordnet.stems(word)]
        score = max(sum(s.uses + 0.3 for s in senses) for _, senses in readings)
        return levels[word], -score, hashlib.sha256(word.encode()).digest()

    return sorted(levels, key=key)
