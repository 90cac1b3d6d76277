"""`words`: the dictionary, most familiar first."""

from argparse import Namespace

from ghost_desktop.cli import streams
from ghost_desktop.cli.loading import chosen_list, chosen_rules, tell_report
from ghost_desktop.game.referee import no_words
from ghost_desktop.lexicon.lists.screening import screened


def run(options: Namespace) -> None:
    opened = chosen_list(options)
    rules = chosen_rules(options, opened)
    words = list(filter(rules.counts, screened(opened.wordlist).words()))
    if not words:
        raise no_words(opened.name, rules, opened.wordlist.alphabet)
    streams.say("\n".join(words))
    tell_report(opened)
