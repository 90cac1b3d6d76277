"""Random play, measured from inside: `python -m tools.benchmarks.soak ROUNDS [SEED]`."""

import gc
import json
import sys
import traceback
from dataclasses import replace

from PySide6.QtCore import qInstallMessageHandler

from ghost_desktop import paths
from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.storage.players import ZOOMS
from ghost_desktop.ui.app import application
from ghost_desktop.ui.error_hook import catch_errors
from ghost_desktop.ui.state.navigator import Place
from tools.benchmarks.resident import in_use_mib, resident_mib
from tools.driver import COMPUTER, PERSON, Driver
from tools.monkey import Monkey

_CHECKPOINTS = 10


def soak(rounds: int, seed: int = 0) -> dict[str, object]:
    faults: list[str] = []

    def note(fault: str) -> None:
        faults.append(fault)
        print(fault, file=sys.stderr)  # at once, since it may end the run

    catch_errors(lambda error: note("".join(traceback.format_exception(error))))
    qInstallMessageHandler(lambda _kind, _context, message: note(message))
    driver = Driver()
    monkey, in_use, resident = Monkey(driver, seed, paths.data_dir() / "backup.zip"), [], {}
    for checkpoint in range(1, _CHECKPOINTS + 1):
        while monkey.rounds < rounds * checkpoint / _CHECKPOINTS:
            monkey.act()
            if monkey.rounds not in resident:
                resident[monkey.rounds] = resident_mib()
        in_use.append(_in_use_like_for_like(driver))
    driver.close()
    return {
        "faults": faults,
        "reached": monkey.reach.counts,
        "in use": in_use,
        "resident": list(resident.values()),
    }


def _in_use_like_for_like(driver: Driver) -> float:
    """Read it with every page built, for a new player, who has no night or puzzle waiting."""
    players = driver.parts.players
    playing, visitor = players.current, players.add("Visitor")
    players.update(replace(visitor, words=EVERYDAY, zoom=ZOOMS[0]))
    players.switch(visitor.id)
    for place in Place:
        driver.go(place)
        driver.reply("Go back")
    _refill_caches(driver)
    gc.collect()
    in_use = in_use_mib()
    players.switch(playing.id)
    players.remove(visitor.id)
    return in_use


def _refill_caches(driver: Driver) -> None:
    """Push out the monkey's dictionaries and solvers, whose sizes differ, with the same few."""
    own_words = driver.parts.own_words
    for min_length in (3, 4, 5):
        for word in (*own_words.added, *own_words.blocked):
            own_words.unlist(word)
        own_words.block("x" * min_length)
        driver.start((PERSON, COMPUTER), Rules(min_length=min_length))
        driver.table.take_hint()
        driver.drain()


if __name__ == "__main__":
    application()
    print(json.dumps(soak(*map(int, sys.argv[1:]))))
