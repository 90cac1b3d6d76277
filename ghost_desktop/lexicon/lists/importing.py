"""Previewing and importing a list in a child process, so that the window never waits on it.

A thread would not do: sorting or splitting a million strings holds the interpreter's lock.
"""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar, cast

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.library import ImportedList
from ghost_desktop.lexicon.reader import ReadOptions, Report, read_word_list
from ghost_desktop.progress import Progress, no_progress

_POLL_SECONDS = 0.02
_READING_SHARE = 0.5
_COMPILING_SHARE = 0.45

_Result = TypeVar("_Result")


class _Sender(Protocol):
    """The writing end of a pipe, whose class differs between Windows and the rest."""

    def send(self, message: object, /) -> None: ...


def preview_list(path: Path, options: ReadOptions, progress: Progress = no_progress) -> Report:
    """What importing the file would give. Blocks, calling `progress` all the while."""
    return _in_child(partial(_preview, path, options), progress)


def import_list(
    path: Path, options: ReadOptions, name: str, progress: Progress = no_progress
) -> ImportedList:
    """Read, compile and copy in a list. Blocks, calling `progress` all the while.

    The library changes only in the last step, after the last chance to cancel.
    """
    name = library.check_name(name)
    with library.draft_folder() as folder:
        draft = _in_child(partial(_draft, path, options, name, folder), progress)
        progress(1.0)
        return library.publish(draft)


def _preview(path: Path, options: ReadOptions, progress: Progress) -> Report:
    return read_word_list(path, options, progress).report


def _draft(
    path: Path, options: ReadOptions, name: str, folder: Path, progress: Progress
) -> ImportedList:
    from ghost_desktop.lexicon.dictionary import Dictionary  # Only the child needs NumPy.

    reading = read_word_list(path, options, lambda done: progress(_READING_SHARE * done))
    draft = library.write_draft(folder, name, reading.wordlist, reading.definitions)
    Dictionary.load(
        name, reading.wordlist, lambda done: progress(_READING_SHARE + _COMPILING_SHARE * done)
    )
    return draft


def _in_child(job: Callable[[Progress], _Result], progress: Progress) -> _Result:
    """Run `job` in a new process, which is gone when this returns or raises."""
    progress(0.0)
    context = multiprocessing.get_context("spawn")
    try:
        receiver, sender = context.Pipe(duplex=False)
        with sender:
            child = context.Process(target=_serve, args=(job, sender), daemon=True)
            child.start()
    except OSError as error:
        raise GhostError(f"Could not start reading the list: {error.strerror}.") from error
    try:
        done = 0.0
        while True:
            progress(done)
            if not receiver.poll(_POLL_SECONDS):
                # On Windows, a child that dies as it starts never closes the pipe.
                if not child.is_alive() and not receiver.poll():
                    raise EOFError
                continue
            message = receiver.recv()
            if isinstance(message, GhostError):
                raise message
            if not isinstance(message, float):
                return cast(_Result, message)
            done = message
    except (EOFError, OSError) as error:
        raise GhostError(
            "Reading the list stopped unexpectedly, perhaps for lack of memory. Nothing changed."
        ) from error
    finally:
        child.kill()
        child.join()
        child.close()
        receiver.close()


def _serve(job: Callable[[Progress], object], sender: _Sender) -> None:
    """The child: sends the share done as floats, then the result or a GhostError."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        outcome = job(lambda done: sender.send(float(done)))
    except GhostError as error:
        outcome = error
    except MemoryError:
        outcome = GhostError("There is not enough memory for this list.")
    except Exception as error:  # A windowed build has no standard error for a traceback.
        outcome = GhostError(f"Reading the list failed: {error!r}.")
    with suppress(OSError):  # The window has gone.
        sender.send(outcome)
