"""The player's answers to what a file of words leaves open."""

from typing import NamedTuple

from ghost_desktop.messages import mark, tr

ENCODINGS = {
    "utf-8": mark("UTF-8"),
    "utf-16-le": mark("UTF-16, little-endian"),
    "utf-16-be": mark("UTF-16, big-endian"),
    "cp1252": mark("Windows-1252 (Western)"),
    "mac-roman": mark("Mac Roman (Western)"),
    "cp1250": mark("Windows-1250 (Central European)"),
    "iso8859-2": mark("ISO-8859-2 (Central European)"),
    "cp1257": mark("Windows-1257 (Baltic)"),
    "cp1254": mark("Windows-1254 (Turkish)"),
    "cp1251": mark("Windows-1251 (Cyrillic)"),
    "koi8-r": mark("KOI8-R (Cyrillic)"),
    "cp1253": mark("Windows-1253 (Greek)"),
    "iso8859-7": mark("ISO-8859-7 (Greek)"),
    "cp1255": mark("Windows-1255 (Hebrew)"),
}
"""Those that the reader tells apart and the preview offers, by Python's names."""
EVERY_COLUMN = -1


def encoding_name(encoding: str) -> str:
    return tr(ENCODINGS[encoding]) if encoding in ENCODINGS else encoding.upper()


class ReadOptions(NamedTuple):
    """None leaves a choice to the reader, whose Report says what it chose."""

    keep_capitalised: bool = False
    """Keep the capitalised words of a mostly lower-case list."""
    letters: str | None = None
    """Which of Report.extra_letters get buttons, in a list with no language."""
    column: int | None = None
    """Which of Report.columns holds the words, counting from 0, or EVERY_COLUMN."""
    header: bool | None = None
    """Whether the first row is a heading and holds no words."""
    language: str | None = ""
    """A key of LANGUAGES, or empty for no language."""
    encoding: str | None = None
    part: str | None = None
    """Which of Report.parts to read."""


AS_IT_IS = ReadOptions()
