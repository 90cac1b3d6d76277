"""Lists with several cells to a row: tables, and words that simply run on."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.reader import cells
from ghost_desktop.lexicon.reader.counts import MISSING, parse_counts
from ghost_desktop.lexicon.reader.entries import Entries
from ghost_desktop.lexicon.reader.options import ReadOptions
from ghost_desktop.lexicon.reader.refusals import MAX_WORDS, refuse_too_many
from ghost_desktop.lexicon.reader.report import Findings, Reason, excerpt

Row = list[str]

WORD_HEADINGS = (
    "words?|wordlist|headword|term|lemma|ngram|1gram|token|entry|spelling|vocabulary|"
    "wort|wörter|mots?|palabras?|palavras?|parola|woord|ord|слово|λέξη"
)
_COUNT_HEADINGS = r"counts?|freq\w*|occurrences|score|uses|weight|zipf|häufigkeit|anzahl"
_RANK_HEADINGS = r"rank\w*|rang|position"
_DEFINITION_HEADINGS = "definitions?|def|meanings?|gloss|description|clue|translation|bedeutung"
_OTHER_HEADINGS = "id|no|nr|number|index|row|length|letters|year|date|pos|type|category|notes?"
_HEADINGS = (WORD_HEADINGS, _COUNT_HEADINGS, _RANK_HEADINGS, _DEFINITION_HEADINGS, _OTHER_HEADINGS)

_SAMPLE_ROWS = 1000
_TITLE_ROWS = 10
_MAX_COLUMNS = 100


@dataclass(frozen=True)
class _Column:
    at: int
    heading: str
    filled: list[str]
    """Its cells in the sampled rows, without the empty ones."""

    @property
    def label(self) -> str:
        return f"column {self.at + 1}" + (f" “{excerpt(self.heading)}”" if self.heading else "")

    def is_headed(self, headings: str) -> bool:
        return any(re.fullmatch(headings, part) for part in re.split(r"[\W_]+", self.heading))

    def distinct_words(self) -> int:
        return len(set(filter(cells.is_word, self.filled)))

    def holds_numbers(self) -> bool:
        return 2 * sum(map(cells.is_number, self.filled)) > len(self.filled)

    def holds_phrases(self) -> bool:
        return 2 * sum(" " in cell for cell in self.filled) > len(self.filled)

    def numbers_the_rows(self) -> bool:
        numbers = [int(cell) for cell in self.filled if cell.isdecimal() and len(cell) < 10]
        steps = [after - before for before, after in pairwise(numbers)]
        return 2 * steps.count(1) > len(steps)


def read_table(
    lines: list[str], separator: str, options: ReadOptions, findings: Findings
) -> Entries:
    rows = _rows(lines, separator)
    head = list(islice(rows, _SAMPLE_ROWS))
    header, sample = _below_header(head, options, findings)
    columns = _columns(header, sample)
    findings.columns = tuple(_preview(column) for column in columns)
    body = (row for row in chain(sample, rows) if row != header)
    if options.column is None and not header and _runs_on(sample, columns, separator):
        return _every_cell(body, sample, findings)
    word = _word_column(columns, options.column, findings)
    findings.column = word.at
    others = [column for column in columns if column is not word]
    count = _count_column(others, word, findings)
    definition = _definition_column(others, word, separator)
    if definition:
        findings.notes.append(f"The definitions come from {definition.label}.")
    # An unquoted definition in the last column may itself hold the separator.
    ragged = (
        definition
        and separator in ",; "
        and not any(column.heading for column in columns[definition.at + 1 :])
        and (header or separator == cells.SPACE)
    )
    joiner = separator.strip() + " " if ragged else None
    return _gather(body, word, count, definition, joiner, findings)


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    for line in cells.join_broken_rows(lines, separator):
        if len(line) > MAX_WORDS:
            refuse_too_many(line.count(separator))
        row = cells.split(line, separator)
        while row and not row[-1]:
            row.pop()
        if row:
            yield row


def _below_header(
    head: list[Row], options: ReadOptions, findings: Findings
) -> tuple[Row, list[Row]]:
    """The header, which may be empty, and the rows under it and any title."""
    titles = 0
    while titles < min(_TITLE_ROWS, len(head) - 1) and _is_title(head[titles], head[titles + 1 :]):
        titles += 1
    found = next(
        (at for at in range(min(_TITLE_ROWS, len(head) - 1)) if _is_header(head, at, titles)), None
    )
    if options.header is not None:
        found = (titles if found is None else found) if options.header and head else None
    for title in head[: titles if found is None else found]:
        findings.notes.append(f"Left out the title “{excerpt(' '.join(title).strip())}”.")
    findings.header = found is not None
    if found is None:
        return [], head[titles:]
    findings.notes.append(f"Left out the header “{excerpt(', '.join(head[found]), 60)}”.")
    return head[found], head[found + 1 :]


def _is_title(row: Row, below: list[Row]) -> bool:
    """A phrase on its own, or a row whose shape and capital set it apart from the rest."""
    filled = [cell for cell in row if cell]
    if len(filled) == 1 and not cells.is_word(filled[0]):
        return True
    last = below[-1]
    if filled[-1].endswith(":"):
        return True
    return len(row) != len(last) and row[0].istitle() and not any(map(str.istitle, last))


def _is_header(head: list[Row], at: int, titles: int) -> bool:
    row, below = head[at], head[at + 1 :]
    if len(row) < 2 or any(map(cells.is_number, row)):
        return False
    columns = _columns(row, below)
    named = [
        column
        for column in columns
        if column.heading.count(" ") < 2 and any(map(column.is_headed, _HEADINGS))
    ]
    numbers = [column for column in columns if column.holds_numbers()]
    fits = 2 * sum(len(other) == len(row) for other in below) > len(below)
    if len(named) >= 2 and (numbers or any(c.is_headed(WORD_HEADINGS) for c in named)):
        return fits or (at == titles and (len(named) == len(row) or bool(numbers)))
    if at != titles or not fits:
        return False
    if numbers:
        return any(len(c.heading) > 3 or c.heading.isalpha() for c in numbers)
    short = all(cell.count(" ") < 2 for cell in row)
    return short and any(re.fullmatch(WORD_HEADINGS, column.heading) for column in columns)


def _columns(header: Row, sample: list[Row]) -> list[_Column]:
    width = min(max(map(len, [header, *sample])), _MAX_COLUMNS)
    return [
        _Column(at, _cell(header, at).lower(), [c for row in sample if (c := _cell(row, at))])
        for at in range(width)
    ]


def _cell(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def _preview(column: _Column) -> str:
    return f"{column.label.capitalize()}: {excerpt(', '.join(column.filled[:3]), 40)}"


def _runs_on(sample: list[Row], columns: list[_Column], separator: str) -> bool:
    """Whether every cell is an entry, as in words separated by commas."""
    if separator in cells.DEFINERS:
        return False
    if len(sample) == 1 and len(sample[0]) > 2:
        return True
    full = [column for column in columns if 2 * len(column.filled) >= len(sample)]
    if any(column.holds_numbers() or column.holds_phrases() for column in full):
        return False
    if any(len(c.filled) >= 4 and 3 * len(set(c.filled)) <= 2 * len(c.filled) for c in full):
        return False  # A column that repeats itself is a category, such as noun or verb.
    if separator == cells.SPACE:
        return not all(row[0].isupper() and not row[-1].isupper() for row in sample[:20])
    return separator not in (cells.TAB, cells.GAP) or len(full) > 2


def _every_cell(rows: Iterable[Row], sample: list[Row], findings: Findings) -> Entries:
    if len(sample) > 1 and len({len(row) for row in sample}) == 1:
        findings.notes.append(
            f"Every row has {len(sample[0])} entries, so this could be a table. All were read as "
            "words: to read one column, choose it in the preview or head it “word”."
        )
    else:
        findings.notes.append("The rows hold several entries each. All were read as words.")
    words: list[str] = []
    for row in rows:
        if len(row) > 1 and row[-1].count(".") == 1:
            row[-1] = row[-1].removesuffix(".")
        words += filter(None, row)
        refuse_too_many(len(words))
    return Entries(words, [], [])


def _word_column(columns: list[_Column], chosen: int | None, findings: Findings) -> _Column:
    if chosen is not None:
        if not 0 <= chosen < len(columns):
            raise GhostError(f"it has no column {chosen + 1}.")
        return columns[chosen]
    if not columns:
        raise GhostError("it has no playable word.")
    most = max(column.distinct_words() for column in columns)
    headed = [c for c in columns if c.is_headed(WORD_HEADINGS) and c.distinct_words()]
    likely = headed or [column for column in columns if 2 * column.distinct_words() >= most]
    note = f"The words come from {likely[0].label}."
    if len(likely) > 1:
        note += (
            f" They could also be in {likely[1].label}: "
            "to read that, choose it in the preview or head it alone “word”."
        )
    findings.notes.append(note)
    return likely[0]


def _count_column(others: list[_Column], word: _Column, findings: Findings) -> _Column | None:
    numbers = [column for column in others if column.holds_numbers()]
    likely = (
        [column for column in numbers if column.is_headed(_COUNT_HEADINGS)]
        or [column for column in numbers if column.is_headed(_RANK_HEADINGS)]
        or [
            column
            for column in numbers
            if not column.is_headed(_OTHER_HEADINGS)
            and not (column.at < word.at and column.numbers_the_rows())
        ]
    )
    if not likely:
        return None
    count = likely[0]
    note = f"The numbers in {count.label} set the ranking, "
    note += "lowest first." if _is_rank(count) else "highest first."
    if not count.heading and count.numbers_the_rows():
        note += " They could be places, not counts: if so, add the header “word, rank”."
    elif len(likely) > 1:
        note += " To use other numbers, head them alone “count”."
    findings.notes.append(note)
    return count


def _is_rank(count: _Column) -> bool:
    return count.is_headed(_RANK_HEADINGS)


def _definition_column(others: list[_Column], word: _Column, separator: str) -> _Column | None:
    texts = [column for column in others if column.filled and not column.holds_numbers()]
    headed = [column for column in texts if column.is_headed(_DEFINITION_HEADINGS)]
    after = [column for column in texts if column.at > word.at and not column.heading]
    paired = (len(others) == 1 and separator not in ",;|") or separator == cells.SPACE
    unheaded = [c for c in after if c.holds_phrases() or (paired and len(texts) == len(others))]
    return next(iter(headed + unheaded), None)


def _gather(
    rows: Iterable[Row],
    word: _Column,
    count: _Column | None,
    definition: _Column | None,
    joiner: str | None,
    findings: Findings,
) -> Entries:
    words, numbers, definitions = [], [], []
    for row in rows:
        if not (entry := _cell(row, word.at)):
            findings.skip(Reason.NO_WORD, " ".join(row).strip())
            continue
        words.append(entry)
        if count:
            numbers.append(_cell(row, count.at))
        if definition:
            at = definition.at
            definitions.append(joiner.join(row[at:]) if joiner else _cell(row, at))
    counts = parse_counts(numbers, findings)
    if count and _is_rank(count):
        counts = [place if place == MISSING else -place for place in counts]
    return _without_total(Entries(words, counts, definitions), findings)


def _without_total(entries: Entries, findings: Findings) -> Entries:
    """A spreadsheet's last row may add up the others."""
    words, counts = entries.words, entries.counts
    if len(counts) < 3 or words[-1].lower() not in ("total", "totals", "sum"):
        return entries
    if counts[-1] < 0.999 * sum(count for count in counts[:-1] if count != MISSING):
        return entries
    findings.notes.append(f"Left out the last row, “{words[-1]}”, which adds up the others.")
    return Entries(words[:-1], counts[:-1], entries.definitions[:-1])
