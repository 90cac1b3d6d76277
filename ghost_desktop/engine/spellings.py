"""The words that a misspelt answer may have been meant for."""

import difflib
import re

from ghost_desktop.game.referee import Referee

_NEAR = 0.8
_MOST_SPELLINGS = 2


def near_spellings(word: str, fragment: str, referee: Referee) -> list[str]:
    """The answers that are most like `word`, nearest first."""
    if word == fragment:  # no attempt has been made
        return []
    fits, dictionary = referee.rules.variant.fits, referee.dictionary
    text = dictionary.wordlist.text
    # An obscure word is seldom what was meant, and offering one would hand out a free win.
    if not dictionary.wordlist.scaled and dictionary.familiar < len(dictionary):
        text = text[: dictionary.trie.starts[dictionary.familiar]]
    shortest = max(len(word) - 2, referee.rules.min_length)
    lines = re.finditer(f"^.{{{shortest},{max(shortest, len(word) + 2)}}}$", text, re.MULTILINE)
    fitting = [line[0] for line in lines if fits(line[0], fragment)]
    fitting = list(filter(referee.rules.counts, fitting))
    return difflib.get_close_matches(word, fitting, _MOST_SPELLINGS, _NEAR)
