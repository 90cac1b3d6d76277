"""Measures each computer's style from the moves that it made."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from statistics import fmean, median
from typing import NamedTuple

from ghost_desktop.engine.opponent.levels import strength
from ghost_desktop.engine.opponent.taste import EQUALLY_FAMILIAR
from ghost_desktop.engine.solver import Solver
from ghost_desktop.game.moves import Challenge, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Skill
from ghost_desktop.lexicon.vocabulary import Vocabulary
from tools.simulated_player import COMPUTER


class Traits(NamedTuple):
    calls_bluffs: float
    """The percentage of dead fragments that it challenged."""
    bluffs: float
    """The percentage of live fragments that it made dead."""
    word_length: float
    """The mean length of the words that it headed for with its first reply in each round."""
    word_rank: float
    """The median rank of those words."""
    traps: float
    """The percentage of its losing moves, past the opening, that were more of a trap than most."""
    hurries: float
    """The percentage of its wins that were the quickest, where some were slower."""


COLUMNS = {
    "calls_bluffs": ("Calls bluffs", "{:.0f}%"),
    "bluffs": ("Bluffs", "{:.0f}%"),
    "word_length": ("Word length", "{:.1f}"),
    "word_rank": ("Word rank", "{:,.0f}"),
    "traps": ("Traps", "{:.0f}%"),
    "hurries": ("Quickest win", "{:.0f}%"),
}
"""Each trait's heading and format."""
SIGNATURES = (
    (1, "calls_bluffs", min),
    (2, "word_length", min),
    (3, "word_rank", min),
    (4, "bluffs", max),
    (5, "word_length", max),
    (6, "calls_bluffs", max),
    (7, "traps", max),
    (8, "hurries", max),
    (9, "word_rank", max),
)
"""Each level below the perfect one, and the trait in which it must be the extreme."""


def measure(rounds: Iterable[Round], referee: Referee, level: int) -> Traits:
    """Wins and losses are as this level sees them, or its blind spots would count as style."""
    words = strength(Skill(level), len(referee.playable), scaled=False).vocabulary
    vocabulary = Vocabulary(referee.dictionary, referee.vocabulary.index, referee.playable[:words])
    solver = Solver(vocabulary)

    @cache
    def temptation(fragment: str) -> float:
        """The share of the replies that lose, each weighed by how familiar its word is."""
        replies = {m: v.wins for m, v in solver.moves(fragment).items() if not v.completes}
        pulls = {m: 1 / ((vocabulary.rank_for(m) or 0) + EQUALLY_FAMILIAR) for m in replies}
        return sum(pull for m, pull in pulls.items() if not replies[m]) / sum(pulls.values())

    calls, bluffs, traps, hurries, aims = [], [], [], [], []
    for round_ in rounds:
        for turn, move in enumerate(round_.moves):
            if round_.seat_at(turn) != COMPUTER or not isinstance(move, Extend | Challenge):
                continue
            before = round_.fragment_before(turn)
            moves = solver.moves(before)
            wins = {after: v.letters_left for after, v in moves.items() if v.wins}
            losses = [after for after, v in moves.items() if not v.wins and not v.completes]
            made = move.fragment if isinstance(move, Extend) else ""
            if referee.word_for(before) is None:
                calls.append(not made)
            elif isinstance(move, Extend):
                bluffs.append(referee.word_for(made) is None)
                if move.aim and turn in (1, 2):
                    aims.append(move.aim)
                if made in losses and len(losses) > 1 and len(before) > 1:
                    traps.append(temptation(made) > fmean(map(temptation, losses)))
                if made in wins and len(set(wins.values())) > 1:
                    hurries.append(wins[made] == min(wins.values()))
    return Traits(
        _percentage(calls),
        _percentage(bluffs),
        fmean(map(len, aims)),
        median(vocabulary.dictionary.rank(aim) or 0 for aim in aims),
        _percentage(traps),
        _percentage(hurries),
    )


def missed_signatures(cast: Mapping[int, Traits]) -> Iterator[str]:
    for level, trait, extreme in SIGNATURES:
        values = {other: getattr(cast[other], trait) for other, _, _ in SIGNATURES}
        if extreme(values, key=values.__getitem__) != level:
            yield f"{Skill(level).name} does not stand out in {trait}."


def _percentage(events: list[bool]) -> float:
    return 100 * fmean(events) if events else 0.0
