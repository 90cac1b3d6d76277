"""Finding the entries in a file's text: past comments, titles and bullets."""

import re

from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import cells, headings, hunspell
from ghost_desktop.lexicon.reader.files import refuse_too_many
from ghost_desktop.lexicon.reader.table import read_table
from ghost_desktop.lexicon.report import Entries, Report, SkipReason, spread
from ghost_desktop.messages import tr

_LINE = re.compile(r"(?m)^[^\S\n]*+\S.*")
_COMMENT = re.compile(r"\s*+(?:#(?![,;\t]\w)|//|;++ |;++[^;]++$|%|--\s|/\*|<!--|```)")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)(?:\s|[^\W\d]|$)")
_DEFINITION = re.compile(r'"|[^\W\d] [^\W\d]|\S\t[^\W\d]')
_RULE = re.compile(r"[-=_*~+|:\s]{3,}+")
_DECLARED_SEPARATOR = re.compile(r'"?sep=([,;|\t])"?\s*')
_SQUARE_NOTE = re.compile(r'^( *+"?[^\W\d]++) *+\[[^]\t]*+\](?="? *+(?:[\t,;:=-]|$))')
_SAMPLE_LINES = 500
_TITLE_LINES = 10


def find_entries(text: str, suffix: str, options: ReadOptions, report: Report) -> Entries:
    """The file's entries as written. `suffix` is its name's ending, such as .csv."""
    lines = _content(_LINE.findall(cells.join_broken_cells(text)), report)
    if not lines:
        return Entries([])
    if hunspell.holds_stems(lines, suffix):
        return hunspell.stems(lines, report)
    declared = _DECLARED_SEPARATOR.fullmatch(lines[0])
    lines = _unmarked(lines[1:] if declared else lines, report)
    if "[" in text:
        lines = [_SQUARE_NOTE.sub(r"\1", line) for line in lines]
    if separator := _separator(lines):
        return read_table(lines, declared[1] if declared else separator, options, report)
    entries = (line.strip().strip(",;").strip() for line in lines)
    lines = [entry for entry in entries if entry not in ("", '""')]  # an empty cell, maybe quoted
    _drop_titles(lines, report)
    headings.drop_heading(lines, text, suffix, options.header, report)
    return _line_by_line(lines, report)


def _content(lines: list[str], report: Report) -> list[str]:
    """`lines` without comments, ruled lines and a title that is underlined."""
    kept: list[str] = []
    for line in lines:
        if line[0].isalpha():
            kept.append(_without_remark(line) if "#" in line or "//" in line else line)
        elif _RULE.fullmatch(line):
            if len(kept) == 1 and _is_underline(line, kept[0]):
                report.note_title(kept.pop())
        elif _COMMENT.match(line):
            report.skip(SkipReason.COMMENT, line)
        else:
            kept.append(_without_remark(line))
    return kept


def _is_underline(rule: str, above: str) -> bool:
    return len(set(rule.strip())) == 1 and cells.find_separator([above]) in (None, cells.SPACE)


def _without_remark(line: str) -> str:
    remark = _TRAILING_COMMENT.search(line)
    if remark and not _DEFINITION.search(line, 0, remark.start()):
        return line[: remark.start()]
    return line


def _unmarked(lines: list[str], report: Report) -> list[str]:
    """`lines` without their bullets and numbers, or a title above the first that has one."""
    below = spread(lines[1:], _SAMPLE_LINES)
    if len(below) > 1 and not cells.MARKER.match(lines[0]) and all(map(cells.MARKER.match, below)):
        report.note_title(lines.pop(0))
    return list(map(cells.unmarked, lines))


def _separator(lines: list[str]) -> str | None:
    """What separates the cells, if the header or most lines have more than one."""
    for line in lines[:_TITLE_LINES]:
        separator = cells.find_separator([line])
        if separator in (cells.TAB, ",", ";") and headings.is_header(cells.split(line, separator)):
            return separator
    return cells.find_separator(spread(lines, _SAMPLE_LINES))


def _drop_titles(lines: list[str], report: Report) -> None:
    for _ in range(min(_TITLE_LINES, len(lines) - 1)):
        if not _is_title(lines[0], lines[-1]):
            return
        report.note_title(lines.pop(0))


def _is_title(line: str, last: str) -> bool:
    """Whether a line at the top is a phrase, and not a word with something after it."""
    separator = cells.find_separator([line])
    if line.endswith(":") or not separator or separator == cells.TAB:
        return line.endswith(":")
    row = cells.split(line, separator)
    if headings.case_of(row[0]) != headings.case_of(last) or " " in row[0]:
        return True
    return separator == cells.SPACE and not (row[0].islower() and cells.is_number(row[-1]))


def _line_by_line(lines: list[str], report: Report) -> Entries:
    """A list that is mostly one word a line, though some lines may hold more."""
    words: list[str] = []
    definitions: dict[int, str] = {}
    counted = False
    for line in lines:
        if line.isalpha() or not (separator := cells.find_separator([line])):
            words.append(line)
            continue
        row = list(filter(None, cells.split(line, separator)))
        if len(row) == 2 and cells.is_number(row[1]):
            counted = True
            row.pop()
        elif separator in (cells.SPACE, cells.GAP):
            row = [line]
        elif len(row) > 1 and (separator not in ",;|" or " " in row[1]):
            definitions[len(words)] = " ".join(row[1:])
            del row[1:]
        words += row
        refuse_too_many(len(words))
    if counted:
        report.note(tr("Only some words have a count, so the counts were not used."))
    meanings = [definitions.get(at, "") for at in range(len(words))] if definitions else []
    return Entries(words, [], meanings)
