"""`words`: the dictionary, most familiar first."""

from argparse import Namespace

from ghost_desktop.cli import streams
from ghost_desktop.cli.loading import chosen_list, chosen_rules, tell_report
from ghost_desktop.errors import GhostError


def run(options: Namespace) -> None:
    shortest = chosen_rules(options).min_length
    opened = chosen_list(options)
    words = [word for word in opened.wordlist.words() if len(word) >= shortest]
    if not words:
        raise GhostError(f"The list “{opened.name}” has no word of {shortest} or more letters.")
    streams.say("\n".join(words))
    tell_report(opened)
