"""Reading a word list from a file as people really save it. docs/word-lists.md has the rules."""

from ghost_desktop.lexicon.reader.options import ReadOptions
from ghost_desktop.lexicon.reader.reading import Reading, read_word_list
from ghost_desktop.lexicon.reader.report import ExtraLetter, Report, Skipped, SkipReason

__all__ = [
    "ExtraLetter",
    "ReadOptions",
    "Reading",
    "Report",
    "SkipReason",
    "Skipped",
    "read_word_list",
]
