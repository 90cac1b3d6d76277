"""Drives the real window, for the tests, the screenshots and the benchmarks."""

import faulthandler
import os
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from ghost_desktop import paths
from ghost_desktop.game.match import Match
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.messages import tr, trc
from ghost_desktop.storage.database import Database
from ghost_desktop.ui.pages.play.page import PlayPage
from ghost_desktop.ui.state.match import MatchState
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.worker import LatestJob
from ghost_desktop.ui.style.scale import scale_for
from ghost_desktop.ui.style.sound import SILENT_VARIABLE
from ghost_desktop.ui.style.theme import look
from ghost_desktop.ui.widgets.play_area import PlayArea
from ghost_desktop.ui.window import MainWindow

_W = TypeVar("_W", bound=QWidget)
_PATIENCE_SECONDS = 60
PERSON, COMPUTER = Seat(), Seat(skill=Skill())

os.environ["LANGUAGE"] = "en"  # whatever this machine speaks


def spin() -> None:
    """One pass of the event loop, with the deletions that a real loop would do."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not done():
        if time.monotonic() > deadline:
            faulthandler.dump_traceback(2)  # of every thread
            raise TimeoutError("The window never reached the awaited state.")
        spin()
        time.sleep(0.0005)


def click(widget: QWidget) -> None:
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def button(parent: QWidget, name: str) -> QAbstractButton:
    """The one visible button that a screen reader calls `name`."""
    names = (name, tr(name), trc("verb", name))
    (found,) = (
        each
        for each in parent.findChildren(QAbstractButton)
        if each.isVisible()
        and each.window() is parent.window()
        and (each.accessibleName() or each.text()) in names
    )
    return found


class Driver:
    def __init__(self, dictionary: str | None = None, pause_ms: int = 0) -> None:
        os.environ.setdefault(SILENT_VARIABLE, "1")
        self.window = MainWindow(Database(paths.data_dir()), dictionary)
        self.parts.pause_ms = pause_ms
        self.parts.rng.seed(1)
        self.window.show()
        self.window.activateWindow()

    @property
    def parts(self) -> Parts:
        """A restore replaces these, and the pages."""
        return self.window.parts

    @property
    def top(self) -> QWidget:
        """The question that is up, or else the window."""
        return QApplication.activeModalWidget() or self.window

    @property
    def game(self) -> MatchState:
        return self.parts.match

    @property
    def table(self) -> PlayPage:
        (page,) = self.window.findChildren(PlayPage)
        return page

    @property
    def area(self) -> PlayArea:
        return self.table.area

    @property
    def match(self) -> Match:
        return self.game.match

    def drain(self) -> None:
        """Wait for the jobs that the worker has now, and for those that their results start."""
        job = LatestJob(worker := self.parts.worker)
        for _ in range(2):
            job.run(lambda *_: None, lambda _: None)
            wait_until(lambda: not job.busy or worker.closed)  # a restore may replace it meanwhile

    def settle(self) -> None:
        """Wait until a person has to act in the match. Play must be the page in view."""
        parts, game = self.parts, self.game

        def settled() -> object:
            busy = parts.loader.busy or parts.lobby.busy
            return parts.closed or (not busy and (game.persons_turn or game.match.round.outcome))

        wait_until(settled)
        self.drain()

    def start(
        self,
        seats: tuple[Seat, ...],
        rules: Rules | None = None,
        words: str = EVERYDAY,
        terms: Terms | None = None,
    ) -> None:
        """A new match. `words` may be any file's path."""
        self.game.take_up(
            Match.start(Setup(rules or Rules(), Words(words), seats, terms or Terms()))
        )
        self.parts.navigator.go(Place.PLAY)
        self.settle()

    def press(self, name: str) -> None:
        click(button(self.window, name))

    def call(self, first: bool = True) -> None:
        """Choose who starts the round, and wait for any reply."""
        click(self.area.call.first if first else self.area.call.second)
        self.settle()

    def reply(self, name: str = "Take the help") -> bool:
        """Press this button of the question that is up. Return whether there was one."""
        if (box := QApplication.activeModalWidget()) is not None:
            click(button(box, name))
            spin()
        return box is not None

    def spell(self, letters: str) -> None:
        """Play these letters in the match, waiting for each reply."""
        for letter in letters:
            self.press(tr("Letter {letter}", letter=letter.upper()))
            self.settle()

    def keys(self, keys: str | Qt.Key) -> None:
        """Send keys to whatever has the focus."""
        top = self.top
        if isinstance(keys, str):
            for key in keys:
                QTest.keyClicks(top.focusWidget() or top, key)
        else:
            QTest.keyClick(top.focusWidget() or top, keys)

    def shortcut(self, keys: str) -> None:
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))

    def go(self, place: Place, subject: object = None) -> Any:
        """The page, once its first jobs are done."""
        self.parts.navigator.go(place, subject)
        self.drain()
        return self.window.page

    def screen(self, kind: type[_W]) -> _W:
        """The visible page, dialog or widget of this kind, once its first jobs are done."""
        self.drain()
        (found,) = (each for each in self.window.findChildren(kind) if each.isVisible())
        return found

    def prefer(self, **settings: object) -> None:
        self.parts.preferences.update(**settings)

    def speak(self, language: str) -> None:
        """Give the current player this interface language, and wait for the window to follow."""
        before = self.parts
        if before.players.current.language != language:
            before.players.update(replace(before.players.current, language=language))
            self.follow_rebuild(before)

    def follow_rebuild(self, before: Parts) -> None:
        """Wait until the window has replaced these parts, and give the new ones the same pace."""
        wait_until(lambda: self.parts is not before)
        self.parts.pause_ms = before.pause_ms
        self.parts.rng.setstate(before.rng.getstate())

    def resize(self, width: int, height: int) -> None:
        """And wait until everything has been scaled to match."""
        self.window.resize(width, height)
        zoom = self.parts.players.current.zoom
        wait_until(lambda: look.scale == scale_for(self.window.size(), zoom))
        for _ in range(3):
            spin()

    def close(self) -> None:
        self.window.close()
        self.window.deleteLater()
        spin()
