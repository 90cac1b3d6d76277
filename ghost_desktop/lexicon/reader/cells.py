"""Splitting rows into cells, and telling what a cell holds."""

import csv
import re
import unicodedata
from collections import Counter
from typing import Literal

from ghost_desktop.lexicon.language import ARTICLES
from ghost_desktop.lexicon.report import NO_COUNT, Report, spread
from ghost_desktop.messages import markn, tr, trn

Row = list[str]
Kind = Literal["numbers", "sounds", "phrases", "categories", "words"]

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
_NOTE = r"(?: ?\([^()\t]*+\)| ?\[[^][\t]*+\])?"
_FIRST_SEPARATOR = re.compile(
    rf"""(?:"[^"]*+"|[^\t;,|:= ]*+{_NOTE}+)(?: *+([\t;,|:=])| ++([-–—]) |( ++))"""
)
is_word = re.compile(rf"""["'‘“]?[^\W\d_][^\s\d,;:|=()]*+{_NOTE}""").fullmatch
is_number = re.compile(r"[-+−]?[.,]?\d[\d.,．，'’ _]*+(?:[eE][-+]?\d+)? ?%?").fullmatch
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")
_PLAIN_NUMBER = re.compile(r"[-+]?(?=\.?\d)\d{0,99}+\.?+\d*+(?:[eE][-+]?\d\d?)?")
_QUOTED_CELLS = re.compile(r"""(?: *+(?:"(?:[^"]|"")*+" *+|[^"\t][^\t]*+|)(?:\t|$))++""")
_QUOTED_CELL = re.compile(r'(?m)(^|[,;\t|:=-]) ?"(?:[^"]|""){0,32767}+" *+(?=([,;\t|])|$)')
_PLURAL = r"(?:, (?:die )?(?:[^\W\d]|[-–¨])++(?= *+(?:[\t;:=(]|[-–—] |$)))?"
_PRONUNCIATION = re.compile(r"(?:\w+ )?(?:\[[^]]*\]|/[^/]*/).{0,40}|\S*[ˈˌː]\S*")


def at(row: Row, place: int) -> str:
    return row[place] if place < len(row) else ""


def column(rows: list[Row], place: int) -> list[str]:
    return [cell for row in rows if (cell := at(row, place))]


def trimmed(row: Row) -> Row:
    while row and not row[-1]:
        row.pop()
    return row


def kind_of(texts: list[str]) -> Kind:
    """What most of a column holds. Categories, such as noun and verb, repeat themselves."""
    if 2 * sum(map(bool, map(is_number, texts))) > len(texts):
        return "numbers"
    if texts and all(map(_PRONUNCIATION.fullmatch, texts[:3])):
        return "sounds"
    if 2 * sum(" " in text for text in texts) > len(texts):
        return "phrases"
    return "categories" if len(texts) >= 4 and 3 * len(set(texts)) <= 2 * len(texts) else "words"


def words_among(texts: list[str], language: str | None) -> list[str]:
    """The different single words. The more there are, the more `texts` is like a word list."""
    return sorted(set(filter(is_word, without_articles(texts, language))))


def close_to_best(words: list[list[str]]) -> list[int]:
    """Which columns, or sheets, hold at least half as many words as the one with most."""
    most = max(map(len, words))
    return [place for place, own in enumerate(words) if 2 * len(own) >= most]


def entries(row: Row) -> list[str]:
    """The cells of a line of words that run on, without their numbers and punctuation."""
    last = row[-1].removesuffix(".") if row[-1].count(".") == 1 else row[-1]
    return [unmarked(cell).rstrip(",;") for cell in [*row[:-1], last] if cell]


def without_articles(texts: list[str], language: str | None) -> list[str]:
    """`texts` with “der Garten, Gärten” cut to “Garten”, if a quarter of them start like that."""
    anywhere = [article for article in " ".join(ARTICLES.values()).split() if len(article) > 1]
    articles = ARTICLES.get(language, "").split() if language else anywhere
    starts = "|".join(a.replace("'", "['’]") if "'" in a else f"{a} " for a in articles)
    entry = re.compile(rf"(?i)^(?:{starts})([^\W\d_]++)(?! [^\W\d]){_PLURAL}")
    sample = spread(texts, 200)
    if not articles or sum(map(bool, map(entry.match, sample))) < max(2, len(sample) / 4):
        return texts
    return [entry.sub(r"\1", text, 1) for text in texts]


