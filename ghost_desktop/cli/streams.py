"""Standard input and output that survive a missing console, a narrow encoding or a closed pipe."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from ghost_desktop.errors import GhostError

_PLAIN_OR_ESCAPED = "ghost-plain-or-escaped"
_PLAIN = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "…": "...", "–": "-", "—": "-"})


class OutputClosed(Exception):
    """Nobody is reading standard output any more."""


def prepare() -> None:
    """A windowed build has no streams at all, and a console may lack some of our characters."""
    codecs.register_error(_PLAIN_OR_ESCAPED, _plain_or_escaped)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Files and pipes are UTF-8 everywhere, so that no alphabet is lost on Windows.
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            with suppress(io.UnsupportedOperation):  # input that has already been read from
                stream.reconfigure(
                    encoding=None if chosen else "utf-8",
                    errors="replace" if mode == "r" else _PLAIN_OR_ESCAPED,
                )


def say(text: str, end: str = "\n") -> None:
    with _writing():
        sys.stdout.write(text + end)


def flush() -> None:
    with _writing():
        sys.stdout.flush()


def ask() -> str:
    """The next line of standard input, once everything said has been sent. Raises EOFError."""
    flush()
    try:
        line = sys.stdin.readline()
    except OSError as error:  # such as a terminal that has hung up
        raise EOFError from error
    if not line:
        raise EOFError
    return line.lstrip("\ufeff").strip()


def tell(message: str) -> None:
    """Exactly one line on standard error."""
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def printable(text: str) -> str:
    """Somebody else's text without line breaks or terminal controls."""
    return "".join(c if c.isprintable() else " " for c in text)


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        _discard(sys.stdout)
        if isinstance(error, ConnectionError) or error.errno == errno.EINVAL:  # EINVAL on Windows
            raise OutputClosed from error
        raise GhostError(f"Could not write the output: {error.strerror or error}.") from error


def _discard(stream: TextIO) -> None:
    """Keep Python from trying to send what is left, and complaining, as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _plain_or_escaped(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    plain = error.object[error.start : error.end].translate(_PLAIN)
    return plain.encode("ascii", "backslashreplace").decode(), error.end
