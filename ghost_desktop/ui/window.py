"""The main window: the navigation, the banner, and one page at a time."""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions
from ghost_desktop.messages import tr
from ghost_desktop.storage.database import Database
from ghost_desktop.ui.commands import commands
from ghost_desktop.ui.dialogs.asking import warn_of_help, warn_of_leaving
from ghost_desktop.ui.pager import Pager
from ghost_desktop.ui.shell.banner import Banner
from ghost_desktop.ui.shell.menus import Menu
from ghost_desktop.ui.shell.navigation import Navigation
from ghost_desktop.ui.shell.player_switch import PlayerSwitch
from ghost_desktop.ui.shell.volume import Volume
from ghost_desktop.ui.state.navigator import TABS, Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.worker import Worker
from ghost_desktop.ui.style.appearance import Appearance
from ghost_desktop.ui.style.scale import SMALLEST
from ghost_desktop.ui.widgets.basics import Label, announce, column
from ghost_desktop.ui.widgets.page import Page

_SIZE = (1080, 690)
_FRAME = QSize(20, 50)
"""Room for the title bar and the borders, which Qt cannot measure until the window is shown."""


class MainWindow(QWidget):
    def __init__(
        self, database: Database, dictionary: str | None = None, reading: ReadOptions = AS_IT_IS
    ) -> None:
        super().__init__()
        self.setWindowTitle("Ghost")
        self.setAcceptDrops(True)
        self._new_parts = partial(Parts, self, database, dictionary, reading)
        try:
            self._build()
        except sqlite3.DatabaseError:  # a large file's rows have not been checked yet
            self._clear()
            database.written = lambda: None
            database.check_again()
            self._build()

    @property
    def page(self) -> Page:
        return self.pager.page

    def _build(self, reopened: bool = False) -> None:
        self.parts = parts = self._new_parts(reopened)
        if not self.isVisible():
            self._place_on_screen()
        self._appearance = Appearance(self, parts.preferences.settings, parts.players.current.zoom)
        self.pager = Pager(parts)
        self._furnish()
        self._appearance.restyle()
        self.page.take_focus()

        parts.preferences.changed.connect(self._apply_settings)
        parts.players.changed.connect(self._apply_zoom)
        parts.stakes.asked.connect(partial(warn_of_help, self))
        parts.stakes.asked_to_leave.connect(partial(warn_of_leaving, self))
        parts.saves.changed.connect(self._show_saving)
        parts.saves.reopening.connect(self._reopen, Qt.ConnectionType.QueuedConnection)
        parts.language.outdated.connect(self._translate, Qt.ConnectionType.QueuedConnection)

    def _clear(self) -> None:
        """Destroy everything in the window, so that nothing uses the store."""
        for worker in self.findChildren(Worker):
            worker.close()
        while children := self.children():
            shiboken6.delete(children[-1])

    def _translate(self) -> None:
        bookmarks, trail = self.parts.bookmarks, self.parts.navigator.trail
        self._reopen()
        self.parts.bookmarks.update(bookmarks)
        if self.parts.navigator.place is not Place.PLAY:
            self.parts.navigator.trail = [place for place in trail if place in (*TABS, *bookmarks)]

    def _reopen(self, change: Callable[[], str | None] = lambda: None) -> None:
        """Start afresh in the same window, in the player's language, after any `change` of saves.

        Every move is saved already, so the match goes on as it was, and no old text can be left.
        """
        if self.parts.closed:
            return
        place, focus = self.parts.navigator.place, self.focusWidget()
        focus_name = focus.objectName() if focus else ""
        self.page.leave()
        self.parts.stop()
        self._clear()
        try:
            news = change()
        except GhostError as error:
            news = str(error)
        finally:
            self._build(reopened=True)
        if place in (*TABS, Place.SETTINGS, Place.PLAYERS) and place is not Place.PLAY:
            self.parts.navigator.go(place)
        if focus_name and (twin := self.page.findChild(QWidget, focus_name)):
            twin.setFocus()
        if news:
            self.parts.news.tell(news)

    def _place_on_screen(self) -> None:
        room = self.screen().availableSize() - _FRAME
        self.setMinimumSize(QSize(*SMALLEST).boundedTo(room))
        saved = QByteArray.fromHex(self.parts.preferences.settings.geometry.encode())
        if not self.restoreGeometry(saved):
            self.resize(QSize(*_SIZE).boundedTo(room))

    def _furnish(self) -> None:
        parts = self.parts
        groups = commands(
            parts, lambda: self.page.take_hint(), lambda: self.navigation.open_menu(), self.close
        )
        self.navigation: Navigation = Navigation(
            parts,
            Menu(self, groups),
            PlayerSwitch(parts.players, partial(parts.navigator.go, Place.PLAYERS)),
            Volume(parts.preferences, parts.sound),
        )
        self.banner = Banner(parts.news, parts.navigator)
        self.second_banner = Banner(parts.news, parts.navigator, line=1)
        self.not_saving = Label(role="bad", wrap=True, centre=True)
        rows = (self.navigation, self.banner, self.second_banner, self.pager, self.not_saving)
        layout = column(*rows, spacing=6, margin=(12, 6, 12, 10), grow=self.pager)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.navigation.show()  # a window that is open already would show them only later
        self.pager.show()
        self.banner.refresh()
        self.second_banner.refresh()
        self._show_saving()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._appearance.window_resized()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.parts.navigator.back()
        else:
            self.page.take_key(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _accept_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if (path := _accept_copy(event)) is not None:
            self.parts.navigator.go(Place.WORDS, path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.parts.closed:
            self.page.leave()
            self.parts.preferences.update(geometry=bytes(self.saveGeometry().data()).hex())
            self.parts.close()
            for dialog in filter(QWidget.isWindow, self.findChildren(QWidget)):
                dialog.close()

    def _apply_settings(self) -> None:
        self._appearance.apply(self.parts.preferences.settings)

    def _apply_zoom(self) -> None:
        zoom = self.parts.players.current.zoom
        if self._appearance.zoom_to(zoom):
            announce(self, tr("Zoom: {percent}%", percent=zoom))

    def _show_saving(self) -> None:
        warning = self.parts.why_not_saving or ""
        if warning != self.not_saving.text():
            announce(self, warning)
        self.not_saving.setText(warning)
        self.not_saving.setVisible(bool(warning))


def _accept_copy(event: QDropEvent) -> Path | None:
    """Return the one file that is dropped. Accepting a move would have Explorer delete it."""
    urls = event.mimeData().urls()
    copy = Qt.DropAction.CopyAction
    if len(urls) != 1 or not urls[0].isLocalFile() or not event.possibleActions() & copy:
        event.ignore()
        return None
    event.setDropAction(copy)
    event.accept()
    return Path(urls[0].toLocalFile())
