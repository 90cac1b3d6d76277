"""How much memory a process holds, on Linux."""

import ctypes
import os
from pathlib import Path


def resident_mib(process: int | str = "self", kind: str = "VmRSS") -> float:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024


def in_use_mib() -> float:
    """This process's own memory, less what glibc keeps after it was freed.

    A forked copy gives that back, so that measuring changes nothing here.
    """
    trim = ctypes.CDLL(None).malloc_trim
    reading, writing = os.pipe()
    if not (child := os.fork()):
        trim(0)
        os.write(writing, str(resident_mib(kind="RssAnon")).encode())
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as answer:
        size = float(answer.read())
    os.waitpid(child, 0)
    return size
