"""What stands above a list's words: titles, a header, or a first line that names the list."""

import re

from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.lexicon.reader import cells
from ghost_desktop.lexicon.reader.cells import Row
from ghost_desktop.lexicon.report import Report, excerpt, spread
from ghost_desktop.messages import tr

WORD = (
    "words?|wordlist|headword|term|lemma|ngram|1gram|token|entry|spelling|vocabulary|"
    "wort|wörter|mots?|palabras?|palavras?|parola|woord|ord|слово|λέξη"
)
COUNT = r"counts?|freq\w*|occurrences|score|uses|weight|zipf|häufigkeit|anzahl"
RANK = r"rank|ranking|rang|position"
DEFINITION = "definitions?|def|meanings?|gloss|description|clue|translation|bedeutung"
OTHER = (
    "id|key|no|nr|number|index|row|length|letters|year|date|pos|type|category|notes?|level|topic|"
    "example|front|back|" + "|".join(language.name.lower() for language in LANGUAGES.values())
)
ANY = "|".join((WORD, COUNT, RANK, DEFINITION, OTHER))
_is_word_heading = re.compile(WORD, re.IGNORECASE).fullmatch
TITLE_ROWS = 10
_NAME_OF_NUMBERS = r"(?i)(?!(?:nan?|inf|infinity|null|none)$)[^\W\d](?:[\w()%-]|[ .](?!\d))*"
_SET_APART = r"\s*+.*+\n[^\S\n]*+\n\s*+.*+\n[^\S\n]*+\S"


def names(kind: str, heading: str) -> bool:
    """Whether a short `heading` has a part of this kind, as “Total_Count” has COUNT."""
    parts = re.split(r"[\W_]+", heading.lower(), maxsplit=4)
    return len(parts) < 5 and any(re.fullmatch(kind, part) for part in parts)


def is_header(row: list[str]) -> bool:
    """Whether `row` is a header by its names alone, whatever lies below it."""
    known = [cell for cell in row[:20] if re.fullmatch(ANY, cell.lower())]
    enough = len(row) / 2 if any(map(_is_word_heading, known)) else len(row)
    return len(known) >= max(2, enough)


def below_header(
    rows: list[Row], separator: str, has_header: bool | None, report: Report
) -> tuple[Row, list[Row]]:
    """A table's header, which may be empty, and the rows under it and any title."""
    top = range(min(TITLE_ROWS, len(rows)))
    start = next((at for at in top if not _is_title(rows[at], rows[at + 1 :], separator)), 0)
    named = next((at for at in top[: start + 2] if is_header(rows[at])), None)
    if has_header is None:
        has_header = named is not None or (bool(rows) and _heads(rows[start], rows[start + 1 :]))
    start = named if has_header and named is not None else start
    for title in rows[:start]:
        report.note_title(" ".join(title))
    report.header = has_header
    if not (has_header and rows):
        return [], rows[start:]
    report.note(tr("Left out the header “{text}”.", text=excerpt(", ".join(rows[start]), 60)))
    return rows[start], rows[start + 1 :]


def _is_title(row: Row, below: list[Row], separator: str) -> bool:
    """A phrase on its own, or a row whose width and capitals set it apart from the rest."""
    alone = not any(row[:-1])
    if row[-1].endswith(":") or (alone and not cells.is_word(row[-1])):
        return bool(below)
    if not below or len(row) == len(below[-1]):
        return False
    regular = len(below) > 1 and len(set(map(len, below[len(below) // 2 :]))) == 1
    stands_out = not row[0].islower() and not any(c.isalpha() and c.istitle() for c in below[-1])
    if not alone and separator != cells.SPACE:
        return " " in row[0] and stands_out
    unlike = not row[0].islower() if alone else any(map(cells.is_number, below[-1]))
    return (row[0].istitle() and stands_out) or (regular and unlike)


def _heads(row: Row, below: list[Row]) -> bool:
    """Whether `row` has a name for the words, or a name where the rows below have numbers."""
    if len(row) < 2 or len(row) not in map(len, below) or any(map(cells.is_number, row)):
        return False
    named = (at for at, name in enumerate(row[:20]) if re.fullmatch(_NAME_OF_NUMBERS, name))
    if any(cells.kind_of(cells.column(below, at)) == "numbers" for at in named):
        return True
    if names(WORD, row[0]) and names(DEFINITION, row[-1]):
        return True
    return all(cell.count(" ") < 2 for cell in row) and any(map(_is_word_heading, row))


def drop_heading(
    lines: list[str], text: str, suffix: str, has_header: bool | None, report: Report
) -> None:
    """Remove the first of `lines` if it is a heading, and say so if it only might be."""
    if not lines:
        return
    report.header = _is_heading(lines, text, suffix) if has_header is None else has_header
    if report.header:
        report.note(tr("Left out the heading “{text}”.", text=excerpt(lines.pop(0), 60)))
    elif report.header is not None and has_header is None:
        doubt = tr("“{text}” could be a heading, but was read as a word.", text=excerpt(lines[0]))
        report.note(doubt, tr("To leave it out, start it with #."))


def _is_heading(lines: list[str], text: str, suffix: str) -> bool | None:
    """None if nothing suggests a heading, False if too little does."""
    first = lines[0].strip('"')
    named = _is_word_heading(first)
    apart = text[:200].lstrip().startswith(lines[0]) and re.match(_SET_APART, text) is not None
    if named and (apart or suffix in (".csv", ".tsv")):
        return True
    others = [line.strip('"') for line in spread(lines[1:], 20)]
    if cells.kind_of(others) == "numbers":
        return True
    cases = {(line.islower(), line.isupper()) for line in others}
    if len(cases) == 1 and (first.islower(), first.isupper()) not in cases:
        if named or apart or (others[0].isupper() and first.istitle()):
            return True
        if first.isupper() and others[0].istitle():
            return False  # A title, or an abbreviation that sorts first.
    return False if named or apart else None
