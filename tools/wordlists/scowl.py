"""Reads SCOWL's word files."""

import re
from pathlib import Path

from ghost_desktop.lexicon.alphabet import fold

LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
MAIN_SPELLINGS = ("english", "american", "british", "british_z")
VARIANTS = ("variant_1", "british_variant_1", "variant_2", "british_variant_2")
_PLAIN_WORD = re.compile("[a-z]{3,}")


def read_levels(folder: Path, spellings: tuple[str, ...]) -> dict[str, int]:
    """Each lower-case word's lowest level. Names and abbreviations are in other files."""
    levels: dict[str, int] = {}
    for level in LEVELS:
        for spelling in spellings:
            entries = (folder / f"{spelling}-words.{level}").read_text(encoding="utf-8").split()
            for word in (fold(entry) for entry in entries if entry.islower()):
                if _PLAIN_WORD.fullmatch(word):
                    levels.setdefault(word, level)
    return levels
