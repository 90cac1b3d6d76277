"""A list of short lines, which wrap and are never cut."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import ENTER_KEYS

_PADDING = 22
_OWN_KEYS = [Qt.Key[f"Key_{name}"] for name in ("Up", "Down", "Home", "End", "PageUp", "PageDown")]


class _Wrapping(QStyledItemDelegate):
    """Qt measures a wrapped line without the style sheet's padding, and then has to cut it."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        view = self.parent()
        assert isinstance(view, QListWidget)
        width = view.viewport().width()
        room = QRect(0, 0, width - scaled(_PADDING), 0)
        text = view.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(width, text.height() + scaled(_PADDING / 2))


class Lines(QListWidget):
    """It leaves letters and the side arrows to its page."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_Wrapping(self))
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def lines(self) -> list[str]:
        return [self.item(row).text() for row in range(self.count())]

    def show_lines(self, lines: Sequence[str], current: int) -> None:
        """Show these lines and select one, without emitting a signal."""
        with QSignalBlocker(self):
            if list(lines) != self.lines:
                self.clear()
                self.addItems(lines)
            self.setCurrentRow(current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OWN_KEYS:
            super().keyPressEvent(event)
            event.accept()
        elif event.key() in ENTER_KEYS and self.currentRow() >= 0:
            self.itemActivated.emit(self.currentItem())
        else:
            event.ignore()
