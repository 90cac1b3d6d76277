"""The first line of a one-column list, which may name the list and not belong to it."""

import re

from ghost_desktop.lexicon.reader.headings import is_word_heading
from ghost_desktop.lexicon.reader.report import Findings, excerpt, spread

_SET_APART = r"\s*+.*+\n[^\S\n]*+\n\s*+.*+\n[^\S\n]*+\S"


def drop_heading(
    lines: list[str], text: str, suffix: str, has_header: bool | None, findings: Findings
) -> None:
    """Remove the first of `lines` if it is a heading, and say so if it only might be."""
    if not lines:
        return
    findings.header = _is_heading(lines, text, suffix) if has_header is None else has_header
    if findings.header:
        findings.leave_out("heading", lines.pop(0))
    elif findings.header is not None and has_header is None:
        findings.notes.append(
            f"The first line, “{excerpt(lines[0])}”, could be a heading, but was read as a word. "
            "To leave it out, start it with #."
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
