"""A player's rating for one game, on Elo's scale, against ghosts whose own ratings are fixed."""

import math
from typing import NamedTuple

from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, EVERYDAY_ES

_TYPICAL = 1500
_TYPICAL_WINS = {
    EVERYDAY: {
        Game.GHOST: (77.2, 73.3, 70.0, 65.5, 58.7, 56.0, 45.7, 42.8, 40.0, 32.2),
        Game.TWIN: (75.3, 73.0, 65.8, 56.7, 46.5, 42.8, 29.0, 21.8, 18.0, 3.7),
        Game.SUPERGHOST: (75.0, 71.0, 64.8, 56.2, 47.5, 41.8, 34.2, 23.8, 20.2, 15.7),
        Game.SUPERDUPERGHOST: (75.0, 70.2, 64.3, 55.5, 45.7, 41.3, 37.7, 25.8, 21.5, 15.5),
    },
    EVERYDAY_ES: {
        Game.GHOST: (75.3, 73.7, 71.0, 67.0, 61.0, 53.7, 47.7, 44.9, 41.8, 33.7),
        Game.TWIN: (77.0, 69.3, 66.0, 58.0, 43.3, 37.3, 28.0, 19.3, 12.3, 3.0),
        Game.SUPERGHOST: (77.3, 74.7, 62.7, 60.0, 51.3, 42.3, 37.7, 34.3, 30.7, 15.0),
        Game.SUPERDUPERGHOST: (77.5, 74.5, 70.3, 64.3, 52.0, 45.0, 37.3, 31.5, 28.5, 18.3),
    },
}
"""The percentage of called rounds that tools/calibrate.py's typical player wins at each level."""
_GHOSTS = {
    (words, game): tuple(round(_TYPICAL + 400 * math.log10(100 / won - 1)) for won in percentages)
    for words, games in _TYPICAL_WINS.items()
    for game, percentages in games.items()
}

START = 1400
SETTLED_AFTER = 20
"""Until this many rounds, a rating is shown as provisional."""
_SMALLEST_STEP = 16


class Rating(NamedTuple):
    points: float = START
    rounds: int = 0

    @property
    def shown(self) -> int:
        return round(self.points)

    @property
    def provisional(self) -> bool:
        return self.rounds < SETTLED_AFTER

    def win_chance(self, ghost: int) -> float:
        """Return the chance of winning a round against a ghost with this rating."""
        return 1 / (1 + math.pow(10, (ghost - self.points) / 400))

    def after(self, ghost: int, won: bool) -> "Rating":
        """Return the rating after a round. Its step shrinks as 1/n, until it reaches a floor."""
        step = max(_SMALLEST_STEP, 700 / (self.rounds + 8))
        return Rating(self.points + step * (won - self.win_chance(ghost)), self.rounds + 1)


def ghost_rating(game: Game, level: int, words: str = EVERYDAY) -> int:
    """Return a ghost's rating on the plain dictionary with this name."""
    return _GHOSTS[words, game][level - 1]


def match_me(rating: Rating, game: Game, words: str = EVERYDAY) -> int:
    """The level that comes closest to an even game."""
    return min(LEVELS, key=lambda level: abs(ghost_rating(game, level, words) - rating.points))
