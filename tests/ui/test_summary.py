from dataclasses import replace

import pytest

from ghost_desktop.engine.coach.results import TurningPoint
from ghost_desktop.engine.opponent.remarks import speech
from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.state.navigator import Place
from tools.tour.progress import played


def summary(driver, losers, assisted=0):
    match = played(room_setup(Variant.GHOST, 1, driver.parts.players.current.seat), losers)
    rounds = (replace(each, assisted=n < assisted) for n, each in enumerate(match.rounds))
    driver.game.take_up(replace(match, rounds=tuple(rounds)))
    driver.parts.navigator.go(Place.SUMMARY, driver.match)
    driver.drain()
    return driver.window.page


@pytest.mark.parametrize("assisted", [0, 1, 2])
def test_it_says_why_the_rating_moved(duel, assisted):
    text = summary(duel, "1101", assisted).earned.text()
    assert f"You won {3 - assisted} of 4 rated rounds, and your rating predicted " in text
    assert ("counted as lost" in text) == bool(assisted)


def test_the_ghost_has_the_last_word(duel):
    page = summary(duel, "111")
    assert page.scene.bubble.text() == speech(duel.match).line != ""


@pytest.mark.parametrize(("losers", "explained"), [("111", True), ("000", False)])
def test_only_a_ghosts_turning_point_is_explained(duel, monkeypatch, losers, explained):
    def last_move(_analysis, round_):
        return TurningPoint(len(round_.moves) - 1, "What.", "Count.", "Why.", None)

    monkeypatch.setattr("ghost_desktop.ui.state.summary.turning_point", last_move)
    assert summary(duel, losers).moment.text().endswith("Why." if explained else "Count.")
