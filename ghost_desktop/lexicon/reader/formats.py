"""Workbooks, JSON and flashcards. Each is turned into entries, or into rows for the next stage."""

import html
import io
import json
import re
from collections.abc import Callable, Iterable
from math import prod

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.reader import files, headings
from ghost_desktop.lexicon.report import NO_COUNT, Entries, Report, excerpt
from ghost_desktop.messages import tr

_REMARK = r"(?m:^ *+(?:```|//|#).*+)"
JSON = rf"(?:{_REMARK}?\s)*+" + r'(?:\[\s*["{\[\]]|\{\s*["}])'
FLASHCARDS = r"#(?:separator|html):|[^\t]*+\t[\s\S]*?(?:</\w+>|<br|<img |&#?\w+;|\[sound:)"

_REPEATS = (
    rb'rows-repeated="(\d{1,9})"[^>]*>(?:<[^>]*/>)*<[^>]*value-type',
    rb'columns-repeated="(\d{1,9})"[^>]*value-type',
)
_MAX_CELLS = 10 * files.MAX_WORDS


def workbook_rows(data: bytes, suffix: str, report: Report) -> str:
    """The first visible sheet that holds anything."""
    if suffix in (".doc", ".docx", ".odt", ".pages"):
        raise GhostError(tr(files.DOCUMENT))
    if data.startswith(files.ZIP):
        for part in files.unzip(data).values():
            _refuse_sprawl(part)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in names:
            if rows := book.get_sheet_by_name(name).to_python():
                if len(names) > 1:
                    report.note(tr("Only the sheet “{name}” was read.", name=excerpt(name)))
                return _tabbed(rows)
    except CalamineError as error:
        cause = tr("it cannot be read as a workbook. Open it and save it as CSV.")
        raise GhostError(tr(files.ARCHIVE) if suffix == ".zip" else cause) from error
    return ""


def _refuse_sprawl(part: bytes) -> None:
    """A sheet is held as a full grid, so one far or repeated cell can ask for gigabytes."""
    width = 26 ** _largest(rb' r="([A-Z]{0,3}?)[A-Z]\d', part, len)
    grid = width * _largest(rb' r="[A-Z]+(\d{1,9})', part, int)
    if max(grid, prod(_largest(repeat, part, int) or 1 for repeat in _REPEATS)) > _MAX_CELLS:
        raise GhostError(tr("its sheet spans too many cells. Copy the words to a new one."))


def _largest(pattern: bytes, part: bytes, size: Callable[[bytes], int]) -> int:
    return max(map(size, re.findall(pattern, part)), default=0)


def json_entries(text: str, report: Report) -> Entries | str:
    """An array of words or an object's keys. An array of records gives rows."""
    try:
        found = json.loads(re.sub(_REMARK, "", text))
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 1)
        cause = tr("it looks like JSON, but line {line:,} is not valid.", line=line)
        raise GhostError(cause) from error
    if isinstance(found, dict):
        arrays = [key for key, value in found.items() if isinstance(value, list | dict)]
        if len(arrays) == 1 and (len(found) == 1 or headings.names(headings.WORD, arrays[0])):
            report.note(tr("The words come from “{key}”.", key=excerpt(arrays[0])))
            found = found[arrays[0]]
    if isinstance(found, dict):
        counts = [_count(value) for value in found.values()]
        if ranked := len(set(counts) - {NO_COUNT}) > 1:
            report.note(tr("The numbers set the ranking, highest first."))
        meanings = [value if isinstance(value, str) else "" for value in found.values()]
        return Entries(list(map(_cell, found)), counts if ranked else (), meanings)
    if found and all(isinstance(item, dict) for item in found):
        keys = list(found[0])[:100]
        return _tabbed([keys, *([item.get(key) for key in keys] for item in found)])
    if all(isinstance(item, list) for item in found):
        return _tabbed(found)
    return Entries(list(filter(None, map(_cell, found))))


def _count(value: object) -> float:
    return value if isinstance(value, int | float) and abs(value) < -NO_COUNT else NO_COUNT


def flashcard_rows(text: str) -> str:
    """An export without its markup, or the columns that Anki's first lines call its own."""
    own = re.findall(r"(?m)^#(?:guid|notetype|deck|tags) column:(\d{1,3})$", text[:1000])
    text = re.sub(r"\[sound:[^\]\n]{0,300}\]|</?(?:a|b|i|u|em|strong|span|font)\b[^<>]*>", "", text)
    text = re.sub(r"</?[a-zA-Z][^<>\t]*>", " ", text)
    text = files.tidy(html.unescape(text))
    rows = (line.split("\t") for line in text.split("\n"))
    kept = ([cell for at, cell in enumerate(row, 1) if str(at) not in own] or row for row in rows)
    return "\n".join("\t".join(row) for row in kept) if own else text


def _tabbed(rows: Iterable[Iterable[object]]) -> str:
    return "\n".join("\t".join(map(_cell, row)) for row in rows)


def _cell(value: object) -> str:
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    value = str(value).lower() if isinstance(value, bool) else value  # as Excel keeps “true”
    text = "" if value is None or isinstance(value, list | dict) else str(value)
    return " ".join(files.tidy(text).split())
