"""The five puzzles of a day. They follow from the date and the list, so every machine agrees."""

import datetime
from dataclasses import replace
from itertools import islice
from operator import attrgetter
from random import Random

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.practice import follow, play_out, solution
from ghost_desktop.engine.coach.puzzles import Pool, Puzzle
from ghost_desktop.engine.coach.results import Candidate, Ruling
from ghost_desktop.engine.coach.wording import joined, leads_to
from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import IllegalMove, Move
from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr

CYCLE = 181
"""The positions are dealt into this many hands, and the days take the hands in turn."""
_QUESTIONS = 2
_SPARES = 20
"""This many questions are not dealt. They make up a hand in which too few have a good bluff."""


def daily_puzzles(pool: Pool, day: datetime.date) -> tuple[Puzzle, ...]:
    """The day's first four: a question, a win, a harder question, and every winning letter.

    Each time that a hand comes round, the next of each kind is taken.
    """
    lap, hand = divmod(day.toordinal(), CYCLE)
    letters, questions = pool.letters_to_find, pool.decks[-1]
    single = [name for name in letters if not letters[name]][hand::CYCLE]
    several = [name for name in letters if letters[name]][hand::CYCLE]
    surprising, spares = questions[_SPARES + hand :: CYCLE], questions[hand % _SPARES : _SPARES]

    def take(names: list[str], count: int, spares: list[str]) -> list[Puzzle]:
        first = lap * count % max(1, len(names))
        made = map(pool.make, names[first:] + names[:first] + spares)
        if len(taken := list(islice(filter(None, made), count))) < count:
            name = pool.analysis.referee.dictionary.name
            raise GhostError(tr("The list “{name}” has too few puzzles for a daily.", name=name))
        return taken

    easier, harder = sorted(take(surprising, _QUESTIONS, spares), key=attrgetter("difficulty"))
    [win] = take(single, 1, [])
    [every] = take(several, 1, [name for name in letters if letters[name]])
    return easier, win, harder, replace(every, letters=letters[every.name])


def daily_deal(dealer: Dealer, day: datetime.date) -> str:
    """The deal of the day's last position, which is a called round."""
    if deal := dealer.draw({}, Random(day.toordinal())):
        return deal
    name = dealer.referee.dictionary.name
    raise GhostError(tr("The list “{name}” has too few puzzles for a daily.", name=name))


def follow_alike(analysis: Analysis, round_: Round, move: Move) -> Ruling:
    """Like `follow`, but everybody who makes this move meets the same defence."""
    return follow(analysis, round_, move, Random(" ".join(round_.position)))


def follow_every_letter(analysis: Analysis, round_: Round, move: Move) -> Ruling:
    """Take each winning letter back until all have been found. Any other move is a miss."""
    wins, found = _wins(analysis, round_.fragment), found_letters(round_)
    option = next((option for option in wins if option.move == move), None)
    if option is None:
        ruling = follow_alike(analysis, round_, move)
        return replace(ruling, moral=_every_win(analysis, round_.fragment))
    if option.move in found:
        raise IllegalMove(tr("You have found that one. Look for another."))
    line = round_.play(move, analysis.referee)
    if len(found) + 1 < len(wins):
        line = replace(round_, undone=(*round_.undone, line.moves))
        return Ruling(True, tr("That letter wins."), line)
    line = play_out(analysis, line, line.to_move)
    return Ruling(True, tr("You found them all."), line, _every_win(analysis, round_.fragment))


def found_letters(round_: Round) -> list[Move]:
    """The winning letters that `follow_every_letter` has taken back so far."""
    return [line[-1] for line in round_.undone]


def daily_answer(analysis: Analysis, puzzle: Puzzle, round_: Round) -> str:
    """Give a puzzle's answer to a player who no longer has it in view."""
    if not puzzle.letters:
        return solution(analysis, round_, puzzle.question)
    was = tr("The puzzle was {fragment}.", fragment=analysis.capital(puzzle.fragment))
    return joined(was, _every_win(analysis, puzzle.fragment))


def _wins(analysis: Analysis, fragment: str) -> list[Candidate]:
    return [option for option in analysis.options(fragment) if option.wins]


def _every_win(analysis: Analysis, fragment: str) -> str:
    lines = (leads_to(analysis, option) for option in _wins(analysis, fragment))
    return joined(tr("The winning letters:"), *lines)
