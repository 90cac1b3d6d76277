"""Telling a file's format, and turning it into rows. Plain text is left to `lines`."""

import html
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import cells, files, headings, hunspell, lines, words
from ghost_desktop.lexicon.reader.table import MAX_COLUMNS, Table, read_table
from ghost_desktop.lexicon.report import Entries, Report, excerpt
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress

_REMARK = r"(?m:^ *+(?:```|//|#).*+)"
_JSON = rf"(?:{_REMARK}?\s)*+" + r'(?:\[\s*["{\[\]]|\{\s*["}])'
_FLASHCARDS = r"#(?:separator|html):|[^\t]*+\t[\s\S]*?(?:</\w+>|<br|<img |&#?\w+;|\[sound:)"
_SAMPLE_ROWS = 1000
_EXCEL_CELL = (
    rb'<(?:\w++:)?c (?=[^<>]*?\br="([A-Z]{1,3})(\d{1,9})"|)([^<>]*+)(?<!/)>'
    rb"(?:\s*+<(?:\w++:)?v>(\d{1,9})<)?"
)

_Block = tuple[int, int, int, int]
"""Equal cells that hold something: their last row, last column, number and length of text."""


def entries(
    data: bytes, path: Path, options: ReadOptions, report: Report, progress: Progress
) -> Entries:
    suffix = path.suffix.lower()
    if dictionary := hunspell.find(path, data, options, report):
        return hunspell.expand(dictionary, options, report, lambda done: progress(done / 2))
    if data.startswith((files.ZIP, files.OLD_OFFICE)):
        text, suffix = _sheet_text(data, suffix, options.part, report), ".tsv"
    else:
        text = files.decode(data, options.encoding, report)
    files.refuse_text(text)
    if words.is_plain(text.lower()):  # Bare words are split in one step.
        bare = text.split()
        headings.drop_heading(bare, text, suffix, options.header, report)
        return Entries(bare)
    if re.match(_JSON, text):
        rows = _json_table(text, report)
    else:
        text = _flashcard_rows(text) if re.match(_FLASHCARDS, text[:100_000]) else text
        rows = lines.text_table(text, suffix, options, report)
    found = read_table(rows, options, report)
    return found._replace(words=cells.without_articles(found.words, options.language))


