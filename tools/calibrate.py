"""Plays simulated players against every level, and prints the tables in docs/opponent.md.

Run it from the top of the checkout, with the `lists` extra: python -m tools.calibrate
It exits with status 1 if the levels miss a target.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence

from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, PLAIN, builtin_list
from tools.calibration import ladders, traits
from tools.calibration.crib_player import CribPlayer
from tools.calibration.ladders import Result, Trial
from tools.recall import by_frequency
from tools.simulated_player import BEGINNER, BLUFFER, PROFILES, TYPICAL, SimulatedPlayer, some_deals

_PARTS = ("ghost", "games", "ratings", "styles", "endings", "crib")
_GAMES = (
    *((Rules(variant), dealt) for variant in Variant for dealt in (False, True)),
    *((Rules(boards=boards), True) for boards in (2, 3)),
)
_CHOICES = {1: 1.5, 2: 2.2, 3: 2.6}
"""By the number of boards, the real choices that a round should hold at levels 3 and 6."""


class _Calibration:
    """Each part prints its figures, and yields the targets that they miss."""

    def __init__(self, words: str, rounds: int, seed: int) -> None:
        self._rounds, self._seed = rounds, seed
        self._dictionary = Dictionary.in_memory(words, builtin_list(words))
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
        found: dict[str, list[Result]] = {}
        for rules, dealt in _GAMES:
            referee = Referee(self._dictionary, rules)
            name = f"{rules.label}, {'called' if dealt else 'free'}"
            deals = some_deals(referee, self._rounds, self._seed) if dealt else []
            trial = self._trial(referee)
            typical, beginner = (
                SimulatedPlayer(p, referee, self._order) for p in (TYPICAL, BEGINNER)
            )
            found[name] = results = trial.ladder(typical, deals)
            missed = [*ladders.missed_elsewhere(results), *ladders.missed_bluffs(results)]
            gentle = some_deals(referee, self._rounds, self._seed, gentle=True) if dealt else []
            wins = trial.result(beginner, LEVELS[0], gentle).wins
            choices = [results[level - 1].choices for level in (3, 6)] if dealt else []
            print(
                f"{name}: the beginner wins {wins:.0f}% at level 1.",
                *(f"{n:.2f} real choices." for n in choices),
            )
            missed += ["the beginner wins under 55% at level 1."] * (wins < 55)
            if any(n < _CHOICES[rules.boards] for n in choices):
                missed.append("there are too few real choices.")
            yield from (f"{name}: {each}" for each in missed)
        _print_table({name: [f"{r.wins:.1f}%" for r in rs] for name, rs in found.items()})
        _print_table(
            {
                name: [f"{r.caught:.0f}, {r.cornered:.0f}, {r.right:.0f}" for r in rs]
                for name, rs in found.items()
            }
        )

    def ratings(self) -> Iterator[str]:
        """The typical player's wins in the four rated games, by which the ghosts are placed."""
        for game in Game:
            referee = Referee(self._dictionary, game.rules)
            player = SimulatedPlayer(TYPICAL, referee, self._order)
            deals = some_deals(referee, self._rounds, self._seed)
            results = self._trial(referee).ladder(player, deals)
            print(f"{game.label}:", *(f"{r.wins:.1f}" for r in results), flush=True)
            yield from (f"{game.label}: {each}" for each in ladders.missed_elsewhere(results))

    def styles(self) -> Iterator[str]:
        referee = self._referee(Variant.GHOST)
        trial, player = self._trial(referee), SimulatedPlayer(BLUFFER, referee, self._order)
        cast = {n: traits.measure(trial.play(player, n), referee, n) for n in LEVELS}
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
        for game in (Game.GHOST, Game.TWIN):
            referee = Referee(self._dictionary, game.rules)
            trial = self._trial(referee)._replace(rounds=max(1, self._rounds // 5))
            studied, met = (some_deals(referee, self._rounds, self._seed + n) for n in (1, 0))
            won = trial.matches_won(CribPlayer(referee, self._order, studied), LEVELS[-1], met)
            print(f"Of {trial.rounds} matches of {game.label}, the crib wins {won:.1f}%")
            if game is Game.TWIN and won > ladders.MOST_FOR_THE_CRIB:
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
    parser.add_argument("--words", choices=PLAIN.values(), default=EVERYDAY)
    parser.add_argument("--rounds", type=int, default=1000, help="for each player and level")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.rounds < 10:
        parser.error("--rounds must be at least 10")
    calibration = _Calibration(options.words, options.rounds, options.seed)
    status = 0
    for part in options.part or _PARTS:
        missed = list(getattr(calibration, part)())
        print(*missed, sep="\n", flush=True)
        status |= bool(missed)
    return status


if __name__ == "__main__":
    sys.exit(main())
