"""Lists with several cells to a row: tables, and words that simply run on."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import cells, headings
from ghost_desktop.lexicon.reader.files import refuse_too_many
from ghost_desktop.lexicon.report import NO_COUNT, Entries, Report, SkipReason, excerpt
from ghost_desktop.messages import mark, markn, tr, trn

Row = list[str]

_MAX_COLUMNS = 100
_PRONUNCIATION = r"(?:\w+ )?(?:\[[^]]*\]|/[^/]*/).{0,40}|\S*[ˈˌː]\S*"
_TO_CHOOSE = mark("To read one column, choose it in the preview or with --column.")
_BY_RANK = mark("The numbers in column {label} set the ranking, lowest first.")
_BY_COUNT = mark("The numbers in column {label} set the ranking, highest first.")
_SAMPLE_CELLS = 5000
_TITLE_ROWS = 10
_COUNT_HEADING = r"(?i)(?!(?:nan?|inf|infinity|null|none)$)[^\W\d](?:[\w()%-]|[ .](?!\d))*"


class Column(NamedTuple):
    at: int
    heading: str
    filled: list[str]
    """Its cells in the sampled rows, without the empty ones."""

    @property
    def label(self) -> str:
        """Its number and its heading, if it has one, to follow the word “column”."""
        return f"{self.at + 1} “{excerpt(self.heading)}”" if self.heading else str(self.at + 1)

    def __str__(self) -> str:
        examples = excerpt(", ".join(self.filled[:3]), 40)
        return tr("Column {label}: {examples}", label=self.label, examples=examples)

    def is_headed(self, kind: str) -> bool:
        return headings.names(kind, self.heading)

    def distinct_words(self) -> int:
        return len(set(filter(cells.is_word, self.filled)))

    def holds_numbers(self) -> bool:
        return 2 * sum(map(cells.is_number, self.filled)) > len(self.filled)

    def holds_phrases(self) -> bool:
        return 2 * sum(" " in cell for cell in self.filled) > len(self.filled)

    def holds_sounds(self) -> bool:
        return all(re.fullmatch(_PRONUNCIATION, cell) for cell in self.filled[:3] or [""])

    def repeats_itself(self) -> bool:
        """As a category does, such as noun or verb."""
        return len(self.filled) >= 4 and 3 * len(set(self.filled)) <= 2 * len(self.filled)

    def numbers_the_rows(self) -> bool:
        numbers = [int(cell) for cell in self.filled if cell.isdecimal() and len(cell) < 10]
        steps = [after - before for before, after in pairwise(numbers)]
        return 2 * steps.count(1) > len(steps)


def read_table(lines: list[str], separator: str, options: ReadOptions, report: Report) -> Entries:
    rows = _rows(lines, separator)
    header, sample = _below_header([*_first_rows(rows)], separator, options.header, report)
    columns = _columns_of(header, sample)
    report.columns = tuple(map(str, columns))
    body = (row for row in chain(sample, rows) if row != header)
    if options.column is None and not header and _runs_on(sample, columns, separator):
        return _every_cell(body, sample, report)
    word = _word_column(columns, options.column, report)
    report.column = word.at
    others = [column for column in columns if column is not word and not column.holds_sounds()]
    count = _count_column(others, word, report)
    definition = _definition_column(others, separator, report)
    width = len(header) or Counter(map(len, sample)).most_common(1)[0][0]
    meaning = _meaning(definition, word, width, separator) if definition else None
    if separator == cells.SPACE and not definition:
        body = (_with_whole_phrase(row, word.at, width) for row in body)
    return _without_total(_gather(body, word, count, meaning, report), report)


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    for line in lines:
        row = cells.split(line, separator)
        while row and not row[-1]:
            row.pop()
        if row:
            yield row


def _first_rows(rows: Iterator[Row]) -> Iterator[Row]:
    room = _SAMPLE_CELLS
    while room >= 0 and (row := next(rows, None)):
        room -= len(row)
        yield row


def _below_header(
    head: list[Row], separator: str, has_header: bool | None, report: Report
) -> tuple[Row, list[Row]]:
    """The header, which may be empty, and the rows under it and any title."""
    top = range(min(_TITLE_ROWS, len(head)))
    titles = next((at for at in top if not _is_title(head[at], head[at + 1 :], separator)), 0)
    named = (at for at in top[: titles + 2] if headings.is_header(head[at]))
    shaped = (at for at in top if _is_header(head[at], head[at + 1 :], at == titles))
    found = next(chain(named, shaped), None)
    if has_header is not None:
        found = (titles if found is None else found) if has_header and head else None
    for title in head[: titles if found is None else found]:
        report.note_title(" ".join(title))
    report.header = found is not None
    if found is None:
        return [], head[titles:]
    header, *below = head[found:]
    report.note(tr("Left out the header “{text}”.", text=excerpt(", ".join(header), 60)))
    return header, below


def _is_title(row: Row, below: list[Row], separator: str) -> bool:
    """A phrase on its own, or a row whose shape sets it apart from the rest."""
    if not below:
        return False
    filled = [cell for cell in row if cell]
    if filled[-1].endswith(":") or (len(filled) == 1 and not cells.is_word(filled[0])):
        return True
    last = below[-1]
    if len(row) == len(last):
        return False
    regular = len(below) > 1 and all(len(other) == len(last) for other in below[len(below) // 2 :])
    stands_out = not row[0].islower() and not any(c.isalpha() and c.istitle() for c in last)
    if len(filled) == 1:
        return (row[0].istitle() and stands_out) or (regular and not row[0].islower())
    if separator == cells.SPACE:
        return (row[0].istitle() and stands_out) or (regular and any(map(cells.is_number, last)))
    return " " in row[0] and stands_out


def _is_header(row: Row, below: list[Row], is_first: bool) -> bool:
    """Whether `row` has names where the rows below it have numbers, or a name for the words."""
    fits = 2 * sum(len(other) == len(row) for other in below) > len(below)
    if len(row) < 2 or any(map(cells.is_number, row)) or not fits:
        return False
    columns = _columns_of(row, below)
    if numbers := [column for column in columns if column.holds_numbers()]:
        named = any(column.is_headed(headings.ANY) for column in numbers)
        return named or (is_first and any(re.fullmatch(_COUNT_HEADING, c.heading) for c in numbers))
    if not is_first:
        return headings.is_header(row)
    if headings.names(headings.DEFINITION, row[-1]) and headings.names(headings.WORD, row[0]):
        return True
    return all(cell.count(" ") < 2 for cell in row) and any(map(headings.is_word_heading, row))


def _runs_on(sample: list[Row], columns: list[Column], separator: str) -> bool:
    """Whether every cell is an entry, as in words separated by commas."""
    if separator in cells.DEFINERS:
        return False
    if len(sample) == 1 and len(sample[0]) > 2:
        return True
    full = [column for column in columns if 2 * len(column.filled) >= len(sample)]
    signs = (Column.holds_numbers, Column.holds_phrases, Column.holds_sounds, Column.repeats_itself)
    if any(sign(column) for column in full for sign in signs):
        return False
    if separator == cells.SPACE:
        rest = Column(1, "", [cell for row in sample for cell in row[1:]])
        headwords = all(row[0].isupper() and not "".join(row).isupper() for row in sample)
        return not headwords and not rest.repeats_itself()
    return separator not in (cells.TAB, cells.GAP) or len(full) > 2


def _every_cell(rows: Iterable[Row], sample: list[Row], report: Report) -> Entries:
    if len(sample) > 1 and len({len(row) for row in sample}) == 1:
        table = markn("Every row has {count} entries, so this could be a table.")
        shape = trn(table, table, len(sample[0]))
        report.note(shape, tr("All were read as words."), tr(_TO_CHOOSE))
    else:
        report.note(tr("A line holds several entries. All were read as words."))
    words: list[str] = []
    for row in rows:
        if row[-1].count(".") == 1:
            row[-1] = row[-1].removesuffix(".")
        words += (c if c.isalpha() else cells.unmarked(c).rstrip(",;") for c in row if c)
        refuse_too_many(len(words))
    return Entries(words)


def _meaning(definition: Column, word: Column, width: int, separator: str) -> Callable[[Row], str]:
    """How to get a row's definition. If it comes last, it may hold unquoted separators."""
    at = definition.at
    if at > word.at and (separator == cells.SPACE or at == width - 1):
        return lambda row: f"{separator.strip()} ".join(row[at:])
    return lambda row: _cell_at(row, at)


