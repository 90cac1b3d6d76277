"""Splitting rows into cells, and telling what a cell holds."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from ghost_desktop.lexicon.reader.refusals import MAX_WORDS, refuse_too_many

SPACE = " "
TAB = "\t"
GAP = "  "
DEFINERS = (":", "=", " - ")
"""Separators that only ever come between a word and what is said of it."""
MARKER = re.compile(
    r"\s*+(?:[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•·‣◦▪■●○☐✓\uf0b7]\s*"
    r"|\(?\d++[.):\]]\s*+(?=[^\W\d]|[\"“])|\d++ [-–] |\[\d++\]\s*|\(?[a-zA-Z][.)]\s+)"
)
"""A bullet, or the number of an item."""

_PREFERENCE = (TAB, ";", ",", "|", *DEFINERS, GAP, SPACE)
_FIRST_SEPARATOR = re.compile(r"""(?:"[^"]*+"|[^\t;,|:= ]*+)(?: *+([\t;,|:=])| ++([-–—]) |( ++))""")
_WORD = re.compile(r"""["'‘“]?[^\W\d_][^\s\d,;:|/=()]*""")
_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,．，'’ _]*+(?:[eE][-+]?\d+)? ?%?")
_QUOTED_CELLS = re.compile(r"""(?: *+(?:"(?:[^"]|"")*+" *+|[^"\t][^\t]*+|)(?:\t|$))++""")
_LONGEST_CELL_IN_ROWS = 20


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
        return re.split(r"\s+(?!(?<=\d )\d{3}\b)", row.strip())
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


def join_broken_rows(rows: list[str], separator: str) -> Iterator[str]:
    """`rows`, with a quoted cell that runs over several lines put back on one."""
    mark = re.escape(separator)
    opens = re.compile(rf'(?:^|{mark}) ?"(?:[^"]|"")*+$')
    closes = re.compile(rf'(?:[^"]|"")*+" *(?:$|{mark})')
    resume = 0
    for at, row in enumerate(rows):
        if at < resume:
            continue
        if row.count('"') % 2 and opens.search(row):
            for end in range(at + 1, min(at + _LONGEST_CELL_IN_ROWS, len(rows))):
                if rows[end].count('"') % 2:
                    if closes.match(rows[end]):
                        row, resume = " ".join(rows[at : end + 1]), end + 1
                    break
        yield row
