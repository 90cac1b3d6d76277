"""Plays simulated players against every level, and prints the tables in docs/opponent.md.

Run it from the top of the checkout, with the `lists` extra: python -m tools.calibrate
It exits with status 1 if the levels miss a target.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence

from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from tools.calibration import ladders, traits
from tools.calibration.crib_player import CribPlayer
from tools.calibration.ladders import Trial
from tools.recall import by_frequency
from tools.simulated_player import BLUFFER, PROFILES, TYPICAL, SimulatedPlayer

_PARTS = ("ghost", "games", "styles", "endings", "crib")


class _Calibration:
    """Each part prints its figures, and yields the targets that they miss."""

    def __init__(self, rounds: int, seed: int) -> None:
        self._rounds, self._seed = rounds, seed
        self._dictionary = Dictionary.in_memory(EVERYDAY, builtin_list(EVERYDAY))
        self._order = by_frequency(self._dictionary.wordlist)

    def ghost(self) -> Iterator[str]:
        referee = self._referee(Variant.GHOST)
        trial = self._trial(referee)
        found = {p: trial.ladder(SimulatedPlayer(p, referee, self._order)) for p in PROFILES}
        columns = {p.name: [f"{r.wins:.1f}%" for r in results] for p, results in found.items()}
        columns["Wrong challenges"] = [f"{r.wrong_challenges:.1f}%" for r in found[TYPICAL]]
        _print_table(columns)
        yield from ladders.missed_in_free_ghost(found)

    def games(self) -> Iterator[str]:
        columns = {}
        for variant in Variant:
            referee = self._referee(variant)
            player = SimulatedPlayer(TYPICAL, referee, self._order)
            for dealt in (True,) if variant is Variant.GHOST else (False, True):
                game = f"{variant.capitalize()}, {'dealt' if dealt else 'free'}"
                results = self._trial(referee).ladder(player, Dealer(referee) if dealt else None)
                columns[game] = [f"{r.wins:.1f}% ({r.wrong_challenges:.0f}%)" for r in results]
                yield from (f"{game}: {missed}" for missed in ladders.missed_elsewhere(results))
        _print_table(columns)

    def styles(self) -> Iterator[str]:
        referee = self._referee(Variant.GHOST)
        trial, deals = self._trial(referee), Dealer(referee)
        player = SimulatedPlayer(BLUFFER, referee, self._order)
        cast = {
            n: traits.measure([*trial.play(player, n), *trial.play(player, n, deals)], referee, n)
            for n in LEVELS
        }
        _print_table(
            {
                heading: [form.format(getattr(own, trait)) for own in cast.values()]
                for trait, (heading, form) in traits.COLUMNS.items()
            }
        )
        yield from traits.missed_signatures(cast)

    def endings(self) -> Iterator[str]:
        referee = self._referee(Variant.GHOST)
        player = SimulatedPlayer(TYPICAL, referee, self._order)
        trial = self._trial(referee)._replace(rounds=max(1, self._rounds // 10))
        shares = [(*end, level) for level in LEVELS[:-1] for end in trial.endings(player, level)]
        for first_rank in (TYPICAL.words, self._dictionary.familiar):
            beyond = (s for s in shares if (self._dictionary.rank(s[1]) or 0) >= first_rank)
            share, word, level = max(beyond, default=(0.0, "none", 1))
            print(f"Commonest ending from rank {first_rank:,}: {word}, {share:.0f}%, level {level}")
        if share > ladders.MOST_FOR_A_RARE_WORD:
            yield f"At level {level}, “{word}” ends {share:.0f}% of the rounds after its letter."

    def crib(self) -> Iterator[str]:
        """In Ghost, which has much the smallest deck."""
        referee = self._referee(Variant.GHOST)
        trial = self._trial(referee)._replace(rounds=max(1, self._rounds // 5))
        deals = Dealer(referee)
        won = trial.matches_won(CribPlayer(referee, self._order, ()), LEVELS[-1], deals)
        print(f"Of {trial.rounds} matches , the crib wins {won:.1f}%")
        if won > ladders.MOST_FOR_THE_CRIB:
            yield "The crib wins too many matches at level 10."

    def _referee(self, variant: Variant) -> Referee:
        return Referee(self._dictionary, Rules(variant))

    def _trial(self, referee: Referee) -> Trial:
        return Trial(Opponents(referee), self._rounds, self._seed)


def _print_table(columns: dict[str, list[str]]) -> None:
    levels = (f"{level} {Skill(level).name}" for level in LEVELS)
    rows: Iterable[Sequence[str]] = zip(levels, *columns.values(), strict=True)
    for cells in (["Level", *columns], ["---", *["--:"] * len(columns)], *rows):
        print(f"| {' | '.join(cells)} |")


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the levels and their styles.")
    parser.add_argument("--part", action="append", choices=_PARTS, help="default: all of them")
    parser.add_argument("--rounds", type=int, default=1000, help="for each player and level")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.rounds < 10:
        parser.error("--rounds must be at least 10")
    calibration = _Calibration(options.rounds, options.seed)
    status = 0
    for part in options.part or _PARTS:
        missed = list(getattr(calibration, part)())
        print(*missed, sep="\n", flush=True)
        status |= bool(missed)
    return status


if __name__ == "__main__":
    sys.exit(main())
