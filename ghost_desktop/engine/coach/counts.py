"""Explains a position on several boards by counting its safe letters.

A safe letter fits a word and completes none, and whoever plays the last one wins. Most boards are
settled: a player can keep the number of their safe letters even, or keep it odd. The others are
open: the next letter can settle them either way.
"""

from collections.abc import Iterable
from functools import partial

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.results import Count
from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr, trn


def tally(analysis: Analysis, round_: Round, boards: Iterable[int] | None = None) -> str:
    """Count these boards, by default all, and say what follows for the player to move."""
    counts = [analysis.count(fragment) for fragment in round_.position]
    told = counts if boards is None else [counts[board] for board in boards]
    sentences = [board_count(analysis, count) for count in told]
    return " ".join([*sentences, *_conclusion(analysis, round_, counts)])


def board_count(analysis: Analysis, count: Count) -> str:
    """Say how many safe letters a board has, and on the way to which word."""
    fragment = analysis.capital(count.fragment)
    if not count.words:
        return tr("No word fits {fragment}, so it has no safe letter.", fragment=fragment)
    word, letters = analysis.spelt(count.words[0]), count.letters(count.words[0])
    if count.is_open:
        return trn(
            "{fragment} can still go either way: {count} safe letter on the way to “{word}”, "
            "or {even} on the way to “{other}”.",
            "{fragment} can still go either way: {count} safe letters on the way to “{word}”, "
            "or {even} on the way to “{other}”.",
            letters,
            fragment=fragment,
            word=word,
            even=count.letters(count.words[1]),
            other=analysis.spelt(count.words[1]),
        )
    fields = {"fragment": fragment, "word": word}
    if not analysis.values.safe_moves(count.fragment):
        return tr("{fragment} has no safe letter left: one more makes “{word}”.", **fields)
    if not letters:
        return tr("{fragment} counts as 0: it is one letter from “{word}”.", **fields)
    if count.only:
        return trn(
            "{fragment} leads only to “{word}”, which is {count} safe letter.",
            "{fragment} leads only to “{word}”, which is {count} safe letters.",
            letters,
            **fields,
        )
    if letters % 2:
        counted = trn(
            "{fragment} counts as odd: {count} safe letter on the way to “{word}”.",
            "{fragment} counts as odd: {count} safe letters on the way to “{word}”.",
            letters,
            **fields,
        )
    else:
        counted = tr(
            "{fragment} counts as even: {count} safe letters on the way to “{word}”.",
            count=letters,
            **fields,
        )
    if dodged := _dodged(analysis, count):
        dodge = tr(
            "Don’t count on “{word}”: the player it would end on can turn to another word.",
            word=analysis.spelt(dodged),
        )
        return f"{counted} {dodge}"
    return counted


def _dodged(analysis: Analysis, count: Count) -> str | None:
    """The word that a player would think of first, if counting it gives the wrong answer."""
    variant, obvious = analysis.variant, analysis.example(count.fragment) or ""
    lengths = range(len(count.fragment) + 1, len(obvious) + 1)
    pieces = (piece for length in lengths for piece in variant.pieces(obvious, length))
    endings = (
        p for p in pieces if variant.fits(p, count.fragment) and analysis.referee.ends_round(p)
    )
    first, shown = next(endings, count.words[0]), count.words[0]
    misleads = (len(first) - len(shown)) % 2 and analysis.cost(first) < analysis.cost(shown)
    return first if misleads and count.letters(first) else None


def _conclusion(analysis: Analysis, round_: Round, counts: list[Count]) -> tuple[str, ...]:
    about_seat = partial(round_.setup.about, round_.to_move)
    unsettled = [count for count in counts if count.is_open]
    if not unsettled:
        total = sum(count.letters(count.words[0]) for count in counts if count.words)
        if total % 2:
            odd = tr("That is {total} in all, an odd number.", total=total)
            return odd, about_seat("{name} would get the last safe letter.")
        even = tr("That is {total} in all, an even number.", total=total)
        return even, about_seat("{name} would run out first.")
    if len(unsettled) == 1:
        board = counts.index(unsettled[0])
        wins = (o for o in analysis.moves(round_.position) if o.wins and o.board == board)
        settling = next(o for o in wins if not analysis.count(o.fragment).is_open)
        settle = about_seat(
            "{name} could settle {open} with {fragment}, and leave an even number in all.",
            open=analysis.capital(round_.position[board]),
            fragment=analysis.capital(settling.fragment),
        )
        return (settle,)
    best = analysis.moves(round_.position)[0]
    about_seat = partial(about_seat, fragment=analysis.capital(best.fragment))
    if len(unsettled) > 2:
        hard = tr("Three open boards are too much to count, so trust the coach here.")
        if best.wins:
            return hard, about_seat("{name} could win with {fragment}.")
        return hard, about_seat("{name} would have no winning letter.")
    mirror = tr(
        "Two boards are open. Whoever settles one first loses, as the other player then "
        "makes the total even."
    )
    if best.wins:
        return mirror, about_seat("{name} could wait, with {fragment}.")
    return mirror, about_seat("{name} could be made to settle first.")
