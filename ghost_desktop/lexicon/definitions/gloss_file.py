"""The compiled definitions: sorted lines in compressed blocks, so a look-up reads one block.

The file is a header, an index with each block's first word and end, and then the blocks.
tools/glosses/compiler.py writes it.
"""

import struct
import zlib
from bisect import bisect_right
from pathlib import Path

from ghost_desktop.paths import resource

MAGIC = b"GhostGl1"
# The magic, a checksum of all that follows the header, the sources' hash, the index's size.
HEADER = struct.Struct("<8sI32sI")


class DamagedGlossesError(OSError):
    """The file is not as it was written."""


def shipped_path() -> Path:
    return resource("compiled", "glosses.bin")


def undefined_path() -> Path:
    """A plain list, compiled with the definitions, of the words of `everyday` that have none."""
    return resource("compiled", "undefined.txt")


class GlossFile:
    """A checked file's index. It keeps no file open, and raises OSError if it cannot read."""

    def __init__(self, path: Path) -> None:
        self._path = path
        data = path.read_bytes()
        try:
            magic, checksum, source_hash, size = HEADER.unpack_from(data)
            body = memoryview(data)[HEADER.size :]
            fields = bytes(body[:size]).decode().split()
            self._bounds = [HEADER.size + size + int(end) for end in ("0", *fields[1::2])]
        except (struct.error, ValueError) as error:
            raise DamagedGlossesError from error
        if (magic, checksum, self._bounds[-1]) != (MAGIC, zlib.crc32(body), len(data)):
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
