"""Lists the words that most often end simulated rounds, each with its count and definition.

Run it from the top of the checkout: python -m tools.ending_words
These are the definitions that players see most, so they are the ones worth reading.
"""

import argparse
import random
from collections import Counter
from itertools import islice, product

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.definitions.english import define
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from tools.recall import by_frequency
from tools.simulated_player import TYPICAL, SimulatedPlayer, rounds_against, some_deals


def ending_words(referee: Referee, rounds: int, rng: random.Random) -> Counter[str]:
    """The words shown after this many rounds at each level, both free and dealt."""
    opponents = Opponents(referee)
    player = SimulatedPlayer(TYPICAL, referee, by_frequency(referee.dictionary.wordlist))
    counts: Counter[str] = Counter()
    for level, deals in product(LEVELS, ((), some_deals(referee, rounds))):
        for round_ in islice(rounds_against(player, Skill(level), opponents, rng, deals), rounds):
            if round_.outcome and (word := round_.outcome.word or round_.outcome.example):
                counts[word] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=3000)
    parser.add_argument("--rounds", type=int, default=2000, help="for each level and opening")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--variant", type=Variant, choices=list(Variant), default=Variant.GHOST)
    options = parser.parse_args()
    referee = Referee(Dictionary.load(EVERYDAY, builtin_list(EVERYDAY)), Rules(options.variant))
    counts = ending_words(referee, options.rounds, random.Random(options.seed))
    for word, count in counts.most_common(options.words):
        print(word, count, define(word) or "", sep="\t")


if __name__ == "__main__":
    main()