def unmarked(text: str) -> str:
    return text[marker.end() :] if (marker := MARKER.match(text)) else text


def find_separator(rows: list[str]) -> str | None:
    """What follows the first cell in most of `rows`, or None if most are one cell."""
    votes = Counter(_first_separator(row) for row in rows)
    single = votes.pop(None, 0)
    if 2 * single > len(rows) or single == votes[SPACE] == votes.total():
        return None
    if 2 * sum(bool(re.search(r"[^,;\s] *+\t", row.strip()[:200])) for row in rows) > len(rows):
        return TAB
    best = max(_PREFERENCE, key=lambda separator: votes[separator])
    # Phrases in the first column hide the separator, unless it only groups thousands.
    if best in (SPACE, GAP) and not any(re.search(r"\s\d+,\d", row) for row in rows):
        for mark in ";,|":
            if all(mark in row for row in rows) and len({len(split(r, mark)) for r in rows}) == 1:
                return mark
    return best


def _first_separator(row: str) -> str | None:
    if not (match := _FIRST_SEPARATOR.match(row.strip().rstrip(",; \t"))):
        return None
    mark, dash, spaces = match.groups()
    return mark or (" - " if dash else SPACE if spaces == SPACE else GAP)


def split(row: str, separator: str) -> list[str]:
    """The cells of `row`, without their quotes and stray spaces."""
    if separator == SPACE:
        return re.findall(r"[-+−]?\d{1,3}(?: \d{3}\b)++\S*+|\S+", row)
    if separator == GAP:
        # A number that fills its column leaves only one space.
        cells = re.split(r"\s{2,}|\t", re.sub(r"^(\d++) | (\d[\d.,]*+)$", r"\1  \2", row.strip()))
    elif separator in DEFINERS:
        cells = re.split(separator.replace("-", "[-–—]"), row, maxsplit=1)
    elif '"' in row and len(row) < csv.field_size_limit() and _is_quoted(row, separator):
        cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    else:
        cells = row.split(separator)
    return [cell.strip() for cell in cells]


def _is_quoted(row: str, separator: str) -> bool:
    """Whether the quotes in `row` are a spreadsheet's, not part of a definition or a slip."""
    return bool(_QUOTED_CELLS.fullmatch(row)) if separator == TAB else row.count('"') % 2 == 0


def join_broken_cells(text: str) -> str:
    """`text` with each quoted cell that runs over several lines put back on one."""
    if '"' not in text:
        return text
    return _QUOTED_CELL.sub(lambda c: c[0].replace("\n", " ") if c[1] or c[2] else c[0], text)


def parse_counts(cells: list[str], report: Report) -> list[float]:
    """A number for each cell, NO_COUNT where it holds none."""
    cells = [unicodedata.normalize("NFKC", cell) for cell in cells]
    marked = [cell for cell in cells if "." in cell or "," in cell]
    marks = (re.search(r"([.,])\d[^.,]*+$", c) for c in marked if not _THOUSANDS.fullmatch(c))
    decimal = next((mark[1] for mark in marks if mark), "")
    if not decimal and 0 < len(marked) < len(cells) and max(map(len, marked)) <= 7:
        report.note(tr("A count such as {number} was read as a whole number.", number=marked[0]))
    plain = str.maketrans(f"−{decimal}", "-." if decimal else "-", ".,'’ _%".replace(decimal, ""))
    numbers = (cell if cell.isdecimal() else cell.translate(plain) for cell in cells)
    counts = [float(number) if _PLAIN_NUMBER.fullmatch(number) else NO_COUNT for number in numbers]
    if missing := counts.count(NO_COUNT):
        note = markn("Ranked last: {count:,} with no readable count.")
        report.note(trn(note, note, missing))
    return counts
