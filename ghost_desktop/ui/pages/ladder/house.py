"""The house, cut open to show its ten rooms. resources/art/house.svg is the drawing."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from ghost_desktop.game.setup import LEVELS
from ghost_desktop.ui.pages.ladder.renderer import Picture, Renderer
from ghost_desktop.ui.pages.ladder.room_button import HEIGHT, WIDTH, RoomButton
from ghost_desktop.ui.state.ladder import Room
from ghost_desktop.ui.style.painting import kept
from ghost_desktop.ui.widgets.folding import wanting
from ghost_desktop.ui.widgets.ghost_art import draw_part, round_corners

_WIDE, _TALL = 640, 500
_WAY_UP = ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2), (2, 3))
_CELLS = dict(zip(LEVELS, _WAY_UP, strict=True))
"""Each room's column and floor."""
_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


def neighbour(level: int, key: int) -> int | None:
    """The room that this arrow key leads to."""
    if key not in _STEPS:
        return None
    (column, floor), (across, up) = _CELLS[level], _STEPS[key]
    return next((n for n, cell in _CELLS.items() if cell == (column + across, floor + up)), None)


def draw_sky(painter: QPainter, area: QRectF, dawn: bool) -> None:
    with kept(painter):
        painter.scale(area.width() / _WIDE, area.height() / _TALL)
        draw_part(painter, "house", "dawn" if dawn else "night")


class House(QWidget):
    chosen = Signal(int)

    def __init__(self, renderer: Renderer) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        wanting(_TALL, self)
        self.dawn = False
        self._outside = Picture(self, renderer, self._draw_outside)
        self.buttons = {n: RoomButton(n, renderer, partial(self.chosen.emit, n)) for n in LEVELS}
        for button in self.buttons.values():
            button.setParent(self)

    def show_rooms(self, rooms: dict[int, Room], chosen: int, dawn: bool) -> None:
        for level, button in self.buttons.items():
            button.show_room(rooms[level], level == chosen)
        if dawn != self.dawn:
            self.dawn = dawn
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        placing = self._placing()
        for level, (column, floor) in _CELLS.items():
            cell = QRectF(66 + 172 * column, 380 - 106 * floor, WIDTH, HEIGHT)
            self.buttons[level].setGeometry(placing.mapRect(cell).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._outside.paint(painter, self.dawn)

    def _placing(self) -> QTransform:
        zoom = min(self.width() / _WIDE, self.height() / _TALL)
        left, top = (self.width() - zoom * _WIDE) / 2, self.height() - zoom * _TALL
        return QTransform(zoom, 0, 0, zoom, left, top)

    def _draw_outside(self, painter: QPainter) -> None:
        area = QRectF(self.rect())
        draw_sky(painter, area, self.dawn)
        with kept(painter):
            painter.setTransform(self._placing())
            for part in ("sun" if self.dawn else "moon", "grounds", "house"):
                draw_part(painter, "house", part)
        round_corners(painter, area)
