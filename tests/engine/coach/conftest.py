from functools import cache

import pytest

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from tests.support import everyday


@pytest.fixture(scope="package")
def everyday_analysis():
    """The analysis of `everyday` for a variant."""
    return cache(
        lambda variant, players=2, boards=1: Analysis(
            Referee(everyday(), Rules(variant, boards=boards)), players
        )
    )
