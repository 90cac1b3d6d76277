"""Splitting rows into cells, and telling what a cell holds."""

import csv
import math
import re
import unicodedata
from collections import Counter

from ghost_desktop.lexicon.reader.files import MAX_WORDS, refuse_too_many
from ghost_desktop.lexicon.report import NO_COUNT, Report
from ghost_desktop.messages import mark, tr, trn

SPACE = " "
TAB = "\t"
GAP = "  "
DEFINERS = (":", "=", " - ")
"""Separators that only ever come between a word and what is said of it."""
MARKER = re.compile(
    r"\s*+(?:[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•·‣◦▪■●○☐✓\uf0b7]\s*"
    r"|\(?\d++[.):\]]\s*+(?=[^\W\d]|[\"“])|\d++ [-–] |\[\d++\]\s*|\(?[a-zA-Z][.)]\s++(?!\d))"
)
"""A bullet, or the number of an item."""

_PREFERENCE = (TAB, ";", ",", "|", *DEFINERS, GAP, SPACE)
_FIRST_SEPARATOR = re.compile(r"""(?:"[^"]*+"|[^\t;,|:= ]*+)(?: *+([\t;,|:=])| ++([-–—]) |( ++))""")
_WORD = re.compile(r"""["'‘“]?[^\W\d_][^\s\d,;:|/=()]*+(?: \([^()]*+\))?""")
_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,．，'’ _]*+(?:[eE][-+]?\d+)? ?%?")
_QUOTED_CELLS = re.compile(r"""(?: *+(?:"(?:[^"]|"")*+" *+|[^"\t][^\t]*+|)(?:\t|$))++""")
_QUOTED_CELL = re.compile(r'(?m)(^|[,;\t|:=-]) ?"(?:[^"]|""){0,32767}+" *+(?=([,;\t|])|$)')


def is_word(cell: str) -> bool:
    return _WORD.fullmatch(cell) is not None


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def unmarked(text: str) -> str:
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def find_separator(rows: list[str]) -> str | None:
    """What follows the first cell in most of `rows`, or None if most are one cell."""
    votes = Counter(_first_separator(row) for row in rows)
    single = votes.pop(None, 0)
    if 2 * single > len(rows) or single == votes[SPACE] == votes.total():
        return None
    if 2 * sum(bool(re.search(r"[^,;\s] *+\t", row.strip()[:200])) for row in rows) > len(rows):
        return TAB
    best = max(_PREFERENCE, key=lambda separator: votes[separator])
    if best not in (SPACE, GAP):
        return best
    # Phrases in the first column hide the separator, unless it only groups thousands.
    for separator in ";,|":
        if all(separator in row for row in rows) and not any(
            re.search(r"\s\d+,\d", row) for row in rows
        ):
            widths = {len(split(row, separator)) for row in rows}
            if len(widths) == 1:
                return separator
    return best


def _first_separator(row: str) -> str | None:
    match = _FIRST_SEPARATOR.match(row.strip().rstrip(",; \t"))
    if not match:
        return None
    mark, dash, spaces = match.groups()
    return mark or (" - " if dash else SPACE if spaces == SPACE else GAP)


def split(row: str, separator: str) -> list[str]:
    """The cells of `row`, without their quotes and stray spaces."""
    if len(row) > MAX_WORDS:
        refuse_too_many(row.count(separator))
    if separator == SPACE:
        return re.findall(r"[-+−]?\d{1,3}(?: \d{3}\b)++\S*+|\S+", row)
    if separator == GAP:
        # A number that fills its column leaves only one space.
        cells = re.split(r"\s{2,}|\t", re.sub(r"^(\d++) | (\d[\d.,]*+)$", r"\1  \2", row.strip()))
    elif separator == " - ":
        cells = re.split(" [-–—] ", row, maxsplit=1)
    elif separator in DEFINERS:
        cells = row.split(separator, 1)
    elif '"' in row and len(row) < csv.field_size_limit() and _is_quoted(row, separator):
        cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    else:
        cells = row.split(separator)
    return [cell.strip() for cell in cells]


def _is_quoted(row: str, separator: str) -> bool:
    """Whether the quotes in `row` are a spreadsheet's, not part of a definition or a slip."""
    if separator == TAB:
        return _QUOTED_CELLS.fullmatch(row) is not None
    return row.count('"') % 2 == 0


def join_broken_cells(text: str) -> str:
    """`text` with each quoted cell that runs over several lines put back on one."""
    if '"' not in text:
        return text
    return _QUOTED_CELL.sub(lambda c: c[0].replace("\n", " ") if c[1] or c[2] else c[0], text)


def parse_counts(cells: list[str], report: Report) -> list[float]:
    """A number for each cell, NO_COUNT where it holds none."""
    cells = [unicodedata.normalize("NFKC", cell) for cell in cells]
    decimal = _decimal_mark(cells, report)
    plain = str.maketrans({**dict.fromkeys(".,'’ _%", ""), "−": "-", decimal: "."})
    counts = [_number(cell if cell.isdecimal() else cell.translate(plain)) for cell in cells]
    if missing := counts.count(NO_COUNT):
        report.note(
            trn(
                "{count:,} row with no readable count ranked last.",
                "{count:,} rows with no readable count ranked last.",
                missing,
            )
        )
    return counts


def _number(cell: str) -> float:
    try:
        number = float(cell)
    except ValueError:
        return NO_COUNT
    return number if math.isfinite(number) else NO_COUNT


def _decimal_mark(cells: list[str], report: Report) -> str:
    """The column's decimal mark, or a newline if its marks only group thousands."""
    marked = [cell for cell in cells if "." in cell or "," in cell]
    grouped = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
    for cell in marked:
        if not grouped.fullmatch(cell) and (last := re.search(r"\d([.,])\d[^.,]*$", "0" + cell)):
            return last[1]
    if 0 < len(marked) < len(cells) and all(len(cell) <= 7 for cell in marked):
        note = mark("A count such as {number} could be a decimal; it was read as a whole number.")
        report.note(tr(note, number=marked[0]))
    return "\n"
