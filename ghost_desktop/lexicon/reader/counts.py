"""Reading a column of counts, whichever way its numbers are written."""

import math
import re
import unicodedata

from ghost_desktop.lexicon.reader.report import Findings, counted

MISSING = -math.inf


def parse_counts(cells: list[str], findings: Findings) -> list[float]:
    """A number for each cell, MISSING where it holds none."""
    cells = [unicodedata.normalize("NFKC", cell) for cell in cells]
    decimal = _decimal_mark(cells, findings)
    plain = str.maketrans({**dict.fromkeys(".,'’ _%", ""), "−": "-", decimal: "."})
    counts = [_number(cell if cell.isdecimal() else cell.translate(plain)) for cell in cells]
    if missing := counts.count(MISSING):
        findings.notes.append(f"{counted(missing, 'row')} with no readable count ranked last.")
    return counts


def _number(cell: str) -> float:
    try:
        number = float(cell)
    except ValueError:
        return MISSING
    return number if math.isfinite(number) else MISSING


def _decimal_mark(cells: list[str], findings: Findings) -> str:
    """The column's decimal mark, or a newline if its marks only group thousands."""
    marked = [cell for cell in cells if "." in cell or "," in cell]
    grouped = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
    for cell in marked:
        if not grouped.fullmatch(cell) and (last := re.search(r"\d([.,])\d[^.,]*$", "0" + cell)):
            return last[1]
    if 0 < len(marked) < len(cells) and all(len(cell) <= 7 for cell in marked):
        findings.notes.append(
            f"A count such as {marked[0]} could be a decimal; it was read as a whole number."
        )
    return "\n"
