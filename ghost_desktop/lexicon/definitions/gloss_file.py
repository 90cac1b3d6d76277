"""The compiled definitions: sorted lines in compressed blocks, so a look-up reads one block.

The file is a header, an index with each block's first word and end, and then the blocks.
"""

import struct
import zlib
from bisect import bisect_right
from collections.abc import Mapping
from pathlib import Path

from ghost_desktop.files import write_whole
from ghost_desktop.paths import resource

_MAGIC = b"GhostGl1"
# The magic, a checksum of all that follows the header, the sources' hash, the index's size.
_HEADER = struct.Struct("<8sI32sI")
_WORDS_IN_A_BLOCK = 400


class DamagedGlossesError(Exception):
    """The file is not as it was written."""


def shipped_path() -> Path:
    return resource("compiled", "glosses.bin")


def write_glosses(path: Path, definitions: Mapping[str, str], source_hash: bytes) -> None:
    words = sorted(definitions)
    blocks, index, end = [], [], 0
    for start in range(0, len(words), _WORDS_IN_A_BLOCK):
        lines = (f"\n{w}\t{definitions[w]}" for w in words[start : start + _WORDS_IN_A_BLOCK])
        blocks.append(zlib.compress("".join(lines).encode(), 9))
        end += len(blocks[-1])
        index.append(f"{words[start]} {end} ")
    packed_index = "".join(index).encode()
    body = packed_index + b"".join(blocks)
    header = _HEADER.pack(_MAGIC, zlib.crc32(body), source_hash, len(packed_index))
    write_whole(path, (header, body))


class GlossFile:
    """A checked file's index. Raises OSError or DamagedGlossesError; keeps no file open."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            try:
                magic, checksum, source_hash, size = _HEADER.unpack(file.read(_HEADER.size))
            except struct.error as error:
                raise DamagedGlossesError from error
            found = 0
            while chunk := file.read(1 << 16):
                found = zlib.crc32(chunk, found)
            if magic != _MAGIC or found != checksum or size > file.tell():
                raise DamagedGlossesError
            length = file.tell()
            file.seek(_HEADER.size)
            index = file.read(size)
        try:
            fields = index.decode().split()
            self._bounds = [_HEADER.size + size + int(end) for end in ("0", *fields[1::2])]
        except ValueError as error:
            raise DamagedGlossesError from error
        if self._bounds[-1] != length:
            raise DamagedGlossesError
        self._first_words = fields[::2]
        self.source_hash: bytes = source_hash

    def look_up(self, word: str) -> str | None:
        block = bisect_right(self._first_words, word) - 1
        if block < 0 or not word.isalpha():
            return None
        start, end = self._bounds[block : block + 2]
        with self._path.open("rb") as file:
            file.seek(start)
            packed = file.read(end - start)
        try:
            lines = zlib.decompress(packed).decode()
        except zlib.error as error:
            raise DamagedGlossesError from error
        return lines.partition(f"\n{word}\t")[2].partition("\n")[0] or None
