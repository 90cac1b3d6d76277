"""Previewing and importing a list in a child process, so that the window never waits on it.

A thread would not do: sorting or splitting a million strings holds the interpreter's lock.
"""

import gc
import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from gettext import NullTranslations
from pathlib import Path
from typing import TypeVar, cast

from ghost_desktop import messages
from ghost_desktop.errors import GhostError, reason
from ghost_desktop.lexicon.index.build import build_trie
from ghost_desktop.lexicon.index.cache import cached_index
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.library import ImportedList
from ghost_desktop.lexicon.lists.screening import screened
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.report import Entries, Report
from ghost_desktop.messages import mark, tr
from ghost_desktop.progress import Progress, no_progress

_POLL_SECONDS = 0.02
_READING, _COMPILING = 0.7, 0.25
"""Their shares of the progress bar."""
_STOPPED = mark("Reading the list stopped unexpectedly, perhaps out of memory.")
_KEPT_COLUMNS = ("words", "counts", "definitions")

ListSource = Path | bytes
"""A file, or pasted text."""

_Result = TypeVar("_Result")


def preview_list(
    source: ListSource, options: ReadOptions, progress: Progress = no_progress
) -> Report:
    """What importing would give. Blocks, calling `progress` all the while."""
    return _in_child(partial(_preview, source, options), progress)


def import_list(
    source: ListSource, options: ReadOptions, name: str, progress: Progress = no_progress
) -> ImportedList:
    """Read, compile and copy in a list. Blocks, calling `progress` all the while."""
    return _publish(partial(_draft, source, options, library.check_name(name)), None, progress)


def change_language(name: str, language: str, progress: Progress = no_progress) -> ImportedList:
    """Make an imported list again, from the entries that it was made from."""
    entry = library.named(name)
    return _publish(partial(_redraft, entry, language), entry, progress)


def _publish(
    write: Callable[[Path, Progress], ImportedList], old: ImportedList | None, progress: Progress
) -> ImportedList:
    """The library changes only in the last step, after the last chance to cancel."""
    with library.draft_folder() as folder:
        draft = _in_child(partial(write, folder), progress)
        progress(1.0)
        return library.publish(draft, old)


def _preview(source: ListSource, options: ReadOptions, progress: Progress) -> Report:
    return library.read_list(source, options, progress).report


def _draft(
    source: ListSource | Entries, options: ReadOptions, name: str, folder: Path, progress: Progress
) -> ImportedList:
    read = library.read_list(source, options, lambda done: progress(_READING * done))
    kept = {column: getattr(read.entries, column) for column in _KEPT_COLUMNS}
    kept["keep_capitalised"] = options.keep_capitalised
    draft = library.write_draft(folder, name, read.wordlist, read.definitions, read.spellings, kept)
    wordlist = screened(read.wordlist)
    del read, kept
    build = partial(build_trie, wordlist, lambda done: progress(_READING + _COMPILING * done))
    cached_index(wordlist, "trie", build)
    return draft


def _redraft(entry: ImportedList, language: str, folder: Path, progress: Progress) -> ImportedList:
    kept = library.source_of(entry)
    options = ReadOptions(kept["keep_capitalised"], language=language)
    entries = Entries(*(kept[column] for column in _KEPT_COLUMNS))
    return _draft(entries, options, entry.name, folder, progress)


def _in_child(job: Callable[[Progress], _Result], progress: Progress) -> _Result:
    """Run `job` in a new process, which is gone when this returns or raises."""
    progress(0.0)
    context = multiprocessing.get_context("spawn")
    try:
        receiver, sender = context.Pipe(duplex=False)
        with sender:
            arguments = job, sender.send, messages.in_use()
            child = context.Process(target=_serve, args=arguments, daemon=True)
            child.start()
    except OSError as error:
        problem = tr("Could not start reading the list: {cause}.", cause=reason(error))
        raise GhostError(problem) from error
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
        raise GhostError(tr(_STOPPED)) from error
    finally:
        child.kill()
        child.join()
        child.close()
        receiver.close()


def _serve(
    job: Callable[[Progress], object], send: Callable[[object], None], catalogue: NullTranslations
) -> None:
    """The child: sends the share done as floats, then the result or a GhostError."""
    messages.use(catalogue)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()  # It would scan millions of entries again and again, in a process that soon ends.
    send_if_new = lru_cache(maxsize=1)(send)
    try:
        outcome = job(lambda done: send_if_new(round(float(done), 3)))
    except GhostError as error:
        outcome = error
    except MemoryError:
        outcome = GhostError(tr("There is not enough memory for this list."))
    except BaseException as error:  # A windowed build has no standard error for a traceback.
        outcome = GhostError(tr("Reading the list failed: {cause}.", cause=repr(error)))
    with suppress(OSError):  # The window has gone.
        send(outcome)
