"""A short run of random play. The benchmark has the long one, which also watches memory."""

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from tests.support import store_in
from tools.driver import spin
from tools.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_raises_nothing_leaks_no_widget_and_saves_everything(duel, home, seed):
    # pytest-qt fails the test on any exception in a slot, and on any Qt warning.
    duel.prefer(reduced_motion=True)
    objects = len(duel.window.findChildren(QObject))
    monkey = Monkey(duel, seed)
    while monkey.rounds < 60:
        monkey.act()
    while screen := QApplication.activeModalWidget():
        screen.close()
    spin()
    assert len(duel.window.findChildren(QObject)) < objects + 20
    match = duel.match
    duel.close()
    store = store_in(home)
    store.close()
    assert store.match == match
