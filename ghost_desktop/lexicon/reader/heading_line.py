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
    first = lines[0].strip('"')
    named = is_word_heading(first)
    apart = text[:200].lstrip().startswith(lines[0]) and re.match(_SET_APART, text) is not None
    if has_header is None and (named or apart):
        others = {case_of(line.strip('"')) for line in spread(lines[1:], 20)}
        odd_case = len(others) == 1 and case_of(first) not in others
        findings.header = odd_case or (named and (apart or suffix in (".csv", ".tsv")))
        if not findings.header:
            findings.notes.append(
                f"The first line, “{excerpt(first)}”, could be a heading, but was read as a word. "
                "To leave it out, start it with #."
            )
    else:
        findings.header = has_header
    if findings.header:
        findings.leave_out("heading", lines.pop(0))


def case_of(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()
