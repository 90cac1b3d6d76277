"""How a tile and a seat's mark are drawn. Each colour has a shape to go with it."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from ghost_desktop.ui.style.painting import draw_centred, fill_with
from ghost_desktop.ui.style.theme import DEALT_COLOUR, INK, SEAT_COLOURS

TILE_SHAPE = 1.2
"""A tile's height over its width."""

# For each colour: the corners of its mark, and how far out the points between them lie.
_MARKS = ((12, 1.0), (4, 0.707), (3, 0.5), (5, 0.45), (4, 0.3), (6, 0.55))


def _draw_mark(painter: QPainter, centre: QPointF, radius: float, shape: int) -> None:
    corners, waist = _MARKS[shape]
    radius *= 0.8 if waist == 1 else 1.1
    points = []
    for step in range(2 * corners):
        angle, reach = math.pi * step / corners, radius * (waist if step % 2 else 1)
        points.append(centre + QPointF(math.sin(angle), -math.cos(angle)) * reach)
    fill_with(painter, INK)
    painter.drawPolygon(QPolygonF(points))


def draw_tile(painter: QPainter, rect: QRectF, letter: str, colour: int | None) -> None:
    """`colour` is from `Setup.colours`, or None for nobody's. With no letter, its mark fills it."""
    size = rect.width()
    paint = QColor(DEALT_COLOUR if colour is None else SEAT_COLOURS[colour])
    face = rect.adjusted(0, 0, 0, -0.07 * size)
    for shape, fill in ((rect, paint.darker(135)), (face, paint)):
        fill_with(painter, fill)
        painter.drawRoundedRect(shape, 0.18 * size, 0.18 * size)
    if colour is not None and letter:
        mark = QPointF(face.center().x(), face.bottom() - 0.18 * size)
        _draw_mark(painter, mark, max(0.08 * size, min(3.0, 0.12 * size)), colour)
    elif colour is not None:
        _draw_mark(painter, face.center(), 0.27 * size, colour)
    draw_centred(painter, face.adjusted(0, 0, 0, -0.28 * size), letter, INK, 0.68 * size)
