"""Draws the ghosts and their rooms from resources/art. A file is read when it is first drawn."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from ghost_desktop import paths
from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.engine.opponent.voices import character
from ghost_desktop.ui.style.painting import kept
from ghost_desktop.ui.style.theme import scaled

_SIDE = 200
"""Every ghost and room is drawn on a square of this size."""
_RADIUS = 18
_TILT = {Mood.THINKING: -3, Mood.DOUBTING: 3}


def draw_ghost(painter: QPainter, square: QRectF, level: int | None, mood: Mood) -> None:
    with kept(painter):
        painter.translate(square.center())
        painter.rotate(_TILT.get(mood, 0))
        painter.scale(0.96 * square.width() / _SIDE, 0.96 * square.height() / _SIDE)
        painter.translate(-_SIDE / 2, -_SIDE / 2)
        for part in ("body", mood.value):
            draw_part(painter, f"ghosts/{character(level)}", part)


def draw_room(painter: QPainter, area: QRectF, level: int | None) -> None:
    """The wall fits any shape. A low room has only its furniture."""
    zoom = area.width() / _SIDE
    layers = [
        ("wall", area.top(), area.height() / _SIDE),
        ("top", area.top(), zoom),
        ("ground", area.bottom() - area.width(), zoom),
    ]
    for part, top, stretch in layers:
        if part != "top" or area.height() >= 0.6 * area.width():
            with kept(painter):
                painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
                painter.translate(area.left(), top)
                painter.scale(zoom, stretch)
                draw_part(painter, f"rooms/{character(level)}", part)


def draw_part(painter: QPainter, drawing: str, part: str) -> None:
    """One group of a drawing, at the place that it has there."""
    art = _renderer(drawing)
    art.render(painter, part, art.boundsOnElement(part))


def rounded(area: QRectF) -> QPainterPath:
    outline = QPainterPath()
    outline.addRoundedRect(area, scaled(_RADIUS), scaled(_RADIUS))
    return outline


def round_corners(painter: QPainter, area: QRectF) -> None:
    """Rub out a finished picture's corners. Clipping would leave them jagged."""
    corners = rounded(area)
    corners.addRect(area.adjusted(-1, -1, 1, 1))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
    painter.fillPath(corners, Qt.GlobalColor.black)


@cache
def _renderer(drawing: str) -> QSvgRenderer:
    return QSvgRenderer(str(paths.resource("art", f"{drawing}.svg")))
