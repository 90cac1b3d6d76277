"""Drives the real window, for the tests, the screenshots and the benchmarks."""

import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from ghost_desktop import paths
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Words
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.storage.database import Database
from ghost_desktop.ui.jobs.worker import LatestJob
from ghost_desktop.ui.window import MainWindow

_W = TypeVar("_W", bound=QWidget)
_PATIENCE_SECONDS = 60


def spin() -> None:
    """One pass of the event loop, with the deletions that a real loop would do."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("The window never reached the awaited state.")
        spin()
        time.sleep(0.0005)


def click(widget: QWidget) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def button(parent: QWidget, name: str) -> QAbstractButton:
    """The one visible button that a screen reader calls `name`."""
    (found,) = (
        each
        for each in parent.findChildren(QAbstractButton)
        if each.isVisible()
        and each.window() is parent.window()
        and (each.accessibleName() or each.text()) == name
    )
    return found


class Driver:
    def __init__(self, dictionary: str | None = None, pause_ms: int = 0) -> None:
        self.window = MainWindow(Database(paths.data_dir()), dictionary)
        self.window.show()
        self.window.activateWindow()
        self.desk = self.window.furnish()
        self.game = self.desk.controller
        self.area = self.desk.game.area
        self.game.pause_ms = pause_ms
        self.game.rng.seed(1)

    def drain(self) -> None:
        """Wait for the jobs that the worker has now."""
        lane = LatestJob(self.game.worker)
        lane.run(lambda _: None, lambda _: None)
        wait_until(lambda: not lane.busy)

    def settle(self) -> None:
        """Wait until a person has to act."""
        game = self.game
        wait_until(lambda: not game.loading and (game.persons_turn or game.match.round.outcome))
        self.drain()

    def start(
        self, seats: tuple[Seat, ...], rules: Rules | None = None, words: str = EVERYDAY
    ) -> None:
        self.game.new_match(Setup(rules or Rules(), Words(words), seats))
        self.settle()

    def press(self, name: str) -> None:
        click(button(self.window, name))

    def spell(self, letters: str) -> None:
        for letter in letters:
            self.press(f"Letter {letter.upper()}")
            self.settle()

    def keys(self, keys: str | Qt.Key) -> None:
        """Send keys to whatever has the focus."""
        top = QApplication.activeModalWidget() or self.window
        if isinstance(keys, str):
            for key in keys:
                QTest.keyClicks(top.focusWidget() or top, key)
        else:
            QTest.keyClick(top.focusWidget() or top, keys)

    def screen(self, kind: type[_W]) -> _W:
        """The open screen of this kind, once its first jobs are done."""
        self.drain()
        (found,) = (each for each in self.window.findChildren(kind) if each.isVisible())
        return found

    def prefer(self, **settings: object) -> None:
        self.desk.apply_settings(self.game.store.settings._replace(**settings))  # type: ignore[arg-type]

    def close(self) -> None:
        self.window.close()
        self.window.deleteLater()
        spin()
