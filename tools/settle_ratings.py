"""Lets simulated players follow Match me, and prints where their ratings settle.

Run it from the top of the checkout: python -m tools.settle_ratings
It exits with status 1 unless every kind of player settles where it wins 40 to 60%.
"""

import argparse
import random
import sys
from itertools import islice
from statistics import fmean

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from tools.calibration.careers import EVEN, settle
from tools.recall import by_frequency
from tools.simulated_player import COMPUTER, Profile, SimulatedPlayer, rounds_against, some_deals

VOCABULARIES = (6_000, 25_000, 45_000)


def win_shares(referee: Referee, order: list[str], words: int, rounds: int) -> dict[int, float]:
    """The share of dealt rounds that a player of this many words wins at each level."""
    player = SimulatedPlayer(Profile("", words), referee, order)
    opponents, deals, rng = Opponents(referee), some_deals(referee, rounds), random.Random(words)
    return {
        level: fmean(
            round_.outcome is not None and round_.outcome.loser == COMPUTER
            for round_ in islice(
                rounds_against(player, Skill(level), opponents, rng, deals), rounds
            )
        )
        for level in LEVELS
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=Game, choices=list(Game), help="only this game")
    parser.add_argument("--rounds", type=int, default=600, help="played at each level")
    parser.add_argument("--players", type=int, default=2000, help="of each vocabulary")
    options = parser.parse_args()
    dictionary = Dictionary.in_memory(EVERYDAY, builtin_list(EVERYDAY))
    order, missed = by_frequency(dictionary.wordlist), False
    print("| Game | Words | Rating | Then wins | Players within 40 to 60% |\n|---|--:|--:|--:|--:|")
    for game in [options.game] if options.game else Game:
        referee = Referee(dictionary, game.rules)
        for words in VOCABULARIES:
            shares = win_shares(referee, order, words, options.rounds)
            print(f"{game}, {words} words, by level: {list(shares.values())}", file=sys.stderr)
            rating, wins, even = settle(shares, game, options.players)
            print(f"| {game.label} | {words:,} | {rating:.0f} | {wins:.0%} | {even:.0%} |")
            missed |= not EVEN[0] <= wins <= EVEN[1]
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
