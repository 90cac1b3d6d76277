"""Finding the entries in a file's text: past comments, titles, bullets and Hunspell flags."""

import re
from itertools import islice

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.reader import cells
from ghost_desktop.lexicon.reader.entries import Entries, is_plain
from ghost_desktop.lexicon.reader.options import ReadOptions
from ghost_desktop.lexicon.reader.refusals import MAX_WORDS, refuse_too_many
from ghost_desktop.lexicon.reader.report import Findings, Reason, excerpt, spread
from ghost_desktop.lexicon.reader.table import WORD_HEADINGS, read_table

_LINE = r"(?m)^[^\S\n]*+\S.*"
_COMMENT = r"\s*(?:#(?![,;\t]\w)|//|;+ |;;;? |%|--\s|/\*|<!--)"
_TRAILING_COMMENT = r"\s(?:#|//)(?:\s|[^\W\d]|$)"
_RULE = r"[-=_*~+|:\s]{3,}"
_MARKER = (
    r"\s*(?:[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•·‣◦▪■●○☐✓\uf0b7]\s*"
    r"|\(?\d+[.):\]]\s*+(?=[^\W\d]|[\"“])|\d+ [-–] |\[\d+\]\s*|\(?[a-zA-Z][.)]\s+)"
)
_SAMPLE_LINES = 500
_ROOM_FOR_TITLES = 1000


def find_entries(text: str, suffix: str, options: ReadOptions, findings: Findings) -> Entries:
    """The file's entries as written. `suffix` is its name's ending, such as .csv."""
    if text.count("\n") > MAX_WORDS:
        lines_found = sum(
            1 for _ in islice(re.finditer(_LINE, text), MAX_WORDS + _ROOM_FOR_TITLES + 1)
        )
        refuse_too_many(lines_found - _ROOM_FOR_TITLES)
    if is_plain(text.lower()):
        words = _below_heading(text.split(), text, suffix, options, findings)
        return _one_column(Entries(words, [], []), options)
    lines = _content(re.findall(_LINE, text), findings)
    if _is_hunspell(lines, suffix):
        return _one_column(_stems(lines, findings), options)
    lines = _unmarked(lines, findings)
    if lines and (declared := re.fullmatch(r'"?sep=([,;|\t])"?', lines[0])):
        return read_table(lines[1:], declared[1], options, findings)
    if separator := cells.find_separator(spread(lines, _SAMPLE_LINES)):
        return read_table(lines, separator, options, findings)
    lines = _below_heading([line.strip() for line in lines], text, suffix, options, findings)
    return _one_column(_line_by_line(lines, findings), options)


def _one_column(entries: Entries, options: ReadOptions) -> Entries:
    if options.column:
        raise GhostError(f"it has no column {options.column + 1}.")
    return entries


def _content(lines: list[str], findings: Findings) -> list[str]:
    """`lines` without comments, ruled lines and a title that is underlined."""
    comment, trailing, rule = map(re.compile, (_COMMENT, _TRAILING_COMMENT, _RULE))
    kept: list[str] = []
    for line in lines:
        if line.isalpha():
            kept.append(line)
        elif rule.fullmatch(line):
            if len(kept) == 1 and line.strip() and not cells.find_separator([line]):
                _leave_out_title(kept, findings)
        elif comment.match(line):
            findings.skip(Reason.COMMENT, line)
        else:
            remark = ("#" in line or "//" in line) and '"' not in line and trailing.search(line)
            kept.append(line[: remark.start()] if remark else line)
    return kept


def _leave_out_title(lines: list[str], findings: Findings) -> None:
    findings.notes.append(f"Left out the title “{excerpt(lines.pop(0))}”.")


def _is_hunspell(lines: list[str], suffix: str) -> bool:
    if not lines:
        return False
    sample = spread(lines, _SAMPLE_LINES)
    flagged = sum(bool(re.fullmatch(r"[^\s/]+/\S+(?:\s+\w\w:.*)?\s*", line)) for line in sample)
    if lines[0].strip().isdecimal():
        return suffix == ".dic" or flagged > 0
    return suffix == ".dic" and 4 * flagged > len(sample)


def _stems(lines: list[str], findings: Findings) -> Entries:
    findings.notes.append(
        "This is a Hunspell dictionary. It holds only stems, so most plurals and other "
        "inflected forms are missing."
    )
    flags = re.compile(r"/|\t| \w\w:")
    lines = lines[1:] if lines[0].strip().isdecimal() else lines
    stems = (flags.split(line, 1)[0].strip() for line in lines)
    return Entries(list(filter(None, stems)), [], [])


def _unmarked(lines: list[str], findings: Findings) -> list[str]:
    """`lines` without their bullets and numbers, or a title above the first that has one."""
    marker = re.compile(_MARKER)
    sample = spread(lines, _SAMPLE_LINES)
    if len(lines) > 2 and not marker.match(lines[0]) and all(map(marker.match, sample[1:])):
        _leave_out_title(lines, findings)
    return [line[found.end() :] if (found := marker.match(line)) else line for line in lines]


def _below_heading(
    lines: list[str], text: str, suffix: str, options: ReadOptions, findings: Findings
) -> list[str]:
    """The lines of a one-column list, without a first line that only names it."""
    if len(lines) < 2:
        return lines
    first = lines[0].strip('",;')
    if not first.isalpha() and options.header is None:
        if (" " in first and cells.find_separator([first]) == cells.SPACE) or first.endswith(":"):
            _leave_out_title(lines, findings)
            if not re.fullmatch(WORD_HEADINGS, lines[0].strip('",;').lower()):
                return lines
            return _below_heading(lines, text, suffix, options, findings)
        return lines
    named = re.fullmatch(WORD_HEADINGS, first.lower()) is not None
    apart = re.match(r"\s*+.*+\n[^\S\n]*+\n\s*+.*+\n[^\S\n]*+\S", text) is not None
    if options.header is not None:
        findings.header = options.header
    elif named or apart:
        odd_case = all(_case(first) != _case(line) for line in spread(lines[1:], 20))
        findings.header = odd_case or (named and (apart or suffix in (".csv", ".tsv")))
    if findings.header:
        findings.notes.append(f"Left out the heading “{excerpt(lines.pop(0))}”.")
    elif findings.header is not None and options.header is None:
        findings.notes.append(
            f"The first line, “{excerpt(first)}”, could be a heading, but was read as a word. "
            "To leave it out, start it with #."
        )
    return lines


def _case(line: str) -> tuple[bool, bool]:
    return line.islower(), line.isupper()


def _line_by_line(lines: list[str], findings: Findings) -> Entries:
    """A list that is mostly one word a line, though some lines may hold more."""
    words: list[str] = []
    definitions: dict[int, str] = {}
    for line in lines:
        separator = None if line.isalpha() else cells.find_separator([line])
        row = list(filter(None, cells.split(line, separator))) if separator else [line]
        if len(row) == 2 and cells.is_number(row[1]):
            row.pop()
        elif len(row) > 1 and separator in (cells.TAB, *cells.DEFINERS):
            definitions[len(words)] = " ".join(row[1:])
            del row[1:]
        elif separator in (cells.SPACE, cells.GAP) or not all(map(cells.is_word, row)):
            row = [line]
        words += row
    refuse_too_many(len(words))
    return Entries(
        words, [], [definitions.get(at, "") for at in range(len(words))] if definitions else []
    )
