"""`define`: what words mean."""

import json
from argparse import Namespace

from ghost_desktop.cli import streams
from ghost_desktop.cli.loading import chosen_list
from ghost_desktop.lexicon.definitions.english import define, definitions_available
from ghost_desktop.lexicon.definitions.meanings import look_up


def run(options: Namespace) -> None:
    if options.dictionary is None:
        meanings = {word: define(word) for word in options.words}
    else:
        wordlist = chosen_list(options).wordlist
        fold = wordlist.alphabet.fold
        meanings = {
            word: look_up(fold(word), wordlist.identity, wordlist.language).meaning
            for word in options.words
        }
    if options.json:
        streams.say(json.dumps(meanings))
    else:
        for word, text in meanings.items():
            streams.say(streams.printable(f"{word}: {text or 'no definition'}"))
    if not definitions_available():
        streams.tell("The built-in definitions are missing or damaged. Reinstall Ghost.")
