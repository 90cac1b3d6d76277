"""The five puzzles of a day. No random number generator is involved, so every machine agrees."""

import datetime
from itertools import islice
from operator import attrgetter

from ghost_desktop.engine.coach.puzzles import Pool, Puzzle
from ghost_desktop.errors import GhostError
from ghost_desktop.messages import tr

CYCLE = 181
"""The positions are dealt into this many hands, and the days take the hands in turn."""
_QUESTIONS, _WINS = 2, 3
_SPARES = 20
"""This many questions are not dealt. They make up a hand in which too few have a good bluff."""
_by_difficulty = attrgetter("difficulty")


def daily_puzzles(pool: Pool, day: datetime.date) -> tuple[Puzzle, ...]:
    """Two questions and three wins to find, easiest first.

    The wins come from the easy, middle and hard thirds of the day's hand, and the hardest is deep
    where the hand allows. Each time that a hand comes round, the next of each third is taken.
    """
    lap, hand = divmod(day.toordinal(), CYCLE)
    *winnable, questions = pool.decks
    quick, deep = (deck[hand::CYCLE] for deck in winnable)
    surprising, spares = questions[_SPARES + hand :: CYCLE], questions[hand % _SPARES : _SPARES]
    wins = sorted(filter(None, map(pool.make, quick + deep)), key=_by_difficulty)
    first = lap * _QUESTIONS % max(1, len(surprising))
    asked = map(pool.make, surprising[first:] + surprising[:first] + spares)
    chosen = list(islice(filter(None, asked), _QUESTIONS))
    if len(wins) < _WINS or len(chosen) < _QUESTIONS:
        name = pool.analysis.referee.dictionary.name
        raise GhostError(tr("The list “{name}” has too few puzzles for a daily.", name=name))
    thirds = [wins[len(wins) * n // _WINS : len(wins) * (n + 1) // _WINS] for n in range(_WINS)]
    thirds[-1] = [puzzle for puzzle in thirds[-1] if puzzle.name in deep] or thirds[-1]
    chosen += (third[lap % len(third)] for third in thirds)
    return tuple(sorted(chosen, key=_by_difficulty))
