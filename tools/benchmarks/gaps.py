"""How long the GUI thread is ever kept busy, measured inside the window's process, as JSON.

python -m tools.benchmarks.gaps play | pages | progress | import FILE
"""

import json
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Concede
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.ui.app import application
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.worker import LatestJob
from tools.driver import COMPUTER, PERSON, Driver, button

Script = Iterator[None]
"""It yields to let the window run for a tick."""

_TICK_MS = 4


def longest_gap(driver: Driver, script: Script) -> float:
    """Between two ticks of a fast timer, which takes the script's next step and moves the board."""
    loop, timer, ticks = QEventLoop(), QTimer(), list[float]()
    failures: list[Exception] = []

    def tick() -> None:
        ticks.append(time.perf_counter())
        driver.area.board.update()
        try:
            next(script)
        except Exception as ending:
            failures.append(ending)
            timer.stop()
            loop.quit()

    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start(_TICK_MS)
    loop.exec()
    if not isinstance(failures[0], StopIteration):
        raise failures[0]
    return max(after - before for before, after in pairwise(ticks))


def pause(seconds: float) -> Script:
    end = time.perf_counter() + seconds
    yield from until(lambda: time.perf_counter() > end)


def until(done: Callable[[], object]) -> Script:
    deadline = time.monotonic() + 120
    yield
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("The window never reached the awaited state.")
        yield


def drained(driver: Driver) -> Script:
    """Wait for the worker's jobs, and for those that their results start."""
    job = LatestJob(driver.parts.worker)
    for _ in range(2):
        job.run(lambda *_: None, lambda _: None)
        yield from until(lambda: not job.busy)


def open_window() -> Driver:
    """With the dictionary and sound loaded, and a finished match to look at."""
    sys.excepthook = _give_up
    driver = Driver()
    driver.settle()
    driver.start((driver.parts.players.current.seat, COMPUTER), terms=Terms(lives=3))
    while driver.match.winner is None:
        driver.game.next_round()
        driver.settle()
        driver.spell("e")
        driver.game.play(Concede())
    longest_gap(driver, pause(1))
    return driver


def _give_up(*failure: Any) -> None:
    """Qt would print an error in a slot and go on, and the figures would mean nothing."""
    traceback.print_exception(*failure)
    os._exit(1)


def play(driver: Driver) -> dict[str, float]:
    game = driver.game

    def begin(rules: Rules, *seats: Seat) -> None:
        game.take_up(Match.start(Setup(rules, Words(EVERYDAY), seats, Terms(lives=3))))

    def indexing() -> Script:
        begin(Rules(Variant.SUPERDUPERGHOST), Seat(skill=Skill(7)), Seat(skill=Skill(9)))
        yield from until(lambda: driver.parts.loader.referee)

    def thinking() -> Script:
        while game.match.winner is None:
            game.next_round()
            yield from until(lambda: game.match.round.outcome)

    def animating() -> Script:
        """Two people spell a word in each round, up to match point and the confetti."""
        while game.match.winner is None:
            game.next_round()
            yield from pause(0.2)
            first = game.match.round.to_move == 0
            for letter in "moth" if first else "ghost":
                driver.area.keyboard.buttons[letter].click()
                yield from pause(0.2)
        yield from pause(1.5)

    found = {"idle": longest_gap(driver, pause(1)), "indexing": longest_gap(driver, indexing())}
    driver.parts.pause_ms = 60
    found["thinking"] = longest_gap(driver, thinking())
    driver.start((PERSON, Seat("Guest")), terms=Terms(lives=3))
    return found | {"animating": longest_gap(driver, animating())}


def pages(driver: Driver) -> dict[str, float]:
    """Each page's gap at its first opening and at its second, coming from the board."""
    subjects = {Place.REVIEW: driver.match.round, Place.SUMMARY: driver.match}

    def visit(place: Place) -> Script:
        driver.parts.navigator.go(place, subjects.get(place))
        yield from until(lambda: place is Place.PLAY or driver.window.page is not driver.table)
        yield from drained(driver)
        yield from pause(0.2)
        driver.parts.navigator.go(Place.PLAY)
        yield from pause(0.1)

    return {
        f"{when} {place.name.lower()}": longest_gap(driver, visit(place))
        for when in ("first", "again")
        for place in Place
    }


def progress(driver: Driver) -> dict[str, float]:
    """The gap of each section of Progress, when it is filled and when it is filled again."""

    def visit(section: str) -> Script:
        for _ in range(2):
            driver.parts.store.database.write()  # any write outdates the figures
            driver.parts.navigator.go(Place.PROGRESS)
            yield
            button(driver.window.page, section).click()
            yield from drained(driver)
            yield from pause(0.1)

    sections = ("Overview", "Statistics", "History", "Words met")
    return {section: longest_gap(driver, visit(section)) for section in sections}


def importing(driver: Driver, word_file: Path) -> dict[str, float]:
    def confirm() -> list[QAbstractButton]:
        buttons = driver.window.findChildren(QAbstractButton)
        usable = (each for each in buttons if each.isVisible() and each.isEnabled())
        return [each for each in usable if each.text() == "Import and play"]

    def script() -> Script:
        driver.parts.navigator.go(Place.WORDS, word_file)
        while not confirm():
            yield from pause(0.2)
        confirm()[0].click()
        yield from until(lambda: driver.match.round.setup.words.name == word_file.stem)
        yield from until(lambda: driver.parts.loader.referee)

    driver.go(Place.WORDS)
    driver.start((PERSON, COMPUTER))
    return {"importing": longest_gap(driver, script())}


if __name__ == "__main__":
    application()
    window, part = open_window(), sys.argv[1]
    if part == "import":
        print(json.dumps(importing(window, Path(sys.argv[2]))))
    else:
        print(json.dumps({"play": play, "pages": pages, "progress": progress}[part](window)))
    window.close()
