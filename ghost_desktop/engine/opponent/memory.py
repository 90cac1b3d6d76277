"""Which seats are computers, and what each has learned from the earlier rounds of a match."""

from collections import Counter

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.round import Round


def computer_seats(round_: Round) -> list[int]:
    return [seat for seat in round_.order if not round_.setup.seats[seat].is_person]


def learned_words(match: Match, seat: int) -> frozenset[str]:
    """The words that were shown at the end of the rounds that this seat lost."""
    outcomes = (round_.outcome for round_ in match.rounds[:-1])
    shown = (o.word or o.example for o in outcomes if o is not None and o.loser == seat)
    return frozenset(filter(None, shown))


def lost_lines(match: Match, seat: int) -> frozenset[str]:
    """Where the rounds that this seat lost ended up: their last fragments and their words."""
    lost = (r for r in match.rounds[:-1] if r.outcome is not None and r.outcome.loser == seat)
    return learned_words(match, seat) | {round_.fragment for round_ in lost}


def played_fragments(match: Match) -> Counter[str]:
    """How many earlier rounds passed through each fragment."""
    moves = (move for round_ in match.rounds[:-1] for move in round_.moves)
    return Counter(move.fragment for move in moves if isinstance(move, Extend))
