"""Where a newcomer's rating settles, given their odds against each ghost."""

import random
from collections.abc import Mapping
from statistics import fmean, median
from typing import NamedTuple

from ghost_desktop.game.rating import Rating, ghost_rating, match_me
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Terms

ROUNDS = 60
EVEN = (0.4, 0.6)


class Settled(NamedTuple):
    rating: float
    """The median."""
    wins: float
    """The mean share of rounds won against the ghost that Match me then picks."""
    even: float
    """The share of players for whom that is within EVEN."""


def career(shares: Mapping[int, float], game: Game, rng: random.Random) -> Rating:
    """A newcomer's rating after ROUNDS rounds, choosing Match me before each match."""
    rating, lives = Rating(), Terms().lives
    while rating.rounds < ROUNDS:
        level, losses = match_me(rating, game), [0, 0]
        while max(losses) < lives and rating.rounds < ROUNDS:
            won = rng.random() < shares[level]
            losses[won] += 1
            rating = rating.after(ghost_rating(game, level), won)
    return rating


def settle(shares: Mapping[int, float], game: Game, players: int) -> Settled:
    rng = random.Random(1)
    ratings = [career(shares, game, rng) for _ in range(players)]
    wins = [shares[match_me(rating, game)] for rating in ratings]
    even = fmean(EVEN[0] <= share <= EVEN[1] for share in wins)
    return Settled(median(rating.points for rating in ratings), fmean(wins), even)
