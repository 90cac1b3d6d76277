"""Plays simulated players against every level, and prints the table in docs/opponent.md.

Run it from the top of the checkout: python -m tools.calibrate
It exits with status 1 if the levels miss a target.
"""

import argparse
import random
import sys
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Reason
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from tools.simulated_player import (
    COMPUTER,
    MEMORISER,
    PROFILES,
    TYPICAL,
    Profile,
    SimulatedPlayer,
    rounds_against,
)


class Result(NamedTuple):
    """Percentages of the rounds played."""

    wins: float
    wrong_challenges: float
    """Rounds that ended with the computer challenging a real word."""


Ladders = dict[Profile, list[Result]]


def duel(
    player: SimulatedPlayer, skill: Skill, opponents: Opponents, rounds: int, seed: int
) -> Result:
    played = islice(rounds_against(player, skill, opponents, random.Random(seed)), rounds)
    won = [r.outcome.reason for r in played if r.outcome and r.outcome.loser == COMPUTER]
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
        yield _row([f"{level} {Skill(level).name}", *(f"{share:.1f}%" for share in shares)])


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
        player = SimulatedPlayer(profile, opponents.referee, dictionary.wordlist.words())
        ladders[profile] = [
            duel(player, Skill(level), opponents, options.rounds, options.seed) for level in LEVELS
        ]
    missed = list(missed_targets(ladders)) if options.variant is Variant.GHOST else []
    print(*table(ladders), *missed, sep="\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
