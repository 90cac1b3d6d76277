"""The names that people give to columns, and the first line that may name a list."""

import re

from ghost_desktop.lexicon.report import Report, excerpt, spread
from ghost_desktop.messages import tr

WORD = (
    "words?|wordlist|headword|term|lemma|ngram|1gram|token|entry|spelling|vocabulary|"
    "wort|wörter|mots?|palabras?|palavras?|parola|woord|ord|слово|λέξη"
)
COUNT = r"counts?|freq\w*|occurrences|score|uses|weight|zipf|häufigkeit|anzahl"
RANK = r"rank|ranking|rang|position"
DEFINITION = "definitions?|def|meanings?|gloss|description|clue|translation|bedeutung"
OTHER = "id|no|nr|number|index|row|length|letters|year|date|pos|type|category|notes?"
ANY = "|".join((WORD, COUNT, RANK, DEFINITION, OTHER))
_SET_APART = r"\s*+.*+\n[^\S\n]*+\n\s*+.*+\n[^\S\n]*+\S"


def names(kind: str, heading: str) -> bool:
    """Whether a short `heading` has a part of this kind, as “Total_Count” has COUNT."""
    parts = re.split(r"[\W_]+", heading.lower(), maxsplit=4)
    return len(parts) < 5 and any(re.fullmatch(kind, part) for part in parts)


def is_word_heading(cell: str) -> bool:
    return re.fullmatch(WORD, cell.lower()) is not None


def is_header(row: list[str]) -> bool:
    """Whether `row` is a header by its names alone, whatever lies below it."""
    known = [cell for cell in row[:20] if re.fullmatch(ANY, cell.lower())]
    return len(known) >= max(2, len(row) - 1) and any(map(is_word_heading, known))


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
        text = excerpt(lines[0])
        report.note(
            tr("The first line, “{text}”, could be a heading, but was read as a word.", text=text),
            tr("To leave it out, start it with #."),
        )


def _is_heading(lines: list[str], text: str, suffix: str) -> bool | None:
    """None if nothing suggests a heading, False if too little does."""
    first = lines[0].strip('"')
    named = is_word_heading(first)
    apart = text[:200].lstrip().startswith(lines[0]) and re.match(_SET_APART, text) is not None
    if named and (apart or suffix in (".csv", ".tsv")):
        return True
    others = [line.strip('"') for line in spread(lines[1:], 20)]
    if len(set(map(case_of, others))) == 1 and case_of(first) != case_of(others[0]):
        if named or apart or (others[0].isupper() and first.istitle()):
            return True
        if first.isupper() and others[0].istitle():
            return False  # A title, or an abbreviation that sorts first.
    return False if named or apart else None


def case_of(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()
