"""Short runs of random play. The benchmark has the long one, which must reach everything."""

from contextlib import closing

from PySide6.QtCore import QObject

from ghost_desktop.game.night import Stage
from ghost_desktop.ui.state.navigator import Place
from tests.support import store_in
from tools.monkey import Monkey
from tools.reach import Feature, goal

# pytest-qt fails a test on any exception in a slot, and on any Qt warning.
MOST_ACTIONS = 20_000


def play_until(monkey, rounds=0, goals=()):
    for _ in range(MOST_ACTIONS):
        if monkey.rounds >= rounds and all(monkey.reach.counts[name] for name in goals):
            return
        monkey.act()
    raise AssertionError(f"After {monkey.rounds} rounds, it has missed {monkey.reach.missed}")


def test_random_play_on_every_page_leaks_no_widget(launch):
    driver = launch()
    driver.prefer(reduced_motion=True)
    monkey = Monkey(driver, seed=1)
    while not all(monkey.reach.counts[goal(place)] for place in Place):
        monkey.act(monkey.turn_a_page)
        for _ in range(8):
            monkey.act()
    play_until(monkey, 20)
    objects = len(driver.window.findChildren(QObject))
    play_until(monkey, monkey.rounds + 20)
    # Some pages hold a row for each player or round, or build a part when it is first used.
    assert len(driver.window.findChildren(QObject)) < objects + 200


def test_random_play_through_a_night_a_restore_and_spanish_saves_everything(launch, home, tmp_path):
    driver = launch()
    driver.prefer(reduced_motion=True)
    monkey = Monkey(driver, seed=2, backup=tmp_path / "backup.zip")
    wanted = map(goal, (Stage.CHARMS, Feature.CALL, Feature.RESTORE))
    play_until(monkey, goals=[*wanted, "board 2", "interface es"])
    match, night = driver.match, driver.parts.night.night
    driver.close()
    with closing(store_in(home)) as store:
        assert store.match == match
    assert launch().parts.night.night == night
