"""A button that shows a tile in a player's colour."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent, QPen

from ghost_desktop.ui.style.painting import draw_centred, painting
from ghost_desktop.ui.style.theme import BASE_PIXELS, bold_font, look, scaled
from ghost_desktop.ui.widgets.basics import Button
from ghost_desktop.ui.widgets.tile_art import TILE_SHAPE, draw_tile

WIDTH = 30
"""Without a caption."""
_TILE, _HEIGHT, _END = 20, 34, 7


class TileButton(Button):
    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", action, "icon")
        self._colour, self._letter, self._caption, self._widest = 0, "", "", WIDTH

    def show_tile(
        self, colour: int, letter: str = "", caption: str = "", widest: int = WIDTH
    ) -> None:
        """A caption is cut short where it would make the button wider than `widest`."""
        self._colour, self._letter, self._caption, self._widest = colour, letter, caption, widest
        self.restyle()
        self.update()

    def restyle(self) -> None:
        text = QFontMetrics(bold_font(scaled(BASE_PIXELS))).horizontalAdvance(self._caption)
        width = min(scaled(self._widest), scaled(WIDTH + _END) + text + 2)
        self.setFixedSize(width if self._caption else scaled(WIDTH), scaled(_HEIGHT))

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side, theme = scaled(_TILE), look.theme
        tile = QRectF(0, 0, side, side * TILE_SHAPE)
        tile.moveCenter(QRectF(0, 0, scaled(WIDTH), self.height()).center())
        with painting(self) as painter:
            if self.property("chosen") and not self._caption and not self.hasFocus():
                edge = scaled(2) / 2
                ring = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
                painter.setPen(QPen(QColor(theme.accent), 2 * edge))
                painter.drawRoundedRect(ring, scaled(9), scaled(9))
            draw_tile(painter, tile, self._letter, self._colour)
            room = self.rect().adjusted(scaled(WIDTH), 0, -scaled(_END), 0)
            fit = QFontMetrics(bold_font(scaled(BASE_PIXELS))).elidedText
            text = fit(self._caption, Qt.TextElideMode.ElideRight, room.width())
            draw_centred(painter, QRectF(room), text, theme.text, scaled(BASE_PIXELS))
