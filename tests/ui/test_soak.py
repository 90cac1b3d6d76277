"""A short run of random play. The benchmark has the long one, which also watches memory."""

from contextlib import closing

import pytest
from PySide6.QtCore import QObject

from ghost_desktop.ui.state.navigator import Place
from tests.support import store_in
from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_raises_nothing_leaks_no_widget_and_saves_everything(launch, home, seed):
    # pytest-qt fails the test on any exception in a slot, and on any Qt warning.
    driver = launch()
    driver.prefer(reduced_motion=True)
    monkey = Monkey(driver, seed)
    while monkey.rounds < 20 or monkey.visited != set(Place) or not monkey.twin_moves:
        monkey.act()
    assert monkey.calls
    objects, halfway = len(driver.window.findChildren(QObject)), monkey.rounds
    while monkey.rounds < halfway + 20:
        monkey.act()
    # Some pages hold a row for each player or round, or build a part when it is first used.
    assert len(driver.window.findChildren(QObject)) < objects + 200
    match = driver.match
    driver.close()
    with closing(store_in(home)) as store:
        assert store.match == match