def _json_table(text: str, report: Report) -> Table:
    """A row for each item of an array, or for each key of an object."""
    # Parsed, every array, object and value takes many times the room of its text.
    files.check_limits(words=max(text.count("[") + text.count("{") - 2, text.count(",") // 4))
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
    items = list(found.values() if isinstance(found, dict) else found)
    records = (item for item in items[:_SAMPLE_ROWS] if isinstance(item, dict))
    names = list({name: None for record in records for name in record})[:MAX_COLUMNS]
    files.check_limits(cells=len(items) * len(names))
    rows = (_cells_of(item, names) for item in items)
    header = list(map(_text_of, names))
    if isinstance(found, dict):
        keyed = ([_text_of(key), *row] for key, row in zip(found, rows, strict=True))
        return Table(keyed, header=["key", *header])
    return Table(rows, header=None if items and isinstance(items[0], list) else header)


def _text_of(value: object) -> str:
    """A value from a workbook or from JSON, as one line."""
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    value = str(value).lower() if isinstance(value, bool) else value  # as Excel keeps “true”
    text = "" if value is None or isinstance(value, list | dict) else str(value)
    return " ".join(files.tidy(text).split())


def _cells_of(item: Any, names: list[str]) -> list[str]:
    if isinstance(item, dict):
        item = [item.get(name) for name in names]
    return list(map(_text_of, item if isinstance(item, list) else [item]))


def _flashcard_rows(text: str) -> str:
    """An export without its markup, or the columns that Anki's first lines call its own."""
    own = re.findall(r"(?m)^#(?:guid|notetype|deck|tags) column:(\d{1,3})$", text[:1000])
    text = re.sub(r"\[sound:[^\]\n]{0,300}\]|</?(?:a|b|i|u|em|strong|span|font)\b[^<>]*>", "", text)
    text = re.sub(r"</?[a-zA-Z][^<>\t]*>", " ", text)
    text = files.tidy(html.unescape(text))
    rows = (line.split("\t") for line in text.split("\n"))
    kept = ([cell for at, cell in enumerate(row, 1) if str(at) not in own] or row for row in rows)
    return "\n".join("\t".join(row) for row in kept) if own else text


def _sheet_text(data: bytes, suffix: str, wanted: str | None, report: Report) -> str:
    """A line of tab-separated cells for each row of the `wanted` sheet, or the one with words."""
    if suffix in (".doc", ".docx", ".odt", ".pages"):
        raise GhostError(tr(files.DOCUMENT))
    if data.startswith(files.ZIP):
        _refuse_oversize(files.unzip(data))
    try:
        sheets = _sheets(data)
    except (KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A panic in calamine's Rust is no Exception.
        cause = tr("it cannot be read as a workbook. Open it and save it as CSV.")
        raise GhostError(tr(files.ARCHIVE) if suffix == ".zip" else cause) from error
    if not sheets:
        return ""
    samples = ("\t".join(lines[:_SAMPLE_ROWS]).split("\t") for lines in sheets.values())
    likeliest = cells.close_to_best([cells.words_among(sample, None) for sample in samples])[0]
    name = report.choose_part(list(sheets), wanted, list(sheets)[likeliest])
    return "\n".join(sheets[name])


def _sheets(data: bytes) -> dict[str, list[str]]:
    """The lines of each visible sheet that holds anything."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    return {
        sheet.name: ["\t".join(map(_text_of, row)) for row in sheet.iter_rows() if any(row)]
        for sheet in map(book.get_sheet_by_name, names)
        if sheet.end
    }


def _refuse_oversize(members: dict[str, bytes]) -> None:
    """calamine makes a full grid and copies each repeated cell, so a tiny file can be huge."""
    shared = b"".join(xml for name, xml in members.items() if "sharedstrings" in name.lower())
    lengths = [len(item) for item in re.split(rb"<(?:\w++:)?si\b", shared)[1:]]
    sheets = [_excel_blocks(xml, lengths) for xml in members.values()]
    sheets += map(_open_document_blocks, members.get("content.xml", b"").split(b"<table:table "))
    spanned = filled = text = 0
    for blocks in sheets:
        height = width = 0
        for row, column, count, length in blocks:
            height, width = max(height, row), max(width, column)
            filled, text = filled + count, text + count * length
        spanned += height * width
    files.check_limits(filled, text, spanned)


def _excel_blocks(xml: bytes, shared_lengths: list[int]) -> Iterator[_Block]:
    for cell in re.finditer(_EXCEL_CELL, xml):
        letters, row, attributes, value = cell.groups(b"")
        column = sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
        is_shared = value and b't="s"' in attributes and int(value) < len(shared_lengths)
        yield int(row or 0), column, 1, shared_lengths[int(value)] if is_shared else 0


def _open_document_blocks(xml: bytes) -> Iterator[_Block]:
    row = 0
    for cells_xml in xml.split(b"<table:table-row")[1:]:
        down, column = _repeats(b"rows", cells_xml), 0
        row += down
        for cell in re.split(rb"<table:(?:covered-)?table-cell", cells_xml)[1:]:
            across = _repeats(b"columns", cell)
            column += across
            if b"value-type" in cell:
                spaces = sum(map(int, re.findall(rb'text:c="(\d{1,18})"', cell)))
                yield row, column, down * across, len(cell.partition(b">")[2]) + spaces


def _repeats(direction: bytes, xml: bytes) -> int:
    found = re.match(rb'[^>]*?%b-repeated="(\d{1,18})"' % direction, xml)
    return int(found[1]) if found else 1
