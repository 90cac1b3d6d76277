"""Writing a file so that a crash leaves the old one or the new one, never a part."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO


def write_whole(path: Path, parts: Iterable[bytes | memoryview]) -> None:
    """Replace `path` with `parts`, making its folder if need be. Raises OSError."""
    with writing_whole(path) as file:
        file.writelines(parts)


@contextmanager
def writing_whole(path: Path) -> Iterator[BinaryIO]:
    """Open a file that replaces `path` when the block ends well. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
