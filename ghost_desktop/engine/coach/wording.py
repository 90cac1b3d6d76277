"""Phrases that hints, reviews, lessons and the explorer share."""

from collections.abc import Sequence

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Candidate
from ghost_desktop.game.round import Round
from ghost_desktop.game.variant import Variant

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "- first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"


def instruction(analysis: Analysis, before: str, after: str) -> str:
    """How to make a move, such as “Add S at the start, making SPA”."""
    move = analysis.referee.rules.move_to((before,), after)
    assert move is not None
    way, letter = move.way, analysis.capital(move.letter)
    if not before:
        return f"Open with {letter}"
    verb = "Reverse, then add" if way.reverse else "Add"
    place = (" at the start" if way.front else " at the end") * analysis.variant.both_ends
    return f"{verb} {letter}{place}, making {analysis.capital(after)}"


def target(variant: Variant, option: Candidate) -> str:
    """The word behind a move, quoted, with a warning if the fragment is backwards in it."""
    fits = variant.fits(option.word, option.fragment)
    return f"“{option.word}”" if fits else f"“{option.word}” by way of a reversal"


def counting(round_: Round, word: str, past: bool = True) -> str:
    """Whose letter ends a word: “JUMBLE has six letters, and the even ones were Wisp’s.”"""
    seats, dealt = len(round_.order), len(round_.deal)
    name = round_.setup.called(round_.order[(len(word) - dealt - 1) % seats])
    whose = "yours" if name == "You" else f"{name}’s"
    theirs = range(len(word), dealt, -seats)[::-1]
    one, several = ("was", "were") if past else ("is", "are")
    if len(round_.setup.rules.variant.ways()) > 1:  # the order of play is not that of the tiles
        one, several = f"to be played {one}", f"to be played {several}"
    if len(theirs) == 1 or (dealt and seats == 2):  # after a deal, “odd” could count from either
        letters = f"the {_ordinal(len(word))} {one}"
    elif seats == 2:
        parity = "odd" if len(word) % 2 else "even"
        letters = f"the {parity} ones {several}"
    else:
        letters = f"the {listing([_ordinal(place) for place in theirs])} {several}"
    size = _NUMBERS.split()[len(word)] if len(word) <= 12 else len(word)
    return f"{round_.setup.capital(word)} has {size} letters, and {letters} {whose}."


def answer_only(shown: str) -> str:
    return (
        f"{shown} is a word, but so few people know it that it only answers a challenge, "
        "and does not end the round."
    )


def listing(items: Sequence[str], joint: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _ordinal(number: int) -> str:
    if number <= 12:
        return _ORDINALS.split()[number]
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th") if number > 20 else "th"
    return f"{number}{suffix}"
