import pytest

from ghost_desktop.game.rating import Rating, ghost_rating
from ghost_desktop.game.setup import LEVELS
from ghost_desktop.game.variant import Variant
from tools.calibration.careers import settle


@pytest.mark.parametrize("level", [2, 5, 8])
def test_a_player_as_strong_as_a_ghost_settles_near_its_rating(level):
    strength = Rating(ghost_rating(Variant.GHOST, level))
    shares = {each: strength.win_chance(ghost_rating(Variant.GHOST, each)) for each in LEVELS}
    settled = settle(shares, Variant.GHOST, players=200)
    assert settled.rating == pytest.approx(strength.points, abs=60)
    assert 0.4 <= settled.wins <= 0.6
