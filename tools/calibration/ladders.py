"""How simulated players fare against each level, and the targets that the levels must meet."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import NamedTuple

from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.setup import LEVELS, Skill
from tools.simulated_player import (
    COMPUTER,
    MEMORISER,
    PLAYER,
    TYPICAL,
    Profile,
    SimulatedPlayer,
    duel_setup,
    play_out,
    rounds_against,
)

COMMON_OPENINGS = "abcdefghilmnoprstuvw"
MOST_FOR_A_RARE_WORD = 15
MOST_FOR_THE_CRIB = 10


class Result(NamedTuple):
    """Percentages of the rounds played."""

    wins: float
    wrong_challenges: float
    """Rounds that ended with the computer challenging a real word."""


class Trial(NamedTuple):
    opponents: Opponents
    rounds: int
    seed: int

    def play(
        self, player: SimulatedPlayer, level: int, dealer: Dealer | None = None
    ) -> list[Round]:
        rng = random.Random(self.seed)
        played = rounds_against(player, Skill(level), self.opponents, rng, dealer)
        return list(islice(played, self.rounds))

    def result(self, player: SimulatedPlayer, level: int, dealer: Dealer | None = None) -> Result:
        outcomes = (round_.outcome for round_ in self.play(player, level, dealer))
        won = [outcome.reason for outcome in outcomes if outcome and outcome.loser == COMPUTER]
        return Result(
            *(100 * n / self.rounds for n in (len(won), won.count(Reason.WRONG_CHALLENGE)))
        )

    def ladder(self, player: SimulatedPlayer, dealer: Dealer | None = None) -> list[Result]:
        return [self.result(player, level, dealer) for level in LEVELS]

    def endings(self, player: SimulatedPlayer, level: int) -> Iterator[tuple[float, str]]:
        """For each common letter that the player opens with, each ending's share and word."""
        referee, rng = self.opponents.referee, random.Random(self.seed)
        start = Match.start(duel_setup(referee, Skill(level), dealt=False))
        for letter in COMMON_OPENINGS:
            opened = start.play(Extend(letter), referee)
            ends = (play_out(opened, player, self.opponents, rng) for _ in range(self.rounds))
            words = Counter(end.round.outcome.word for end in ends if end.round.outcome)
            yield from ((100 * n / self.rounds, word) for word, n in words.items() if word)

    def matches_won(self, player: SimulatedPlayer, level: int, dealer: Dealer) -> float:
        """The percentage of `rounds` whole dealt matches."""
        rng, seen, won = random.Random(self.seed), Counter[str](), 0
        setup = duel_setup(self.opponents.referee, Skill(level), dealt=True)
        for number in range(self.rounds):
            match = Match.start(setup, number % 2)
            while match.winner is None:
                match = match.next_round() if match.round.outcome else match
                deal = dealer.draw(seen, rng)
                seen[deal] += 1
                match = play_out(match.dealt(deal), player, self.opponents, rng)
            won += match.winner == PLAYER
        return 100 * won / self.rounds


def missed_in_free_ghost(ladders: Mapping[Profile, list[Result]]) -> Iterator[str]:
    typical = ladders[TYPICAL]
    if typical[0].wins < 80:
        yield "The typical player wins under 80% at level 1."
    if typical[-1].wins > 5:
        yield "The typical player wins over 5% at level 10."
    for level, step in _steps(typical):
        if not 4 <= step <= 15:
            yield f"Level {level} does not take 4 to 15 points off the typical player's wins."
    for level, result in enumerate(typical, 1):
        if result.wrong_challenges > 15:
            yield f"Level {level} wrongly challenges in over 15% of rounds."
    for profile, results in ladders.items():
        for level, step in _steps(results):
            if profile != MEMORISER and step <= 0:
                yield f"For the {profile.name.lower()}, level {level} is no harder than the last."
    for level, result in enumerate(ladders[MEMORISER][5:], 6):
        if result.wins > 50:
            yield f"Rare openings win most rounds at level {level}."


def missed_elsewhere(typical: list[Result]) -> Iterator[str]:
    for level, step in _steps(typical):
        if not 0 < step <= 18:
            yield f"level {level} is not harder than the last by up to 18 points."
    for level, result in enumerate(typical[2:], 3):
        if result.wrong_challenges > 12:
            yield f"level {level} wrongly challenges in over 12% of rounds."


def _steps(results: list[Result]) -> Iterator[tuple[int, float]]:
    """Each level from the second, with the points that it takes off the player's wins."""
    return enumerate((easier.wins - harder.wins for easier, harder in pairwise(results)), 2)
