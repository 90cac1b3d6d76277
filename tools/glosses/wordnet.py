"""A reader for the files of WordNet 3.0."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tools.glosses.inflection import Form, regular_stems

PARTS = ("noun", "verb", "adj", "adv")


class Sense(NamedTuple):
    """One meaning of one lower-case word."""

    part: str
    uses: int
    """How often WordNet's tagged texts use the word in this meaning."""
    gloss: str
    """The definition, followed by any quoted examples."""
    labels: frozenset[str]
    """Usage labels, such as `obscenity` and `ethnic_slur`."""
    synonyms: tuple[str, ...]
    """The words that share this meaning, this one included, the usual one first."""
    category: int
    """The number of the lexicographer file, such as 5 for animals."""
    links: int
    """How many other meanings WordNet relates this one to."""


class _Synset(NamedTuple):
    words: tuple[str, ...]
    numbers: list[str]
    """For each word, the hexadecimal number that tells its senses in one category apart."""
    kind: str
    category: int
    pointers: list[str]
    """Four fields a link: its symbol, the target, the target's kind, and the words it joins."""
    gloss: str


class WordNet:
    """The senses of single lower-case words, so no names, and their inflections."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self._irregular: dict[str, list[tuple[str, Form]]] = defaultdict(list)
        self._has_irregular: set[tuple[str, Form]] = set()
        synsets = {part: dict(map(_synset, self._lines(f"data.{part}"))) for part in PARTS}
        uses = self._read_uses()
        for part in PARTS:
            self._read_senses(part, synsets, uses)
        for part in ("noun", "verb", "adj"):
            self._read_irregular(part)

    def senses(self, word: str, part: str | None = None) -> list[Sense]:
        """Nouns, verbs, adjectives, then adverbs, each in WordNet's order."""
        return [sense for sense in self._senses.get(word, ()) if part in (None, sense.part)]

    def stems(self, word: str) -> list[tuple[str, Form]]:
        """The words of which `word` is an inflection: mice gives mouse, but seed not see."""
        found = list(self._irregular.get(word, ()))
        for stem, form in regular_stems(word):
            possible = self.is_usual(word, stem, form) or word not in self._senses
            if possible and (stem, form) not in found:
                found.append((stem, form))
        return [(s, form) for s, form in found if s != word and self.senses(s, form.part)]

    def is_usual(self, word: str, stem: str, form: Form) -> bool:
        """False for a regular form, such as payed, of a stem that has an irregular one."""
        listed = (stem, form) in self._irregular.get(word, ())
        return listed or (stem, form) not in self._has_irregular

    def _lines(self, name: str) -> Iterator[str]:
        with (self._folder / name).open(encoding="latin-1") as file:
            yield from (line for line in file if not line.startswith(" "))

    def _read_uses(self) -> dict[str, int]:
        rows = (line.split() for line in self._lines("cntlist.rev"))
        return {re.sub(r"\(\w+\)", "", key): int(count) for key, _, count in rows}

    def _read_senses(
        self, part: str, synsets: dict[str, dict[str, _Synset]], uses: dict[str, int]
    ) -> None:
        for line in self._lines(f"index.{part}"):
            word, _, count, *rest = line.split()
            for offset in rest[-int(count) :] if word.isalpha() else ():
                synset = synsets[part][offset]
                if word in synset.words:
                    self._senses[word].append(
                        Sense(
                            part=part,
                            uses=uses.get(_sense_key(word, synset, synsets["adj"]), 0),
                            gloss=synset.gloss,
                            labels=_labels(word, synset, synsets["noun"]),
                            synonyms=synset.words,
                            category=synset.category,
                            links=len(synset.pointers) // 4,
                        )
                    )

    def _read_irregular(self, part: str) -> None:
        for line in self._lines(f"{part}.exc"):
            word, *stems = line.split()
            form = _irregular_form(word, part)
            for stem in stems:
                self._irregular[word].append((stem, form))
                self._has_irregular.add((stem, form))


def _irregular_form(word: str, part: str) -> Form:
    if part == "noun":
        return Form.PLURAL
    if part == "adj":
        return Form.SUPERLATIVE if word.endswith("st") else Form.COMPARATIVE
    if word.endswith("ing"):
        return Form.PARTICIPLE
    return Form.PRESENT if word.endswith("s") and word != "was" else Form.PAST


def _synset(line: str) -> tuple[str, _Synset]:
    head, _, gloss = line.partition("|")
    offset, category, kind, count, *rest = head.split()
    end = 2 * int(count, 16)
    words = tuple(word.partition("(")[0] for word in rest[:end:2])
    pointers = rest[end + 1 : end + 1 + 4 * int(rest[end])]
    return offset, _Synset(words, rest[1:end:2], kind, int(category), pointers, gloss.strip())


def _sense_key(word: str, synset: _Synset, adjectives: dict[str, _Synset]) -> str:
    """The name of a sense in the file of counts. A satellite adjective's includes its head's."""
    number = int(synset.numbers[synset.words.index(word)], 16)
    key = f"{word}%{'nvars'.index(synset.kind) + 1}:{synset.category:02}:{number:02}"
    if synset.kind != "s":
        return f"{key}::"
    head = adjectives[synset.pointers[synset.pointers.index("&") + 1]]
    return f"{key}:{head.words[0].lower()}:{int(head.numbers[0], 16):02}"


def _labels(word: str, synset: _Synset, nouns: dict[str, _Synset]) -> frozenset[str]:
    """The usage labels of the whole synset and of this word in it."""
    sources = ("00", f"{synset.words.index(word) + 1:02x}")
    return frozenset(
        nouns[synset.pointers[i + 1]].words[0]
        for i, field in enumerate(synset.pointers)
        if field == ";u" and synset.pointers[i + 3][:2] in sources
    )
