"""How a word that nobody typed is shown, and which words a misspelt answer may have meant."""

import difflib
import re

from ghost_desktop.game.referee import Referee

_NEAR = 0.8
_MOST_SPELLINGS = 2
_DOT = "•"


def is_adult(word: str, referee: Referee) -> bool:
    return word in referee.dictionary.wordlist.adult


def shown_word(word: str, referee: Referee) -> str:
    """Return a word with its accents. An adult word is only a dot for each letter."""
    return _DOT * len(word) if is_adult(word, referee) else referee.dictionary.spell(word)


def shown_fragment(fragment: str, referee: Referee) -> str:
    """Return a fragment in capitals, or as dots if it spells an adult word or a slur."""
    hidden = is_adult(fragment, referee) or fragment in referee.dictionary.wordlist.slurs
    return _DOT * len(fragment) if hidden else referee.alphabet.capital(fragment)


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
    answers = [a for a in fitting if referee.rules.counts(a) and not is_adult(a, referee)]
    return difflib.get_close_matches(word, answers, _MOST_SPELLINGS, _NEAR)
