"""From rows to entries: the header, and the columns of words, counts and definitions."""

import re
from collections.abc import Iterable
from itertools import chain, islice, pairwise
from statistics import mode
from typing import NamedTuple

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.read_options import EVERY_COLUMN, ReadOptions
from ghost_desktop.lexicon.reader import cells, files, headings, ranking
from ghost_desktop.lexicon.reader.cells import Row
from ghost_desktop.lexicon.report import NO_COUNT, Entries, Report, SkipReason, excerpt
from ghost_desktop.messages import mark, tr

MAX_COLUMNS = 100
_MAX_RIVALS = 4
_SAMPLE_ROWS = 1000
_SPELLINGS = re.compile(r"[^\W\d_]{3,}+(?:/[^\W\d_]{3,}+)++")
_TO_CHOOSE = mark("You can choose the column.")
_BY_RANK = mark("The numbers in column {label} set the ranking, lowest first.")
_BY_COUNT = mark("The numbers in column {label} set the ranking, highest first.")


class Table(NamedTuple):
    rows: Iterable[Row]
    separator: str = cells.TAB
    header: Row | None = None
    """The columns' names, if the format gives them. If None, the rows may start with a header."""


class Column(NamedTuple):
    at: int
    heading: str
    filled: list[str]
    """Its cells in the sampled rows, without the empty ones."""
    kind: cells.Kind

    @property
    def label(self) -> str:
        """Its number and its heading, if it has one, to follow the word “column”."""
        return f"{self.at + 1} “{excerpt(self.heading)}”" if self.heading else str(self.at + 1)

    def __str__(self) -> str:
        examples = excerpt(", ".join(self.filled[:3]), 40)
        return tr("Column {label}: {examples}", label=self.label, examples=examples)

    def is_headed(self, names: str) -> bool:
        return headings.names(names, self.heading)


def read_table(table: Table, options: ReadOptions, report: Report) -> Entries:
    rows, separator, header = filter(None, map(cells.trimmed, table.rows)), *table[1:]
    sample = list(islice(rows, _SAMPLE_ROWS))
    if header is None:
        header, sample = headings.below_header(sample, separator, options.header, report)
    if not sample:
        return Entries([])
    body = (row for row in chain(sample, rows) if row != header)
    columns = []
    for at in range(min(max(map(len, [header, *sample])), MAX_COLUMNS)):
        filled = cells.column(sample, at)
        columns.append(Column(at, cells.at(header, at), filled, cells.kind_of(filled)))
    if sum(bool(column.filled) for column in columns) > 1:
        report.columns = tuple(map(str, columns))
    runs_on = not header and _runs_on(sample, columns, separator)
    word = _word_column(columns, runs_on, options, report)
    if word is None:
        note = tr("Every entry of a line was read as a word, but this could be a table.")
        report.note(note, tr(_TO_CHOOSE))
        return _gather(([e] for row in body for e in cells.entries(row)), 0, None, None, report)
    report.column = word.at if report.columns else None
    others = [column for column in columns if column is not word and column.kind != "sounds"]
    count = _count_column(others, word, report)
    meaning = _definition_column(others, separator, report)
    width = len(header) or mode(map(len, sample))
    if meaning and meaning.at > word.at and (separator == cells.SPACE or meaning.at == width - 1):
        at, glue = meaning.at, f"{separator.strip()} "  # It may hold unquoted separators.
        body = (row if len(row) <= at + 1 else [*row[:at], glue.join(row[at:])] for row in body)
    elif separator == cells.SPACE and not meaning:
        body = (_with_whole_phrase(row, word.at, width) for row in body)
    return _without_total(_gather(body, word.at, count, meaning, report), report)


def _runs_on(sample: list[Row], columns: list[Column], separator: str) -> bool:
    """Whether every cell looks like an entry, as in words separated by commas."""
    if separator in cells.DEFINERS:
        return False
    if len(sample) == 1 and len(sample[0]) > 2:
        return True
    full = [column for column in columns if 2 * len(column.filled) >= len(sample)]
    if any(column.kind != "words" for column in full):
        return False
    if separator == cells.SPACE:
        headwords = all(row[0].isupper() and not "".join(row).isupper() for row in sample)
        return not headwords and cells.kind_of([c for row in sample for c in row[1:9]]) == "words"
    return separator not in (cells.TAB, cells.GAP) or len(full) > 2


