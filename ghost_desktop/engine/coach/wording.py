"""Phrases that hints, reviews and the explorer share."""

from ghost_desktop.engine.coach.results import Option
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.alphabet import capital


def instruction(variant: Variant, before: str, after: str) -> str:
    """How to make a move, such as “Add S at the start, making SPA”."""
    way = variant.way(before, after)
    assert way is not None
    letter = capital(way.letter(after))
    if not before:
        return f"Open with {letter}"
    verb = "Reverse, then add" if way.reverse else "Add"
    end = " at the start" if way.front else " at the end"
    return f"{verb} {letter}{end if variant.both_ends else ''}, making {capital(after)}"


def target(variant: Variant, option: Option) -> str:
    """The word behind a move, quoted, with a warning if the fragment is backwards in it."""
    fits = variant.fits(option.word, option.fragment)
    return f"“{option.word}”" if fits else f"“{option.word}” by way of a reversal"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
