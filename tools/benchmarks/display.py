"""A private X display whose pixels and keyboard are at hand outside the program that uses it."""

import ctypes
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


class Keyboard:
    """Presses keys from this process, since starting a program to do it takes too long."""

    def __init__(self, display: str) -> None:
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._x.XStringToKeysym.restype = ctypes.c_ulong
        self._x.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))
        # With no window manager, keys go to the window under the pointer.
        self._test.XTestFakeMotionEvent(self._display, 0, 600, 8, ctypes.c_ulong(0))
        self._x.XSync(self._display, False)

    def press(self, *together: str) -> None:
        symbols = (ctypes.c_ulong(self._x.XStringToKeysym(name.encode())) for name in together)
        codes = [self._x.XKeysymToKeycode(self._display, symbol) for symbol in symbols]
        for down in (True, False):
            for code in codes:
                self._test.XTestFakeKeyEvent(self._display, code, down, ctypes.c_ulong(0))
        self._x.XSync(self._display, False)


@dataclass(frozen=True)
class Display:
    environment: dict[str, str]
    _file: mmap.mmap
    keyboard: Keyboard

    def rows(self, places: Iterable[int]) -> bytes:
        (stride,) = struct.unpack_from(">I", self._file, 48)  # the XWD header's bytes_per_line
        top = len(self._file) - HEIGHT * stride
        starts = (top + y * stride for y in places)
        return b"".join(self._file[at : at + stride] for at in starts)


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
            environment = os.environ | {"DISPLAY": name, "QT_QPA_PLATFORM": "xcb", "LANGUAGE": "en"}
            yield Display(environment, pixels, Keyboard(name))
        finally:
            server.terminate()
            server.communicate()