def _word_column(
    columns: list[Column], runs_on: bool, options: ReadOptions, report: Report
) -> Column | None:
    """The column whose cells are most like words of the language, or None for every column."""
    chosen, language = options.column, options.language
    if chosen is not None:
        if chosen >= len(columns):
            raise GhostError(tr("it has no column {number}.", number=chosen + 1))
        return None if chosen == EVERY_COLUMN else columns[chosen]
    if all(column.kind == "numbers" for column in columns if column.filled):
        raise GhostError(tr("it has no playable word. None of its columns holds words."))
    words = [cells.words_among(column.filled, language) for column in columns]
    headed = [c for c in columns if c.is_headed(headings.WORD) and words[c.at]]
    likely = headed or [columns[at] for at in cells.close_to_best(words)]
    if language and 1 < len(likely) <= _MAX_RIVALS:
        found = {column.at: ranking.likely_language(words[column.at]) for column in likely}
        likely.sort(key=lambda column: (found[column.at] != language, found[column.at] != ""))
        translated = found[likely[0].at] == language and found[likely[1].at] not in (language, "")
        runs_on &= not (translated and len(likely[0].filled) == len(likely[1].filled) > 2)
    if report.columns and not runs_on:
        report.note(tr("The words come from column {label}.", label=likely[0].label))
        for rival in likely[1:2]:
            doubt = tr("They could also be in column {label}.", label=rival.label)
            report.note(doubt, tr(_TO_CHOOSE))
    return None if runs_on else likely[0]


def _count_column(others: list[Column], word: Column, report: Report) -> Column | None:
    numbers = [column for column in others if column.kind == "numbers"]
    headed = [c for kind in (headings.COUNT, headings.RANK) for c in numbers if c.is_headed(kind)]
    numbers = [c for c in numbers if not (c.at < word.at and _numbers_the_rows(c))]
    likely = headed or [column for column in numbers if not column.is_headed(headings.OTHER)]
    if not likely:
        return None
    count = likely[0]
    report.note(tr(_BY_RANK if count.is_headed(headings.RANK) else _BY_COUNT, label=count.label))
    if len(likely) > 1 or (not count.heading and _numbers_the_rows(count)):
        report.note(tr("If that is wrong, head one column “count”, or “rank” for lowest first."))
    return count


def _numbers_the_rows(column: Column) -> bool:
    numbers = [int(cell) for cell in column.filled if cell.isdecimal() and len(cell) < 10]
    steps = [after - before for before, after in pairwise(numbers)]
    return 2 * steps.count(1) > len(steps)


def _definition_column(others: list[Column], separator: str, report: Report) -> Column | None:
    texts = [column for column in others if column.kind != "numbers"]
    paired = separator == cells.SPACE or (len(others) == 1 and separator not in ",;|")
    paired = paired and texts == others
    headed = (column for column in texts if column.is_headed(headings.DEFINITION))
    bare = (c for c in texts if c.filled and not c.heading and (c.kind == "phrases" or paired))
    found = next(chain(headed, bare), None)
    if found and found.filled:
        report.note(tr("The definitions come from column {label}.", label=found.label))
    return found


def _with_whole_phrase(row: Row, at: int, width: int) -> Row:
    """`ice cream 50` has a phrase at `at`, not the word ice."""
    end = at + 1
    while end < len(row) and end - at <= len(row) - width and cells.is_word(row[end]):
        end += 1
    return [*row[:at], " ".join(row[at:end]), *row[end:]] if end > at + 1 else row


def _gather(
    rows: Iterable[Row], at: int, count: Column | None, meaning: Column | None, report: Report
) -> Entries:
    words, numbers, definitions = [], [], []
    for row in rows:
        if not (cell := cells.at(row, at)):
            report.skip(SkipReason.NO_WORD, " ".join(row).strip())
            continue
        for spelling in cell.split("/") if _SPELLINGS.fullmatch(cell) else [cell]:
            words.append(spelling)
            numbers += [cells.at(row, count.at)] if count else []
            definitions += [cells.at(row, meaning.at)] if meaning else []
        files.check_limits(words=len(words))
    counts = cells.parse_counts(numbers, report)
    if count and count.is_headed(headings.RANK):
        counts = [place if place == NO_COUNT else -place for place in counts]
    return Entries(words, counts, definitions if any(definitions) else [])


def _without_total(entries: Entries, report: Report) -> Entries:
    """A spreadsheet's last row may add up the others."""
    words, counts = entries.words, entries.counts
    named = len(counts) > 2 and words[-1].lower() in ("total", "totals", "sum")
    if not named or counts[-1] < 0.999 * sum(count for count in counts[:-1] if count != NO_COUNT):
        return entries
    report.note(tr("Left out the last row “{text}”.", text=words[-1]))
    return Entries(words[:-1], counts[:-1], entries.definitions[:-1])
