"""Measurements that are taken inside a window's own process, which prints them as JSON.

Run by `smoothness`: python -m tools.benchmarks.in_window gaps FILE | statistics | soak ROUNDS
"""

import ctypes
import gc
import json
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Concede, Extend
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Seat, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.app import application
from ghost_desktop.ui.state.match import COMPUTER, PERSON
from tools.benchmarks.startup import resident_mib
from tools.driver import Driver, button, spin
from tools.monkey import Monkey

STORED_ROUNDS = 10_000
_CHECKPOINTS = 10


def gaps(word_file: Path) -> dict[str, float]:
    """The longest time between two repaints of the board, in each phase."""
    driver = Driver()
    game, found = driver.game, {}

    def phase(name: str, done: Callable[[], object], start: Callable[[], object]) -> None:
        loop, timer, ticks = QEventLoop(), QTimer(), [time.perf_counter()]

        def tick() -> None:
            driver.area.board.repaint()
            ticks.append(time.perf_counter())
            if done():
                loop.quit()

        timer.setTimerType(Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        start()
        timer.start(4)
        loop.exec()
        timer.stop()
        found[name] = max(after - before for before, after in pairwise(ticks))

    def think() -> bool:
        game.next_round()
        return len(game.match.rounds) > 4

    def duel(variant: Variant) -> None:
        game.configure(Rules(variant), seats=(Seat("Mist", Skill(7)), Seat("Moth", Skill(9))))

    driver.settle()
    spin()
    until = time.perf_counter() + 1
    phase("idle", lambda: time.perf_counter() > until, spin)
    phase("indexing", lambda: game.referee, lambda: duel(Variant.SUPERDUPERGHOST))
    phase("thinking", think, spin)
    driver.start((PERSON, COMPUTER))
    driver.spell("s")
    driver.desk.screens.import_list(word_file)
    screen = QApplication.activeModalWidget()
    assert screen is not None
    confirm = button(screen, "Import and play")

    def imported() -> bool:
        if game.match.planned.words.name == word_file.stem:
            game.play(Concede())
            game.next_round()
        elif confirm.isEnabled():
            confirm.click()
        return game.referee is not None and game.match.round.setup.words.name == word_file.stem

    spin()
    phase("importing", imported, spin)
    driver.close()
    return found


def statistics() -> dict[str, float]:
    """From the menu's command to the painted screen, importing its code included."""
    driver = Driver()
    driver.settle()
    game = driver.game
    assert game.referee is not None
    for number in range(STORED_ROUNDS):
        seats = (PERSON, Seat("Ghost", Skill(LEVELS[number % len(LEVELS)])))
        match = Match.start(replace(game.match.planned, seats=seats))
        word = game.referee.dictionary.word(number)
        while match.round.outcome is None:
            fragment = word[: len(match.round.moves) + 1]
            move = Concede() if fragment == match.round.fragment else Extend(fragment)
            match = match.play(move, game.referee)
        game.store.save_match(match)
    driver.close()
    driver = Driver()
    driver.settle()
    start = time.perf_counter()
    driver.desk.screens.progress()
    screen = QApplication.activeModalWidget()
    assert screen is not None
    while not screen.windowHandle().isExposed():
        spin()
    screen.repaint()
    seconds = time.perf_counter() - start
    driver.close()
    return {"seconds": seconds}


def soak(rounds: int) -> dict[str, object]:
    """Memory is read at each tenth of the run, always with the same things in the caches."""
    faults: list[str] = []
    sys.excepthook = lambda _kind, error, _trace: faults.append(repr(error))
    qInstallMessageHandler(lambda _kind, _context, message: faults.append(message))
    driver = Driver()
    monkey, sizes = Monkey(driver, seed=0), []
    for checkpoint in range(1, _CHECKPOINTS + 1):
        while monkey.rounds < rounds * checkpoint / _CHECKPOINTS:
            monkey.act()
        while (screen := QApplication.activeModalWidget()) is not None:
            screen.close()
        _refill_caches(driver)
        gc.collect()
        ctypes.CDLL(None).malloc_trim(0)  # glibc keeps freed memory, in amounts that vary widely
        sizes.append(resident_mib())
    driver.close()
    return {"faults": faults, "sizes": sizes}


def _refill_caches(driver: Driver) -> None:
    """Push out the monkey's dictionaries and solvers, whose sizes differ, with the same few."""
    store = driver.game.store
    for min_length in (3, 4, 5):
        for word in (*store.added_words, *store.blocked_words):
            store.unlist_word(word)
        store.list_word("x" * min_length, blocked=True)
        driver.start((PERSON, COMPUTER), Rules(min_length=min_length))
        driver.desk.game.give_hint()
        driver.drain()


if __name__ == "__main__":
    application()
    job, *values = sys.argv[1:]
    result: object
    if job == "gaps":
        result = gaps(Path(values[0]))
    else:
        result = soak(int(values[0])) if job == "soak" else statistics()
    print(json.dumps(result))
