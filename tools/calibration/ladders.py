"""How simulated players fare against each level, and the targets that the levels must meet."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import cycle, islice, pairwise
from typing import NamedTuple

from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Challenge, Extend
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
MOST_FOR_THE_CRIB = 5
SPOOK = 4
MIDDLE_LEVELS = range(3, 8)


_judge = lru_cache(1)(Dealer)


class Result(NamedTuple):
    """Percentages of the rounds played."""

    wins: float
    wrong_challenges: float
    """Rounds that ended with the computer challenging a real word."""
    caught: float = 0
    """Rounds that ended with the player catching a bluff."""
    cornered: float = 0
    """The percentage of those bluffs that were made with no safe letter left."""
    right: float = 0
    """The percentage of the player's challenges that were right."""
    choices: float = 0
    """The player's real choices in a round, on average. The call is one."""


class Trial(NamedTuple):
    opponents: Opponents
    rounds: int
    seed: int

    def play(self, player: SimulatedPlayer, level: int, deals: Sequence[str] = ()) -> list[Round]:
        rng = random.Random(self.seed)
        played = rounds_against(player, Skill(level), self.opponents, rng, deals)
        return list(islice(played, self.rounds))

    def result(self, player: SimulatedPlayer, level: int, deals: Sequence[str] = ()) -> Result:
        rounds, judge = self.play(player, level, deals), _judge(self.opponents.referee)
        won = [r.outcome.reason for r in rounds if r.outcome and r.outcome.loser == COMPUTER]
        doubted = [
            r
            for r in rounds
            if r.moves[-2:-1] == (Challenge(),) and r.seat_at(len(r.moves) - 2) == PLAYER
        ]
        caught = [
            r.before(len(r.moves) - 3) for r in doubted if r.outcome and r.outcome.loser == COMPUTER
        ]
        cornered = [r for r in caught if not judge.known_moves(r.position)]
        turns = (
            r.before(turn)
            for r in rounds
            for turn in range(len(r.moves))
            if r.seat_at(turn) == PLAYER
        )
        choices = sum(
            t.awaits_call or (not t.challenged and judge.is_choice(t.position)) for t in turns
        )
        return Result(
            100 * len(won) / self.rounds,
            100 * won.count(Reason.WRONG_CHALLENGE) / self.rounds,
            100 * len(caught) / self.rounds,
            100 * len(cornered) / max(len(caught), 1),
            100 * len(caught) / max(len(doubted), 1),
            choices / self.rounds,
        )

    def ladder(self, player: SimulatedPlayer, deals: Sequence[str] = ()) -> list[Result]:
        return [self.result(player, level, deals) for level in LEVELS]

    def endings(self, player: SimulatedPlayer, level: int) -> Iterator[tuple[float, str]]:
        """For each common letter that the player opens with, each ending's share and word."""
        referee, rng = self.opponents.referee, random.Random(self.seed)
        start = Match.start(duel_setup(referee, Skill(level), dealt=False))
        for letter in COMMON_OPENINGS:
            opened = start.play(Extend(letter), referee)
            ends = (play_out(opened, player, self.opponents, rng) for _ in range(self.rounds))
            words = Counter(end.round.outcome.word for end in ends if end.round.outcome)
            yield from ((100 * n / self.rounds, word) for word, n in words.items() if word)

    def matches_won(self, player: SimulatedPlayer, level: int, deals: Sequence[str]) -> float:
        """The percentage of `rounds` whole dealt matches."""
        rng, dealt, won = random.Random(self.seed), cycle(deals), 0
        setup = duel_setup(self.opponents.referee, Skill(level), dealt=True)
        for number in range(self.rounds):
            match = Match.start(setup, number % 2)
            while match.winner is None:
                match = match.next_round() if match.round.outcome else match
                match = play_out(match.dealt(next(dealt)), player, self.opponents, rng)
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


def missed_bluffs(typical: list[Result]) -> Iterator[str]:
    for level, result in enumerate(typical[:-1], 1):
        if level in MIDDLE_LEVELS and not 30 <= result.right <= 70:
            yield f"at level {level}, {result.right:.0f}% of challenges are right, not 30 to 70%."
        if not 3 <= result.caught <= (15 if level == SPOOK else 10):
            yield f"at level {level}, a caught bluff ends {result.caught:.1f}% of rounds."
        if result.cornered > 100 / 3:
            yield f"at level {level}, {result.cornered:.0f}% of caught bluffs were cornered ones."


def _steps(results: list[Result]) -> Iterator[tuple[int, float]]:
    """Each level from the second, with the points that it takes off the player's wins."""
    return enumerate((easier.wins - harder.wins for easier, harder in pairwise(results)), 2)
