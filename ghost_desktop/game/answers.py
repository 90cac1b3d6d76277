"""Making sense of what a challenged player types."""

import difflib
import re

from ghost_desktop.game.plain_referee import PlainReferee

_NEAR = 0.8
_MOST_SPELLINGS = 2


def meant_answer(typed: str, fragment: str, referee: PlainReferee) -> str:
    """The word meant by typing all of it, only the rest, or all of it after the fragment."""
    typed, fits = typed.strip(), referee.rules.variant.fits
    whole, rest, repeated = (
        referee.read_answer(text, fragment)
        for text in (typed, fragment + typed, referee.alphabet.fold(typed).removeprefix(fragment))
    )
    for word in (whole, rest, repeated):
        if fits(word, fragment) and referee.is_answer(word):
            return word
    return whole if fits(whole, fragment) or referee.is_answer(whole) else rest


def near_spellings(word: str, fragment: str, text: str, referee: PlainReferee) -> list[str]:
    """The answers that are most like `word`, among the lines of a word list's `text`."""
    fits = referee.rules.variant.fits
    shortest = max(len(word) - 2, referee.rules.min_length)
    lines = re.finditer(f"^.{{{shortest},{max(shortest, len(word) + 2)}}}$", text, re.MULTILINE)
    fitting = [line[0] for line in lines if fits(line[0], fragment)]
    return difflib.get_close_matches(word, fitting, _MOST_SPELLINGS, _NEAR)
