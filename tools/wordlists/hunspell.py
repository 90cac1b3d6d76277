"""Expands Debian's Spanish Hunspell dictionary, keeping each form with the stem that it is from.

The game's own reader gives only the forms. This one covers just what that dictionary uses: UTF-8,
flags of one character, and a second suffix after the first.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Affix(NamedTuple):
    prefix: bool
    strip: str
    add: str
    flags: str
    """Those of the suffixes that may follow it."""
    condition: re.Pattern[str]

    def apply(self, word: str) -> str:
        if self.prefix:
            return self.add + word.removeprefix(self.strip)
        return word.removesuffix(self.strip) + self.add


class Form(NamedTuple):
    word: str
    stem: str
    flag: str
    """That of the suffix which made it, or empty."""


def read_forms(dic: Path) -> Iterator[Form]:
    affixes = _read_affixes(dic.with_suffix(".aff"))

    def fitting(word: str, flags: str, prefix: bool) -> Iterator[tuple[str, Affix]]:
        for flag in flags:
            for affix in affixes[flag]:
                if affix.prefix == prefix and affix.condition.search(word):
                    yield flag, affix

    for line in dic.read_text(encoding="utf-8").splitlines()[1:]:
        stem, _, flags = line.strip().partition("/")
        forms = [Form(stem, stem, "")]
        for flag, suffix in fitting(stem, flags, prefix=False):
            word = suffix.apply(stem)
            further = fitting(word, suffix.flags, prefix=False)
            forms += [
                Form(word, stem, flag),
                *(Form(s.apply(word), stem, flag) for _, s in further),
            ]
        yield from forms
        for _, prefix in fitting(stem, flags, prefix=True):
            yield from (Form(prefix.apply(f.word), prefix.apply(stem), f.flag) for f in forms)


def _read_affixes(aff: Path) -> dict[str, list[Affix]]:
    affixes = defaultdict(list)
    for line in aff.read_text(encoding="utf-8").splitlines():
        match line.split():
            case ["PFX" | "SFX" as kind, flag, strip, added, condition]:
                add, _, flags = added.partition("/")
                prefix = kind == "PFX"
                pattern = re.compile(f"^{condition}" if prefix else f"{condition}$")
                affix = Affix(prefix, strip.strip("0"), add.strip("0"), flags, pattern)
                affixes[flag].append(affix)
    return affixes
