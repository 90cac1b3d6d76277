"""Has glibc give freed memory back. Left alone, it keeps so much that a long sitting doubles."""

import ctypes
import sys

_M_MMAP_THRESHOLD, _LARGE_BLOCK = -3, 4 * 1024 * 1024
"""A smaller array reuses freed pages, which is far quicker than getting new ones."""


def give_back() -> None:
    """Call this when slow work is done. Other systems need no telling."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        libc.malloc_trim(0)
