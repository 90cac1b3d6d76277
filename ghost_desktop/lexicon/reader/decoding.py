"""From bytes to text with plain newlines, plain spaces and composed accents."""

import codecs
import re
import unicodedata

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.reader.report import Findings

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
)
_SAMPLE = 65536
_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_SPACES = "[\xa0\u2000-\u200a\u202f\u205f\u3000]"
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"


def decode(data: bytes, findings: Findings) -> str:
    text = _text(data, findings).rstrip("\0\x1a")
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", re.sub(_INVISIBLE, "", re.sub(_SPACES, " ", text)))


def _text(data: bytes, findings: Findings) -> str:
    if encoding := _wide_encoding(data[:_SAMPLE]):
        findings.notes.append(f"The text is {encoding[:6]}.")
        return data.decode(encoding, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _not_utf8(data, findings)


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if b"\0" not in head.rstrip(b"\0") or b"\0\0\0\0" in head:
        return None
    # Without a mark: in an alphabet, nearly every high byte of UTF-16 is below 8.
    for high, encoding in ((head[1::2], "UTF-16-LE"), (head[::2], "UTF-16-BE")):
        if sum(byte < 8 for byte in high) > 0.8 * len(high):
            return encoding
    return None


def _not_utf8(data: bytes, findings: Findings) -> str:
    as_utf8 = data.decode(errors="replace")
    faults = as_utf8.count("\ufffd")
    if len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) >= 2 * faults:
        findings.notes.append("The text is UTF-8 but for some lines, read as Windows-1252.")
        return re.sub(r"(?m)^.*[\udc80-\udcff].*", _reread, data.decode(errors="surrogateescape"))
    _refuse_other_alphabet(data[:_SAMPLE])
    findings.notes.append(
        "The text is not UTF-8, so it was read as Windows-1252 (Latin-1). "
        "If its accents look wrong, save it as UTF-8."
    )
    return data.decode("cp1252", "replace")


def _reread(line: re.Match[str]) -> str:
    return line[0].encode(errors="surrogateescape").decode("cp1252", "replace")


def _refuse_other_alphabet(head: bytes) -> None:
    """No western language is mostly accents: that is Greek or Cyrillic in an old code page."""
    in_runs = sum(map(len, re.findall(rb"[\xc0-\xff]{3,}", head)))
    if b"\0" not in head and in_runs > len(re.findall(rb"[A-Za-z]", head)):
        raise GhostError("its text encoding is not UTF-8, UTF-16 or Latin-1. Save it as UTF-8.")
