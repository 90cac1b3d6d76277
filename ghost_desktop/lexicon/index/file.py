"""An Index on disk: a header, the arrays' lengths, then the arrays, all little-endian."""

import struct
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from ghost_desktop.lexicon.index.graph import Index
from ghost_desktop.lexicon.wordlist import WordList

_MAGIC = b"GHOSTIDX"
_VERSION = 2
_HEADER = struct.Struct("<8sI32sI")  # magic, version, the word list's identity, CRC-32 of the rest
# The one array of bytes comes last, so that the others stay aligned.
_INT_ARRAYS = ("layers", "parent", "word", "suffix", "mirror", "starts")
_ARRAYS = dict.fromkeys(_INT_ARRAYS, "<i4") | {"letter": "u1"}
_RISING = ("parent", "starts")
"""These are stored as the steps between their values, which an installer packs far smaller."""
_LENGTHS = struct.Struct(f"<{len(_ARRAYS)}I")


def write_index(path: Path, index: Index, wordlist: WordList) -> None:
    steps = {name: np.diff(getattr(index, name), prepend=0) for name in _RISING}
    arrays = [np.asarray(steps.get(n, getattr(index, n)), kind) for n, kind in _ARRAYS.items()]
    body = [memoryview(_LENGTHS.pack(*map(len, arrays))), *(array.data for array in arrays)]
    checksum = 0
    for part in body:
        checksum = zlib.crc32(part, checksum)
    header = _HEADER.pack(_MAGIC, _VERSION, wordlist.identity.encode(), checksum)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:  # with no wait for the disk: a part would fail its checksum
        file.writelines([header, *body])


def read_index(path: Path, wordlist: WordList) -> Index | None:
    """The index in this file, or None if it is missing, damaged or made from other words."""
    try:
        data = np.fromfile(path, np.uint8).data  # whole, since Windows cannot replace a mapped file
        checksum = zlib.crc32(memoryview(data)[_HEADER.size :])
        if _HEADER.unpack_from(data) != (_MAGIC, _VERSION, wordlist.identity.encode(), checksum):
            return None
        arrays: dict[str, Any] = {}
        offset = _HEADER.size + _LENGTHS.size
        lengths = _LENGTHS.unpack_from(data, _HEADER.size)
        for (name, kind), length in zip(_ARRAYS.items(), lengths, strict=True):
            arrays[name] = np.frombuffer(data, kind, length, offset)
            offset += arrays[name].nbytes
    except (OSError, ValueError, struct.error):
        return None
    for name in _RISING:
        np.cumsum(arrays[name], dtype=np.int32, out=arrays[name])
    return Index(wordlist.letters, **arrays)
