"""One card of the Train page's front."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, row
from ghost_desktop.ui.widgets.tile_art import TILE_SHAPE, draw_tile

_TILE = 36


class _Emblem(QWidget):
    def __init__(self, signs: str, colour: int) -> None:
        super().__init__()
        self._signs, self._colour = signs, colour

    def sizeHint(self) -> QSize:
        return QSize(scaled(1.1 * _TILE * len(self._signs)), scaled(_TILE * TILE_SHAPE + 4))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = scaled(_TILE)
        top = (self.height() - size * TILE_SHAPE) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, sign in enumerate(self._signs):
                cell = QRectF(1.1 * size * place, top, size, size * TILE_SHAPE)
                draw_tile(painter, cell, sign, self._colour)


class HubCard(QFrame):
    def __init__(
        self, name: str, blurb: str, signs: str, colour: int, action: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._blurb = blurb
        self.button = sized(Button(name, action, "primary"), 140)
        self.status = Label(role="strong", wrap=True)
        words = column(STRETCH, self.status, Label(blurb, "muted", wrap=True), STRETCH, spacing=0)
        layout = row(self.button, words, _Emblem(signs, colour), spacing=14, margin=(14, 6, 14, 6))
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)

    def show_status(self, status: str) -> None:
        self.status.setText(status)
        self.button.setAccessibleDescription(f"{status}. {self._blurb}")
