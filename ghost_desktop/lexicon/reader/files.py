"""From a file to bytes, and from bytes to text. What cannot be a list is refused here."""

import io
import re
import unicodedata
import zipfile
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import chardet

from ghost_desktop.errors import GhostError, reason
from ghost_desktop.lexicon.read_options import ENCODINGS, encoding_name
from ghost_desktop.lexicon.report import Report
from ghost_desktop.messages import mark, tr

MAX_BYTES = 50_000_000
MAX_WORDS = 2_000_000
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DOCUMENT = mark("it is a word processor's document. Save the words as plain text.")
ARCHIVE = mark("it is a compressed archive. Unpack it first.")

_MAX_CELLS = 20_000_000
_ROOM_FOR_TITLES = 1000
_UNFOLDS = mark("it unpacks to over 50 MB, the limit for a word list.")
_PICTURE = mark("it is a picture, not a list of words.")
# Every signature holds a byte that no list starts with, so a first word such as BMX is safe.
_SIGNATURES = (
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0{4}", _PICTURE),
    (rb"\0\0\0.ftyp(?:hei|mif|avi)|\0\0\x01\0.\0", _PICTURE),
    (rb"\s*%PDF-", mark("it is a PDF. Save the words as plain text.")),
    (rb"\{\\rtf", DOCUMENT),
    (rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd", ARCHIVE),
)
_MARKUP = (
    (r"(?is)\s*(?:<\?xml.*?)?<svg", _PICTURE),
    (r"(?is)\s*<\?xml.*spreadsheet", mark("it is a workbook in XML. Save it as .xlsx or CSV.")),
    (r"(?i)\s*<(?:\?xml|!doctype|html)", mark("it is a web page or XML. Save it as plain text.")),
)
_LINE_ENDS = ("\r\n", *"\r\v\f\x85\u2028\u2029")
_SPACES = "[\xa0\u2000-\u200a\u202f\u205f\u3000]"
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_PILE_OF_MARKS = r"([^\0-\u02ff\w]{65})[^\0-\u02ff\w]++"
"""Normalising a run of accents takes quadratic time, and 65 are already too many for a word."""


def read_bytes(path: Path) -> bytes:
    """The file's bytes, unless it is missing, too large or a known kind of binary file."""
    try:
        if path.is_dir():
            raise GhostError(tr("it is a folder, not a file."))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = f"{reason(error)}." if error.strerror else tr("it cannot be read.")
        raise GhostError(cause) from error
    except ValueError as error:
        raise GhostError(tr("that is not a file's name.")) from error
    for pattern, cause in _SIGNATURES:
        if re.match(pattern, data[:4096], re.DOTALL):
            raise GhostError(tr(cause))
    if len(data) > MAX_BYTES:
        raise GhostError(tr("it is over 50 MB, the limit for a word list."))
    return data


def unzip(data: bytes, wanted: Callable[[str], object] = bool) -> dict[str, bytes]:
    """The members of an archive that have a `wanted` name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if wanted(member.filename)]
            if sum(member.file_size for member in members) <= MAX_BYTES:
                return {m.filename: archive.open(m).read(m.file_size + 1) for m in members}
    except Exception as error:  # Each way of packing has errors of its own.
        raise GhostError(tr("it is a damaged or locked archive.")) from error
    raise GhostError(tr(_UNFOLDS))


def decode(data: bytes, encoding: str | None, report: Report) -> str:
    """Text with plain newlines, plain spaces and composed accents."""
    if encoding is None:
        encoding = chardet.detect(
            data.rstrip(b"\x1a"),  # DOS ends a text with this byte.
            max_bytes=MAX_BYTES,
            include_encodings=[*ENCODINGS, "ascii", "utf-8-sig", "utf-16", "utf-32"],
            compat_names=False,
        )["encoding"]
    if encoding is None:
        raise GhostError(tr("it is not a text file. Save the words as plain text."))
    report.encoding = encoding
    if encoding not in ("ascii", "utf-8", "utf-8-sig"):
        report.note(tr("The text was read as {encoding}.", encoding=encoding_name(encoding)))
    text = data.decode(encoding, "replace")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    return tidy(text.rstrip("\0\x1a"))


def tidy(text: str) -> str:
    if text.isascii():
        return text
    text = re.sub(_INVISIBLE, "", re.sub(_SPACES, " ", text))
    return unicodedata.normalize("NFC", re.sub(_PILE_OF_MARKS, r"\1", text))


def refuse_text(text: str) -> None:
    """Refuse decoded text that is empty, markup or plainly too long."""
    if not text or text.isspace():
        raise GhostError(tr("it is empty."))
    for pattern, cause in _MARKUP:
        if re.match(pattern, text[:4096]):
            raise GhostError(tr(cause))
    if text.count("\n") > (most := MAX_WORDS + _ROOM_FOR_TITLES):
        lines = islice(re.finditer(r"\S.*", text), most + 1)
        check_limits(words=sum(1 for _ in lines) - _ROOM_FOR_TITLES)


def check_limits(words: int = 0, text: int = 0, cells: int = 0) -> None:
    """Refuse a file that unfolds to too many cells, words or letters."""
    if cells > _MAX_CELLS:
        raise GhostError(tr("it spans too many cells. Copy the words to a new file."))
    if words > MAX_WORDS:
        raise GhostError(tr("it holds over 2 million words, the limit for a word list."))
    if text > MAX_BYTES:
        raise GhostError(tr(_UNFOLDS))