def _with_whole_phrase(row: Row, at: int, width: int) -> Row:
    """`ice cream 50` has a phrase at `at`, not the word ice."""
    end = at + 1
    while end < len(row) and end - at <= len(row) - width and cells.is_word(row[end]):
        end += 1
    return [*row[:at], " ".join(row[at:end]), *row[end:]] if end > at + 1 else row


def _gather(
    rows: Iterable[Row],
    word: Column,
    count: Column | None,
    meaning: Callable[[Row], str] | None,
    report: Report,
) -> Entries:
    words, numbers, definitions = [], [], []
    for row in rows:
        if not (entry := _cell_at(row, word.at)):
            report.skip(SkipReason.NO_WORD, " ".join(row).strip())
            continue
        words.append(entry)
        if count:
            numbers.append(_cell_at(row, count.at))
        if meaning:
            definitions.append(meaning(row))
    counts = cells.parse_counts(numbers, report)
    if count and count.is_headed(headings.RANK):
        counts = [place if place == NO_COUNT else -place for place in counts]
    return Entries(words, counts, definitions)


def _without_total(entries: Entries, report: Report) -> Entries:
    """A spreadsheet's last row may add up the others."""
    words, counts = entries.words, entries.counts
    if len(counts) < 3 or words[-1].lower() not in ("total", "totals", "sum"):
        return entries
    if counts[-1] < 0.999 * sum(count for count in counts[:-1] if count != NO_COUNT):
        return entries
    report.note(tr("Left out the last row “{text}”.", text=words[-1]))
    return Entries(words[:-1], counts[:-1], entries.definitions[:-1])


