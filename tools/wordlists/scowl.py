"""Reads SCOWL's word files."""

import re
from pathlib import Path

import chardet

from ghost_desktop.lexicon.alphabet import Alphabet

LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
# SCOWL gives a variant the level of its usual spelling, so `cigaret` would be as familiar as
# `cigarette`, and would cut it short. Each kind of spelling therefore has a lowest level.
LOWEST_LEVEL = {
    "english": 10,
    "american": 10,
    "british": 10,
    "british_z": 10,
    "variant_1": 50,
    "british_variant_1": 50,
    "variant_2": 55,
    "british_variant_2": 55,
}
# SCOWL's own files are ISO-8859-1. Debian converts them.
_ENCODINGS = ("utf-8", "iso-8859-1")
_PLAIN_WORD = re.compile("[a-z]{3,}")


def read_levels(folder: Path) -> dict[str, int]:
    """Each lower-case word's level. Names and abbreviations are in other files."""
    levels: dict[str, int] = {}
    fold = Alphabet().fold
    for spelling, lowest in LOWEST_LEVEL.items():
        for level in LEVELS:
            entries = _entries(folder / f"{spelling}-words.{level}")
            for word in (fold(entry) for entry in entries if entry.islower()):
                if _PLAIN_WORD.fullmatch(word):
                    levels[word] = min(max(level, lowest), levels.get(word, LEVELS[-1]))
    return levels


def read_names(folder: Path) -> set[str]:
    """The names and abbreviations, in lower case."""
    kinds = ("upper", "proper-names", "abbreviations")
    paths = (path for kind in kinds for path in folder.glob(f"english-{kind}.*"))
    return {entry.lower() for path in paths for entry in _entries(path)}


def _entries(path: Path) -> list[str]:
    stored = path.read_bytes()
    found = chardet.detect(stored, max_bytes=len(stored) + 1, include_encodings=_ENCODINGS)
    return stored.decode(str(found["encoding"])).split()
