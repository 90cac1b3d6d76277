"""Files that cannot be word lists, recognised before any real work."""

import re
from itertools import islice
from pathlib import Path

from ghost_desktop.errors import GhostError

MAX_BYTES = 50_000_000
MAX_WORDS = 2_000_000
_ROOM_FOR_TITLES = 1000

_AS_TEXT = "Save the words as plain text."
_WORKBOOK = "it is a workbook. Open it and save it as CSV."
_DOCUMENT = f"it is a word processor's document. {_AS_TEXT}"
_PICTURE = "it is a picture, not a list of words."
_ARCHIVE = "it is a compressed archive. Unpack it first."

_WORKBOOK_SUFFIXES = {".xls", ".xlsx", ".xlsm", ".xlsb", ".ods", ".numbers"}
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

# Every signature holds a byte that no list starts with, so a first word such as BMX is safe.
_SIGNATURES = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0{4}", _PICTURE),
    (rb"\0\0\0.ftyp(?:hei|mif|avi)|\0\0\x01\0.\0", _PICTURE),
    (rb"\s*%PDF-", f"it is a PDF. {_AS_TEXT}"),
    (rb"\{\\rtf", _DOCUMENT),
    (rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd", _ARCHIVE),
)
_MARKUP = (
    (r"(?is)\s*(?:<\?xml.*?)?<svg", _PICTURE),
    (r"(?is)\s*<\?xml.*spreadsheet", _WORKBOOK),
    (r"(?i)\s*<(?:\?xml|!doctype|html)", f"it is a web page or XML. {_AS_TEXT}"),
    (r'\s*(?:\[\s*["{\[]|\{\s*")', f"it is JSON. {_AS_TEXT}"),
)


def read_bytes(path: Path) -> bytes:
    """The file's bytes, unless it is missing, too large or a known kind of binary file."""
    try:
        if path.is_dir():
            raise GhostError("it is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(4096)
            _refuse_binary(data, path.suffix.lower())
            too_large = path.stat().st_size > MAX_BYTES
            if not too_large:
                data += file.read(MAX_BYTES)  # A pipe has no size to ask for.
    except OSError as error:
        raise GhostError(f"{(error.strerror or 'it cannot be read').lower()}.") from error
    except ValueError as error:
        raise GhostError("that is not a file's name.") from error
    if too_large or len(data) > MAX_BYTES:
        raise GhostError("it is over 50 MB, the limit for a word list.")
    return data


def refuse_text(text: str) -> None:
    """Refuse decoded text that is empty, markup, binary after all, or plainly too long."""
    if not text or text.isspace():
        raise GhostError("it is empty.")
    head = text[:4096]
    if head.lstrip().startswith(("<", "[", "{")):
        for pattern, cause in _MARKUP:
            if re.match(pattern, head):
                raise GhostError(cause)
    if len(re.findall(r"[\0-\x08\x0e-\x1a]", head)) > 1 + len(head) // 50:
        raise GhostError(f"it is not a text file. {_AS_TEXT}")
    most = MAX_WORDS + _ROOM_FOR_TITLES
    if len(text) > 2 * most and text.count("\n") > most:
        lines = sum(1 for _ in islice(re.finditer(r"\S.*", text), most + 1))
        refuse_too_many(lines - _ROOM_FOR_TITLES)


def refuse_too_many(words: int) -> None:
    if words > MAX_WORDS:
        raise GhostError("it holds over 2 million words, the limit for a word list.")


def _refuse_binary(head: bytes, suffix: str) -> None:
    if head.startswith((_ZIP, _OLD_OFFICE)):
        raise GhostError(_container(head, suffix))
    for pattern, cause in _SIGNATURES:
        if re.match(pattern, head, re.DOTALL):
            raise GhostError(cause)


def _container(head: bytes, suffix: str) -> str:
    if suffix in _WORKBOOK_SUFFIXES or b"xl/" in head or b"spreadsheet" in head:
        return _WORKBOOK
    if suffix in {".doc", ".docx", ".odt", ".pages"} or b"word/" in head:
        return _DOCUMENT
    if suffix == ".zip":
        return _ARCHIVE
    return "it is a workbook, a document or an archive. Open it and save it as CSV or plain text."
