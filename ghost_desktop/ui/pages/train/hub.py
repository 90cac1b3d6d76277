"""One card of the Train page's front."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.style.painting import painting
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Card, Label, column, row
from ghost_desktop.ui.widgets.tile_art import TILE_SHAPE, draw_tile

_TILE = 36


class _Tiles(QWidget):
    def __init__(self, signs: str, colour: int) -> None:
        super().__init__()
        self._signs, self._colour = signs, colour
        sized(self, round(1.1 * _TILE * len(signs)), round(_TILE * TILE_SHAPE + 4))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = scaled(_TILE)
        top = (self.height() - size * TILE_SHAPE) / 2
        with painting(self) as painter:
            for place, sign in enumerate(self._signs):
                cell = QRectF(1.1 * size * place, top, size, size * TILE_SHAPE)
                draw_tile(painter, cell, sign, self._colour)


class HubCard(Card):
    def __init__(
        self, name: str, blurb: str, signs: str, colour: int, action: Callable[[], object]
    ) -> None:
        super().__init__()
        self._blurb = blurb
        self.button = sized(Button(name, action, "primary"), 140)
        self.status = Label(role="strong", wrap=True)
        words = column(STRETCH, self.status, Label(blurb, "muted", wrap=True), STRETCH, spacing=0)
        tiles = _Tiles(signs, colour)
        self.setLayout(
            row(self.button, words, tiles, spacing=14, margin=(14, 6, 14, 6), grow=words)
        )

    def show_status(self, status: str) -> None:
        self.status.setText(status)
        self.button.setAccessibleDescription(f"{status}. {self._blurb}")
