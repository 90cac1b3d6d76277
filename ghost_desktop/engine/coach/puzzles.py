"""Positions in which to find the winning letter."""

import datetime
import hashlib
from collections.abc import Callable
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.outlook import Mask, Outlook
from ghost_desktop.engine.coach.practice import defend, judge, puzzle_round
from ghost_desktop.engine.coach.results import Grade, Puzzle
from ghost_desktop.engine.coach.route import route_to
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.index import Index, Ints
from ghost_desktop.progress import Progress, no_progress

__all__ = ["Grade", "Puzzle", "daily_puzzle", "defend", "judge", "make_puzzle", "puzzle_round"]

Draw = Callable[[int], int]
"""Picks a number from 0 up to, but not including, the one given."""


class Standard(NamedTuple):
    """What a grade asks of a position."""

    words: int
    """The win needs no word beyond this rank, and the tempting moves lead to words within it."""
    letters_left: range
    """How long the quickest win takes."""
    tempting: int
    """At least this many moves lose without completing a word."""
    winning: int
    """At most this many moves win, and never more than are tempting."""


STANDARDS = {
    Grade.EASY: Standard(8_000, range(2, 5), tempting=1, winning=2),
    Grade.MEDIUM: Standard(15_000, range(4, 7), tempting=2, winning=2),
    Grade.HARD: Standard(25_000, range(6, 65), tempting=3, winning=1),
}
_SHORTEST = 2


def make_puzzle(
    analysis: Analysis, grade: Grade, rng: Random, progress: Progress = no_progress
) -> Puzzle:
    puzzle = _pick(analysis, grade, rng.randrange, progress)
    if puzzle is None:
        name = analysis.referee.dictionary.name
        raise GhostError(f"The list “{name}” has no {grade} puzzle under these rules.")
    return puzzle


def daily_puzzle(
    analysis: Analysis, day: datetime.date, progress: Progress = no_progress
) -> Puzzle:
    """The same for everybody who has this word list and these rules."""
    dictionary = analysis.referee.dictionary
    draw = _hashed_draws(f"{day.toordinal()} {dictionary.wordlist.identity}")
    grades = list(Grade)
    while grades:
        if puzzle := _pick(analysis, grades.pop(draw(len(grades))), draw, progress):
            return puzzle
    raise GhostError(f"The list “{dictionary.name}” has no puzzle under these rules.")


def _hashed_draws(seed: str) -> Draw:
    """Unlike `random`, SHA-256 gives the same numbers in every version of Python."""
    digests = (hashlib.sha256(f"{seed} {number}".encode()).digest() for number in count())
    return lambda limit: int.from_bytes(next(digests), "big") % limit


def _pick(analysis: Analysis, grade: Grade, draw: Draw, progress: Progress) -> Puzzle | None:
    if analysis.players != 2:
        raise GhostError("Puzzles are for two players.")
    index = analysis.referee.vocabulary.index
    nodes = _candidates(analysis, STANDARDS[grade], progress)
    for left in range(len(nodes), 0, -1):
        progress(1)
        place = draw(left)
        fragment = _spell(index, int(nodes[place]))
        if route_to(analysis.referee, fragment) is not None:
            return Puzzle(fragment, grade)
        nodes[place] = nodes[left - 1]
    return None


def _candidates(analysis: Analysis, standard: Standard, progress: Progress) -> NDArray[np.intp]:
    """The nodes that meet the standard, reachable or not, in the index's order."""
    index = analysis.referee.vocabulary.index
    suits = np.zeros(len(index), np.bool_)
    for length in range(_SHORTEST, index.longest):
        progress(length / index.longest)
        suits[index.layer(length)] = _meets(analysis, standard, length)
    return np.flatnonzero(suits)


def _meets(analysis: Analysis, standard: Standard, length: int) -> Mask:
    """Which fragments of this length meet the standard."""
    vocabulary = analysis.referee.vocabulary
    here, moves = vocabulary.index.layer(length), vocabulary.index.layer(length + 1)
    outlook = analysis.outlook(length + 1)
    limit = min(standard.words, analysis.familiar_words)
    lures = (outlook.losing_word[moves] < limit) & ~vocabulary.ends[moves]
    tempting = _count_moves(vocabulary.index, outlook, length, lures)
    winning = _count_moves(vocabulary.index, outlook, length, outlook.won[moves])
    letters_left = 256 - analysis.solver.scores(length + 1)[here].astype(np.int32) - length
    meets: Mask = (
        (outlook.need[here] < limit)
        & (vocabulary.familiar[here] < limit)
        & outlook.won[here]
        & ~vocabulary.ends[here]
        & (letters_left >= standard.letters_left.start)
        & (letters_left < standard.letters_left.stop)
        & (tempting >= np.maximum(winning, standard.tempting))
        & (winning <= standard.winning)
    )
    return meets


def _count_moves(index: Index, outlook: Outlook, length: int, chosen: Mask) -> Ints:
    """How many ways each fragment of this length has of making a chosen one."""
    counts = np.zeros(len(index), np.int32)
    counts[index.layer(length + 1)] = chosen
    outlook.pull(np.add, counts, length)
    return counts[index.layer(length)]


def _spell(index: Index, node: int) -> str:
    fragment = ""
    while node:
        fragment = index.letters[index.letter[node]] + fragment
        node = int(index.parent[node])
    return fragment
