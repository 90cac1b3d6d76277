"""Reading a word list from a file as people really save it. docs/word-lists.md has the rules."""

from ghost_desktop.lexicon.reader.options import ReadOptions
from ghost_desktop.lexicon.reader.reading import Reading, read_word_list
from ghost_desktop.lexicon.reader.report import ExtraLetter, Reason, Report, Skipped

__all__ = [
    "ExtraLetter",
    "ReadOptions",
    "Reading",
    "Reason",
    "Report",
    "Skipped",
    "read_word_list",
]
