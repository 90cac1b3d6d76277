"""Puzzles: choosing one here, and playing it out with the functions of `practice`."""

import datetime
import hashlib
from random import Random

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.grading import puzzle_fragments
from ghost_desktop.engine.coach.practice import defend, judge, puzzle_round
from ghost_desktop.engine.coach.results import Grade, Puzzle
from ghost_desktop.errors import GhostError
from ghost_desktop.progress import Progress, no_progress

__all__ = ["Grade", "Puzzle", "daily_puzzle", "defend", "judge", "make_puzzle", "puzzle_round"]


def make_puzzle(
    analysis: Analysis, grade: Grade, rng: Random, progress: Progress = no_progress
) -> Puzzle:
    fragments = puzzle_fragments(analysis, grade, progress)
    if not fragments:
        name = analysis.referee.dictionary.name
        raise GhostError(f"The list “{name}” has no {grade} puzzle under these rules.")
    return Puzzle(rng.choice(fragments), grade)


def daily_puzzle(
    analysis: Analysis, day: datetime.date, progress: Progress = no_progress
) -> Puzzle:
    """The same for everybody who has this word list and these rules.

    The grades take turns, and each deals out all its puzzles before it is shuffled again.
    """
    dictionary = analysis.referee.dictionary
    grades = list(Grade)
    turn, first = divmod(day.toordinal(), len(grades))
    for grade in grades[first:] + grades[:first]:
        if fragments := puzzle_fragments(analysis, grade, progress):
            deal, place = divmod(turn, len(fragments))
            seed = f"{dictionary.wordlist.identity} {deal}"
            return Puzzle(_shuffled(fragments, seed)[place], grade)
    raise GhostError(f"The list “{dictionary.name}” has no puzzle under these rules.")


def _shuffled(fragments: list[str], seed: str) -> list[str]:
    """Unlike `random`, SHA-256 gives the same order in every version of Python."""
    return sorted(fragments, key=lambda f: hashlib.sha256(f"{seed} {f}".encode()).digest())
