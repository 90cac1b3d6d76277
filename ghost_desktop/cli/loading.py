"""Opening the list and the rules that a command's options name."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ghost_desktop.cli import streams
from ghost_desktop.game.referee import open_letters
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.lexicon.lists.library import OpenedList, open_list


def chosen_rules(options: Namespace, opened: OpenedList) -> Rules:
    alphabet = opened.wordlist.alphabet
    without = alphabet.fold(options.without)
    rules = Rules(Variant(options.variant), options.min_length, without=without)
    open_letters(rules, alphabet)  # refuses a letter that the list lacks
    return rules


def chosen_list(options: Namespace, *, ranked: bool = True) -> OpenedList:
    spec = EVERYDAY if options.dictionary is None else options.dictionary
    with _without_stderr():
        return open_list(spec, options=options.reading, ranked=ranked)


@contextmanager
def _without_stderr() -> Iterator[None]:
    """The workbook library prints its panics itself, which would spoil a one-line refusal."""
    with ExitStack() as undo:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            stderr = os.dup(2)
            undo.callback(os.close, stderr)
            undo.callback(os.dup2, stderr, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


def tell_report(opened: OpenedList) -> None:
    """Sum up on standard error what the reader made of a file."""
    streams.flush()
    for line in opened.reading.report.lines() if opened.reading else ():
        streams.tell(line)
