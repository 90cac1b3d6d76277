"""Gives a word its one-line meaning, through its stem where need be."""

from collections.abc import Mapping

from tools.glosses.inflection import Form, regular_stems
from tools.glosses.senses import commonest, is_coarse, one_line, showable
from tools.glosses.word_building import american_spelling, derivations
from tools.glosses.wordnet import Sense, WordNet

_PHRASES = {
    Form.PLURAL: "plural of",
    Form.PRESENT: "present tense of",
    Form.PAST: "past form of",
    Form.PARTICIPLE: "-ing form of",
    Form.COMPARATIVE: "comparative of",
    Form.SUPERLATIVE: "superlative of",
}
# WordNet counts all of a stem's forms together. This is roughly the share of one of them.
_SHARE_OF_STEM = {"noun": 0.25, "verb": 0.15, "adj": 0.0}


class Definer:
    """Our own gloss if there is one, else WordNet's commonest sense of the word or its stem."""

    def __init__(self, wordnet: WordNet, own: Mapping[str, tuple[str, str]]) -> None:
        self._wordnet = wordnet
        self._own = own
        self._glosses: dict[tuple[str, str | None], str | None] = {}

    def define(self, word: str) -> str | None:
        if word in self._own:
            return self._own[word][1]
        stems = self._stems(word)
        if not stems and (british := self._as_british(word)):
            return british
        if stems or self._wordnet.senses(word):
            return self._as_listed(word, stems)
        return self._as_derived(word) or self._as_form_of_unlisted(word)

    def _as_listed(self, word: str, stems: list[tuple[str, Form]]) -> str | None:
        """As a word in its own right or as an inflection, whichever is used more."""
        gloss = self._gloss(word)
        if stems:
            stem, form = max(stems, key=lambda found: self._weight(word, *found))
            if not gloss or self._is_mostly_a_form(word, stem, form):
                return f"{_PHRASES[form]} {stem}, {self._gloss(stem, form.part)}"
        return gloss

    def _is_mostly_a_form(self, word: str, stem: str, form: Form) -> bool:
        uses, stem_uses = self._uses(word), self._uses(stem, form.part)
        if form is Form.PARTICIPLE:
            # An uncounted sense of an -ing word is often obscure: coping is a kind of brick.
            obscure = stem_uses > 0 and not uses
            if obscure or all(map(is_coarse, self._senses(word))):
                return True
        return _SHARE_OF_STEM[form.part] * stem_uses > uses + 1

    def _as_british(self, word: str) -> str | None:
        american = self._american(word)
        if american and (gloss := self._gloss(american)):
            return f"British spelling of {american}, {gloss}"
        return None

    def _as_derived(self, word: str, part: str | None = None) -> str | None:
        for found in derivations(word):
            if part in (None, found.part) and (gloss := self._gloss(found.stem, found.stem_part)):
                return f"{found.phrase.format(found.stem)}, {gloss}"
        return None

    def _as_form_of_unlisted(self, word: str) -> str | None:
        for stem, form in regular_stems(word):
            if gloss := self._as_derived(stem, form.part):
                return f"{_PHRASES[form]} {stem}: {gloss}"
        return None

    def _stems(self, word: str) -> list[tuple[str, Form]]:
        """The stems that have a gloss in the right part of speech."""
        stems = dict.fromkeys((*self._wordnet.stems(word), *self._unlisted_stems(word)))
        return [(stem, form) for stem, form in stems if self._gloss(stem, form.part)]

    def _unlisted_stems(self, word: str) -> list[tuple[str, Form]]:
        """Those that only our own glosses or an American spelling could explain."""
        return [
            (stem, form)
            for stem, form in regular_stems(word)
            if (stem in self._own or american_spelling(stem) != stem)
            and not self._wordnet.senses(stem, form.part)
        ]

    def _weight(self, word: str, stem: str, form: Form) -> tuple[bool, bool, int, int]:
        """Orders the stems of one word: `does` is from do before doe."""
        usual = self._wordnet.is_usual(word, stem, form)
        ours = stem in self._own and self._own[stem][0] == form.part
        senses = self._wordnet.senses(stem, form.part)
        return usual, ours, self._uses(stem, form.part), len(senses)

    def _gloss(self, word: str, part: str | None = None) -> str | None:
        """The meaning of a stem, which for a British spelling is that of the American one."""
        if (word, part) not in self._glosses:
            self._glosses[word, part] = self._find_gloss(word, part)
        return self._glosses[word, part]

    def _find_gloss(self, word: str, part: str | None) -> str | None:
        if word in self._own and part in (None, self._own[word][0]):
            return self._own[word][1]
        if american := self._american(word):
            return self._gloss(american, part)
        senses = self._senses(word, part)
        return one_line(commonest(word, senses)) if senses else None

    def _american(self, word: str) -> str | None:
        """The other spelling, unless WordNet prefers this one (advertise) or tells them apart."""
        american = american_spelling(word)
        if american == word:
            return None
        senses = self._senses(word)
        if senses:
            synonyms = commonest(word, senses).synonyms
            return american if american in synonyms[: synonyms.index(word)] else None
        known = american in self._own or self._senses(american)
        return american if known and len(word) > 5 else None

    def _senses(self, word: str, part: str | None = None) -> list[Sense]:
        return showable(self._wordnet.senses(word, part))

    def _uses(self, word: str, part: str | None = None) -> int:
        """WordNet's texts are American, so a British spelling borrows its counts."""
        return sum(sense.uses for sense in self._wordnet.senses(self._american(word) or word, part))
