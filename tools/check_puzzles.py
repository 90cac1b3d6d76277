"""Compares the puzzles' solve chances with real play by the simulated players.

Run `python -m tools.check_puzzles`. It needs the `lists` extra, for wordfreq.
"""

import statistics
from collections.abc import Sequence
from random import Random

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.practice import defend, judge, puzzle_round
from ghost_desktop.engine.coach.puzzles import Pool
from ghost_desktop.engine.coach.recall import VOCABULARIES, Recall
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from tools.simulated_player import Profile, SimulatedPlayer


def chances(
    pool: Pool, order: Sequence[str], puzzles: int, tries: int
) -> tuple[list[float], list[float]]:
    """For a sample of puzzles: the computed chances, and the share of tries that solved each."""
    analysis, rng = pool.analysis, Random(0)
    players = [SimulatedPlayer(Profile("", size), analysis.referee, order) for size in VOCABULARIES]
    names = sorted(pool.names(pool.positions.quick | pool.positions.deep))
    sample = rng.sample(names, puzzles)
    played = [
        statistics.fmean(_solves(analysis, player, start, rng) for player in players * tries)
        for start in (puzzle_round(analysis.referee, name) for name in sample)
    ]
    return list(map(Recall(analysis).winning_chance, sample)), played


def _solves(analysis: Analysis, player: SimulatedPlayer, round_: Round, rng: Random) -> bool:
    while round_.outcome is None:
        move = player.move(round_, rng)
        if not judge(analysis, round_, move).wins:
            return False
        round_ = round_.play(move, analysis.referee)
        round_ = round_.play(defend(analysis, round_, rng), analysis.referee)
    return True


def main() -> None:
    from tools.recall import by_frequency  # the tests use this module without wordfreq

    wordlist = builtin_list(EVERYDAY)
    dictionary = Dictionary.load(EVERYDAY, wordlist)
    orders = {"the list's order": wordlist.words(), "wordfreq's order": by_frequency(wordlist)}
    for variant in Variant:
        pool = Pool(Analysis(Referee(dictionary, Rules(variant))))
        quick, deep, questions = (len(list(pool.names(nodes))) for nodes in pool.positions)
        print(f"{variant.label}: {quick} quick, {deep} deep, up to {questions} questions")
        for name, order in orders.items():
            computed, played = chances(pool, order, puzzles=60, tries=20)
            gap = statistics.fmean(abs(a - b) for a, b in zip(computed, played, strict=True))
            correlation = statistics.correlation(computed, played)
            print(f"  recalling in {name}: correlation {correlation:.2f}, mean gap {gap:.1%}")


if __name__ == "__main__":
    main()
