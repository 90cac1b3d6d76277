"""Plays simulated players against every level, and prints the table in docs/opponent.md.

Run it from the top of the checkout: python -m tools.calibrate
It exits with status 1 if the levels miss a target.
"""

import argparse
import random
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.engine.opponent.levels import level_name
from ghost_desktop.game.match import Match
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Outcome, Reason
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from tools.simulated_player import MEMORISER, PROFILES, TYPICAL, Profile, SimulatedPlayer

_PLAYER, _COMPUTER = range(2)


class Result(NamedTuple):
    """Percentages of the rounds played."""

    wins: float
    wrong_challenges: float
    """Rounds that ended with the computer challenging a real word."""


Ladders = dict[Profile, list[Result]]


def duel(
    player: SimulatedPlayer, skill: Skill, opponents: Opponents, rounds: int, seed: int
) -> Result:
    """Independent rounds, with the opener alternating."""
    referee, rng = opponents.referee, random.Random(seed)
    seats = (Seat("Player"), Seat("Computer", skill))
    setup = Setup(referee.rules, Words(referee.dictionary.name), seats)

    def play(match: Match) -> Outcome:
        while match.round.outcome is None:
            mine = match.round.to_move == _PLAYER
            move = player.move(match.round, rng) if mine else opponents.decide(match, rng)
            match = match.play(move, referee)
        return match.round.outcome

    outcomes = (play(Match.start(setup, number % 2)) for number in range(rounds))
    won = [outcome.reason for outcome in outcomes if outcome.loser == _COMPUTER]
    return Result(100 * len(won) / rounds, 100 * won.count(Reason.WRONG_CHALLENGE) / rounds)


def missed_targets(ladders: Ladders) -> Iterator[str]:
    typical = ladders[TYPICAL]
    if typical[0].wins < 80:
        yield "The typical player wins under 80% at level 1."
    if typical[-1].wins > 5:
        yield "The typical player wins over 5% at level 10."
    for level, (easier, harder) in enumerate(pairwise(typical), 2):
        if not 4 <= easier.wins - harder.wins <= 15:
            yield f"Level {level} does not take 4 to 15 points off the typical player's wins."
    for level, result in enumerate(typical, 1):
        if result.wrong_challenges > 15:
            yield f"Level {level} wrongly challenges in over 15% of rounds."
    for profile, results in ladders.items():
        for level, (easier, harder) in enumerate(pairwise(results), 2):
            if profile != MEMORISER and harder.wins >= easier.wins:
                yield f"For the {profile.name.lower()}, level {level} is no harder than the last."
    for level, result in enumerate(ladders[MEMORISER][5:], 6):
        if result.wins > 50:
            yield f"Rare openings win most rounds at level {level}."


def table(ladders: Ladders) -> Iterator[str]:
    headings = ["Level", *(profile.name for profile in ladders), "Wrong challenges"]
    yield _row(headings)
    yield _row(["---"] + ["--:"] * (len(headings) - 1))
    for place, level in enumerate(LEVELS):
        shares = [results[place].wins for results in ladders.values()]
        shares.append(ladders[TYPICAL][place].wrong_challenges)
        yield _row([f"{level} {level_name(level)}", *(f"{share:.1f}%" for share in shares)])


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the ladder of levels.")
    parser.add_argument("--rounds", type=int, default=2000, help="for each player and level")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--variant", type=Variant, choices=list(Variant), default=Variant.GHOST)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    dictionary = Dictionary.in_memory(EVERYDAY, builtin_list(EVERYDAY))
    opponents = Opponents(Referee(dictionary, Rules(options.variant)))
    ladders: Ladders = {}
    for profile in PROFILES:
        player = SimulatedPlayer(profile, opponents.referee)
        ladders[profile] = [
            duel(player, Skill(level), opponents, options.rounds, options.seed) for level in LEVELS
        ]
    missed = list(missed_targets(ladders)) if options.variant is Variant.GHOST else []
    print(*table(ladders), *missed, sep="\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
