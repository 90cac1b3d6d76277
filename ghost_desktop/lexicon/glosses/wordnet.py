"""A reader for the files of WordNet 3.0."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ghost_desktop.lexicon.glosses.inflection import Form, regular_stems

PARTS = ("noun", "verb", "adj", "adv")
FILES = (
    "cntlist.rev",
    *(name for part in PARTS for name in (f"data.{part}", f"index.{part}", f"{part}.exc")),
)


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


class _Synset(NamedTuple):
    words: tuple[str, ...]
    keys: tuple[str, ...]
    """For each word, the start of its sense key: `lemma%type:file:id`."""
    label_offsets: tuple[tuple[str, int], ...]
    """Each usage label's synset, and which word it is for, from 1; 0 means all."""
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

    def _read_uses(self) -> Counter[tuple[str, int]]:
        """Counts by the start of the sense key, and for adjective satellites by number too."""
        uses: Counter[tuple[str, int]] = Counter()
        for line in self._lines("cntlist.rev"):
            key, number, count = line.split()
            start = key.rsplit(":", 2)[0]
            uses[start, int(number) if "%5" in start else 0] += int(count)
        return uses

    def _read_senses(
        self, part: str, synsets: dict[str, dict[str, _Synset]], uses: Counter[tuple[str, int]]
    ) -> None:
        for line in self._lines(f"index.{part}"):
            word, _, count, *rest = line.split()
            if not word.isalpha():
                continue
            for number, offset in enumerate(rest[-int(count) :], 1):
                synset = synsets[part][offset]
                if word not in synset.words:
                    continue
                place = synset.words.index(word)
                labels = frozenset(
                    synsets["noun"][label].words[0]
                    for label, source in synset.label_offsets
                    if source in (0, place + 1)
                )
                key = synset.keys[place]
                used = uses[key, number if "%5" in key else 0]
                self._senses[word].append(Sense(part, used, synset.gloss, labels, synset.words))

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
    offset, file, kind, count, *rest = head.split()
    end = 2 * int(count, 16)
    words = tuple(word.partition("(")[0] for word in rest[:end:2])
    keys = tuple(
        f"{word.lower()}%{'nvars'.index(kind) + 1}:{file}:{int(number, 16):02}"
        for word, number in zip(words, rest[1:end:2], strict=True)
    )
    labels = tuple(
        (rest[i + 1], int(rest[i + 3][:2], 16)) for i, field in enumerate(rest) if field == ";u"
    )
    return offset, _Synset(words, keys, labels, gloss.strip())
