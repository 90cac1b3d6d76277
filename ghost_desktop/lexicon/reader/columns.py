"""Which column of a table holds the words, which the counts and which the definitions."""

from dataclasses import dataclass
from itertools import pairwise

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.reader import cells, headings
from ghost_desktop.lexicon.reader.report import Findings, excerpt

Row = list[str]

_MAX_COLUMNS = 100


@dataclass(frozen=True)
class Column:
    at: int
    heading: str
    filled: list[str]
    """Its cells in the sampled rows, without the empty ones."""

    @property
    def label(self) -> str:
        return f"column {self.at + 1}" + (f" “{excerpt(self.heading)}”" if self.heading else "")

    @property
    def preview(self) -> str:
        return f"C{self.label[1:]}: {excerpt(', '.join(self.filled[:3]), 40)}"

    def is_headed(self, kind: str) -> bool:
        return headings.names(kind, self.heading)

    def distinct_words(self) -> int:
        return len(set(filter(cells.is_word, self.filled)))

    def holds_numbers(self) -> bool:
        return 2 * sum(map(cells.is_number, self.filled)) > len(self.filled)

    def holds_phrases(self) -> bool:
        return 2 * sum(" " in cell for cell in self.filled) > len(self.filled)

    def repeats_itself(self) -> bool:
        """As a category does, such as noun or verb."""
        return len(self.filled) >= 4 and 3 * len(set(self.filled)) <= 2 * len(self.filled)

    def numbers_the_rows(self) -> bool:
        numbers = [int(cell) for cell in self.filled if cell.isdecimal() and len(cell) < 10]
        steps = [after - before for before, after in pairwise(numbers)]
        return 2 * steps.count(1) > len(steps)


def cell_at(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def columns_of(header: Row, sample: list[Row]) -> list[Column]:
    width = min(max(map(len, [header, *sample])), _MAX_COLUMNS)
    return [
        Column(at, cell_at(header, at), [cell for row in sample if (cell := cell_at(row, at))])
        for at in range(width)
    ]


def word_column(columns: list[Column], chosen: int | None, findings: Findings) -> Column:
    if chosen is not None:
        if not 0 <= chosen < len(columns):
            raise GhostError(f"it has no column {chosen + 1}.")
        return columns[chosen]
    most = max((column.distinct_words() for column in columns), default=0)
    if not most:
        raise GhostError("it has no playable word. None of its columns holds single words.")
    headed = [c for c in columns if c.is_headed(headings.WORD) and c.distinct_words()]
    likely = headed or [column for column in columns if 2 * column.distinct_words() >= most]
    note = f"The words come from {likely[0].label}."
    if len(likely) > 1:
        note += (
            f" They could also be in {likely[1].label}: "
            "to read that, choose it in the preview or head it alone “word”."
        )
    findings.notes.append(note)
    return likely[0]


def count_column(others: list[Column], word: Column, findings: Findings) -> Column | None:
    numbers = [column for column in others if column.holds_numbers()]
    likely = (
        [column for column in numbers if column.is_headed(headings.COUNT)]
        or [column for column in numbers if column.is_headed(headings.RANK)]
        or [
            column
            for column in numbers
            if not column.is_headed(headings.OTHER)
            and not (column.at < word.at and column.numbers_the_rows())
        ]
    )
    if not likely:
        return None
    count = likely[0]
    note = f"The numbers in {count.label} set the ranking, "
    note += "lowest first." if count.is_headed(headings.RANK) else "highest first."
    if not count.heading and count.numbers_the_rows():
        note += " They could be places, not counts: if so, add the header “word” and “rank”."
    elif len(likely) > 1:
        note += " To use other numbers, head them alone “count”."
    findings.notes.append(note)
    return count


def definition_column(others: list[Column], separator: str, findings: Findings) -> Column | None:
    texts = [column for column in others if column.filled and not column.holds_numbers()]
    paired = separator == cells.SPACE or (len(others) == 1 and separator not in ",;|")
    likely = [column for column in texts if column.is_headed(headings.DEFINITION)] or [
        column
        for column in texts
        if not column.heading and (column.holds_phrases() or (paired and texts == others))
    ]
    if not likely:
        return None
    findings.notes.append(f"The definitions come from {likely[0].label}.")
    return likely[0]
