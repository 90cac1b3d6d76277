"""Finds puzzles for the Daily and Train pages, as rounds that are ready to play."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ghost_desktop.engine.coach.daily import daily_answer, daily_deal, daily_puzzles
from ghost_desktop.engine.coach.practice import (
    has_familiar_win,
    perfect_ghost,
    practice_setup,
    puzzle_round,
    question_round,
)
from ghost_desktop.engine.coach.puzzles import Pool, PoolCache, Puzzle
from ghost_desktop.engine.engine import Engine
from ghost_desktop.errors import GhostError
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.progress import Progress


class Posed(NamedTuple):
    """A puzzle, and the round in which it is played."""

    puzzle: Puzzle
    position: Round


class PuzzleSupply:
    """The puzzles of a list as it was made, without any player's changes to it."""

    def __init__(self, engine: Engine, words: Words, rules: Rules, progress: Progress) -> None:
        plain = replace(words, added=(), blocked=(), family=False, targets=None)
        self.words = engine.identify(plain, progress)
        referee = engine.referee(self.words, rules, progress)
        analysis = engine.analysis(referee)
        cache = engine.remembered(referee, "puzzles", lambda: PoolCache(analysis, progress))
        self.pool = Pool(analysis, cache)

    def pose(self, puzzle: Puzzle) -> Posed:
        make = question_round if puzzle.question else puzzle_round
        round_ = make(self.pool.analysis.referee, puzzle.fragment)
        return Posed(puzzle, replace(round_, setup=replace(round_.setup, words=self.words)))


def daily_positions(engine: Engine, words: Words, day: date, progress: Progress) -> Iterator[Posed]:
    """Pose a day's five positions. The last is a called round of Twin Ghost, and slow to deal."""
    supply = PuzzleSupply(engine, words, Rules(), progress)
    yield from map(supply.pose, daily_puzzles(supply.pool, day))
    referee = engine.referee(supply.words, Game.TWIN.rules, progress)
    deal = daily_deal(engine.dealer(referee), day)
    setup = replace(practice_setup(referee, perfect_ghost()), words=supply.words)
    yield Posed(Puzzle(deal, deal, difficulty=0), Round(setup, (0, 1), deal=deal))


def daily_answers(engine: Engine, missed: list[Posed], progress: Progress) -> str:
    """Give the answers to these positions, one to a line."""
    return "\n".join(
        daily_answer(engine.analysis_of(position, progress), puzzle, position)
        for puzzle, position in missed
    )


def still_won(positions: dict[str, Round], engine: Engine, progress: Progress) -> dict[str, bool]:
    """Say whether each position has a familiar win today. Skip those whose list has gone."""
    games: dict[tuple[Words, Rules, int], list[str]] = {}
    for key, position in positions.items():
        setup = position.setup
        games.setdefault((setup.words, setup.rules, len(position.order)), []).append(key)
    won: dict[str, bool] = {}
    for (words, rules, players), keys in games.items():
        try:
            analysis = engine.analysis(engine.referee(words, rules, progress), players)
        except GhostError:
            continue
        won |= {key: has_familiar_win(analysis, positions[key]) for key in keys}
    return won
