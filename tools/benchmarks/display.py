"""A private X display whose pixels can be read from outside the program that paints them."""

import mmap
import os
import struct
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1366, 768
_PIXEL_BYTES = 4


@dataclass(frozen=True)
class Display:
    environment: dict[str, str]
    _file: mmap.mmap

    def rows(self, places: Iterable[int], left: int = 0) -> bytes:
        """The pixels of these rows, from column `left` to the right edge."""
        (stride,) = struct.unpack_from(">I", self._file, 48)  # the XWD header's bytes_per_line
        top = len(self._file) - HEIGHT * stride
        starts = (top + y * stride for y in places)
        return b"".join(self._file[at + left * _PIXEL_BYTES : at + stride] for at in starts)


@contextmanager
def virtual_display() -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as folder:
        size = f"{WIDTH}x{HEIGHT}x24"
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", folder]
        quiet = ["-br", "-nocursor", "-noreset", "-nolisten", "tcp"]
        server = subprocess.Popen(
            command + quiet, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        try:
            assert server.stdout is not None
            name = f":{int(server.stdout.readline())}"
            with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            yield Display(os.environ | {"DISPLAY": name, "QT_QPA_PLATFORM": "xcb"}, pixels)
        finally:
            server.terminate()
            server.communicate()