def _cell_at(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def _columns_of(header: Row, sample: list[Row]) -> list[Column]:
    width = min(max(map(len, [header, *sample])), _MAX_COLUMNS)
    return [
        Column(at, _cell_at(header, at), [cell for row in sample if (cell := _cell_at(row, at))])
        for at in range(width)
    ]


def _word_column(columns: list[Column], chosen: int | None, report: Report) -> Column:
    if chosen is not None:
        if not 0 <= chosen < len(columns):
            raise GhostError(tr("it has no column {number}.", number=chosen + 1))
        return columns[chosen]
    most = max((column.distinct_words() for column in columns), default=0)
    if not most:
        raise GhostError(tr("it has no playable word. None of its columns holds single words."))
    headed = [c for c in columns if c.is_headed(headings.WORD) and c.distinct_words()]
    likely = headed or [column for column in columns if 2 * column.distinct_words() >= most]
    note = [tr("The words come from column {label}.", label=likely[0].label)]
    if len(likely) > 1:
        note += tr("They could also be in column {label}.", label=likely[1].label), tr(_TO_CHOOSE)
    report.note(*note)
    return likely[0]


def _count_column(others: list[Column], word: Column, report: Report) -> Column | None:
    numbers = [column for column in others if column.holds_numbers()]
    headed = [c for kind in (headings.COUNT, headings.RANK) for c in numbers if c.is_headed(kind)]
    numbers = [c for c in numbers if not (c.at < word.at and c.numbers_the_rows())]
    likely = headed or [column for column in numbers if not column.is_headed(headings.OTHER)]
    if not likely:
        return None
    count = likely[0]
    note = [tr(_BY_RANK if count.is_headed(headings.RANK) else _BY_COUNT, label=count.label)]
    if not count.heading and count.numbers_the_rows():
        note += [tr("They could be places, not counts: if so, add the header “word” and “rank”.")]
    elif len(likely) > 1:
        note += [tr("To use other numbers, head them alone “count”.")]
    report.note(*note)
    return count


def _definition_column(others: list[Column], separator: str, report: Report) -> Column | None:
    texts = [column for column in others if column.filled and not column.holds_numbers()]
    paired = separator == cells.SPACE or (len(others) == 1 and separator not in ",;|")
    paired = paired and texts == others
    headed = (column for column in texts if column.is_headed(headings.DEFINITION))
    bare = (c for c in texts if not c.heading and (c.holds_phrases() or paired))
    if found := next(chain(headed, bare), None):
        report.note(tr("The definitions come from column {label}.", label=found.label))
    return found
