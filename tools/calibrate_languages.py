"""Whether the levels keep their order on other languages' lists.

`python -m tools.calibrate_languages [ROUNDS]` needs wordfreq and Debian's hunspell-de-de.
It exits with status 1 if a level is no harder than the one below it.
"""

import sys
from itertools import pairwise

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import read_word_list
from tools.calibration.ladders import Trial
from tools.recall import by_frequency
from tools.simulated_player import TYPICAL, SimulatedPlayer, some_deals

DICTIONARIES = {"de": "/usr/share/hunspell/de_DE.dic"}


def main() -> int:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 1000
    print(f"| Level | {' | '.join(map(str, LEVELS))} |\n|---|{'--:|' * len(LEVELS)}")
    in_order = True
    for code, path in DICTIONARIES.items():
        wordlist = read_word_list(path, ReadOptions(language=code)).wordlist
        referee = Referee(Dictionary.in_memory(code, wordlist), Rules())
        player = SimulatedPlayer(TYPICAL, referee, by_frequency(wordlist))
        trial, deals = Trial(Opponents(referee), rounds, seed=1), some_deals(referee, rounds)
        for openings, cards in (("free", []), ("called", deals)):
            wins = [result.wins for result in trial.ladder(player, cards)]
            in_order &= all(harder < easier for easier, harder in pairwise(wins))
            shares = " | ".join(f"{share:.0f}%" for share in wins)
            print(f"| {LANGUAGES[code].name}, {openings} | {shares} |", flush=True)
    return 0 if in_order else 1


if __name__ == "__main__":
    sys.exit(main())
