"""The main window. It paints a loading view at once, and only then builds its desk.

What this module imports and calls comes before the first paint. That is why it avoids the `Qt`
namespace, whose enums alone take a third of the time allowed.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, QTimer
from PySide6.QtWidgets import QLabel, QMainWindow

from ghost_desktop.storage.database import Database
from ghost_desktop.storage.settings import load_settings
from ghost_desktop.ui.style.theme import chosen_theme

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent

    from ghost_desktop.ui.desk import Desk

_SIZE, SMALLEST = (1080, 680), (940, 600)
_BUILD_UNSEEN_MS = 500


class MainWindow(QMainWindow):
    def __init__(self, database: Database, dictionary: str | None = None) -> None:
        super().__init__()
        self.setWindowTitle("Ghost")
        self.desk: Desk | None = None
        self._database, self._dictionary = database, dictionary
        self._settings = load_settings(database)
        self._early_letter = ""
        self._steps = self._build()
        self._next_step = QTimer(self, singleShot=True)
        self._next_step.timeout.connect(self._step)
        self._next_step.start(_BUILD_UNSEEN_MS)  # a window that opens minimised is never painted
        system_dark = self.palette().window().color().lightness() < 128
        theme = chosen_theme(self._settings.theme, system_dark)
        self._loading = QLabel("Loading Ghost…", self, wordWrap=True)
        self._loading.setStyleSheet(
            f"background: {theme.window}; color: {theme.text}; font-size: 20px;"
            "qproperty-alignment: AlignCenter; qproperty-textFormat: PlainText"
        )
        self.setCentralWidget(self._loading)
        room = self.screen().availableSize()
        self.setMinimumSize(QSize(*SMALLEST).boundedTo(room))
        if not self.restoreGeometry(QByteArray.fromHex(self._settings.geometry.encode())):
            self.resize(QSize(*_SIZE).boundedTo(room - QSize(20, 50)))

    def furnish(self) -> Desk:
        """The desk, built now if it is not there yet."""
        for _ in self._steps:
            pass
        assert self.desk is not None
        return self.desk

    def tell(self, news: str) -> None:
        if self.desk is not None:
            self.desk.tell(news)
        else:
            self._loading.setText(news)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.desk is None:
            self._next_step.start(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.desk is not None:
            self.desk.game.area.keyPressEvent(event)  # letters work wherever the focus is
        elif event.text().isalpha():
            self._early_letter = self._early_letter or event.text()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._next_step.stop()
        self._steps = iter(())
        if self.desk is not None and not self.desk.controller.worker.closed:
            store = self.desk.controller.store
            geometry = bytes(self.saveGeometry().data()).hex()
            store.save_settings(store.settings._replace(geometry=geometry))
            self.desk.shut_down()
        self._database.close()

    def _step(self) -> None:
        if next(self._steps, False):
            self._next_step.start(0)

    def _build(self) -> Iterator[bool]:
        """In short steps, between which the window answers events."""
        from ghost_desktop.storage.store import Store

        yield True
        from ghost_desktop.ui.style.appearance import Appearance

        yield True
        appearance = Appearance(self, self._settings)
        store = Store(self._database)
        yield True
        import ghost_desktop.ui.widgets.play_area  # noqa: F401 (shortens the next step)

        yield True
        from ghost_desktop.ui.desk import Desk

        yield True
        desk = Desk(self, store, appearance, self._dictionary)
        yield True
        self.desk = desk
        desk.fill_menus(self.menuBar())
        self.setCentralWidget(desk)
        desk.show()
        desk.game.area.take_focus()
        if self._early_letter:
            desk.game.area.type_letter(self._early_letter)
        yield True
        desk.controller.worker.start()
