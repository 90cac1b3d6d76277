"""The night's pictures. Each is a group in resources/art/night.svg, on a square of 100."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy

from ghost_desktop.game.doors import Door
from ghost_desktop.ui.style.painting import blank, kept, painting
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import Label
from ghost_desktop.ui.widgets.ghost_art import draw_part

_SIDE = 100
_EMBLEMS = {
    1: ((29, 20, 42),),
    2: ((34, 13, 32), (34, 47, 32)),
    3: ((36, 12, 28), (21, 40, 28), (51, 40, 28)),
}
"""Where a door's pictures hang, by how many it has."""


class Part(NamedTuple):
    name: str
    left: float = 0
    top: float = 0
    side: float = _SIDE


class Picture(Label):
    """Some parts, drawn as large as fits."""

    def __init__(self, least: int, across: float = 1) -> None:
        """`least` is its smallest height, and `across` its width as a share of its height."""
        super().__init__()
        self._least, self._across = least, across
        self.parts: Sequence[Part] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_parts(self, *parts: Part) -> None:
        self.parts = parts
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(self._least * self._across), scaled(self._least))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height(), self.width() / self._across)
        with painting(self) as painter:
            painter.translate(
                (self.width() - height * self._across) / 2, (self.height() - height) / 2
            )
            _draw(painter, self.parts, height)


def door_parts(door: Door, side: int) -> list[Part]:
    rules = door.house_rules
    places = zip(rules, _EMBLEMS[len(rules)], strict=True)
    return [Part(f"door-{side}"), *(Part(rule, *place) for rule, place in places)]


def icon(name: str, size: int, ratio: float) -> QPixmap:
    pixmap = blank(QSize(size, size), ratio)
    with painting(pixmap) as painter:
        _draw(painter, [Part(name)], size)
    return pixmap


def _draw(painter: QPainter, parts: Sequence[Part], height: float) -> None:
    painter.scale(height / _SIDE, height / _SIDE)
    for name, left, top, side in parts:
        with kept(painter):
            painter.translate(left, top)
            painter.scale(side / _SIDE, side / _SIDE)
            draw_part(painter, "night", name)
