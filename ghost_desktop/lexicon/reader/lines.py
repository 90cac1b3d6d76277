"""Finding the rows in a file's text: past comments, titles and bullets."""

import re
from collections.abc import Iterator

from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import cells, files, headings, hunspell
from ghost_desktop.lexicon.reader.table import Table
from ghost_desktop.lexicon.report import Report, SkipReason, spread

_LINE = re.compile(r"(?m)^[^\S\n]*+\S.*")
_COMMENT = re.compile(r"\s*+(?:#(?![,;\t]\w)|//|;++ |;++[^;]++$|%|--\s|/\*|<!--|```|\"?sep=)")
_REMARK = re.compile(r"\s(?:#|//)(?:\s|[^\W\d]|$)")
_DEFINITION = re.compile(r'"|[^\W\d] [^\W\d]|\S\t[^\W\d]')
_RULE = re.compile(r"[-=_*~+|:\s]{3,}+")
_TITLE = re.compile(r"\w++ [^\W\d]|.*:$")
_SAMPLE_LINES = 500


def text_table(text: str, suffix: str, options: ReadOptions, report: Report) -> Table:
    """`suffix` is the ending of the file's name, such as .csv."""
    files.check_limits(cells=2 * max(map(text.count, "\t,;| ")))  # Cells of text cost double.
    lines = _content(_LINE.findall(cells.join_broken_cells(text)), report)
    if not lines:
        return Table(())
    if stems := hunspell.bare_stems(lines, suffix, report):
        return Table(([stem] for stem in stems), header=[])
    marked = [bool(cells.MARKER.match(line)) for line in spread(lines, _SAMPLE_LINES)]
    if len(marked) > 2 and all(marked[1:]) and not marked[0]:
        report.note_title(lines.pop(0))
    lines = cells.without_articles(list(map(cells.unmarked, lines)), options.language)
    if separator := _separator(lines):
        return Table((cells.split(line, separator) for line in lines), separator)
    entries = (line.strip().strip(",;").strip() for line in lines)
    lines = [entry for entry in entries if entry not in ("", '""')]  # an empty cell, maybe quoted
    for _ in range(min(headings.TITLE_ROWS, len(lines) - 1)):
        if _TITLE.match(lines[0]):
            report.note_title(lines.pop(0))
    headings.drop_heading(lines, text, suffix, options.header, report)
    return Table(_line_by_line(lines), header=["word", "definition"])


def _content(lines: list[str], report: Report) -> list[str]:
    """`lines` without comments, ruled lines and a title that is underlined."""
    kept: list[str] = []
    for line in lines:
        if _RULE.fullmatch(line):
            if len(kept) == 1 and "|" not in line and not re.search(r"[\t,;|]|  ", kept[0]):
                report.note_title(kept.pop())
        elif _COMMENT.match(line):
            report.skip(SkipReason.COMMENT, line)
        elif (remark := _REMARK.search(line)) and not _DEFINITION.search(line, 0, remark.start()):
            kept.append(line[: remark.start()])
        else:
            kept.append(line)
    return kept


def _separator(lines: list[str]) -> str | None:
    """What separates the cells, if the header or most lines have more than one."""
    for line in lines[: headings.TITLE_ROWS]:
        separator = cells.find_separator([line])
        if separator in (cells.TAB, ",", ";") and headings.is_header(cells.split(line, separator)):
            return separator
    return cells.find_separator(spread(lines, _SAMPLE_LINES))


def _line_by_line(lines: list[str]) -> Iterator[cells.Row]:
    """A row for each entry of a list that is mostly one word a line, with any definition."""
    for line in lines:
        if line.isalpha() or not (separator := cells.find_separator([line])):
            yield [line]
            continue
        row = list(filter(None, cells.split(line, separator)))
        if len(row) == 2 and cells.is_number(row[1]):
            yield row[:1]
        elif separator in (cells.SPACE, cells.GAP):
            yield [line]
        elif len(row) > 1 and (separator not in ",;|" or " " in row[1]):
            yield [row[0], " ".join(row[1:])]
        else:
            yield from ([cell] for cell in row)
