"""Opening the list and the rules that a command's options name."""

from argparse import Namespace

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
    return open_list(spec, options=options.reading, ranked=ranked)


def tell_report(opened: OpenedList) -> None:
    """Sum up on standard error what the reader made of a file."""
    streams.flush()
    for line in opened.reading.report.lines() if opened.reading else ():
        streams.tell(line)
