"""The ghost, drawn from resources/art/ghost.svg."""

import math
import time
from enum import StrEnum

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QSizePolicy

from ghost_desktop import paths
from ghost_desktop.ui.style.theme import motion_allowed

_ART_SIZE = 200
_FRAME_MS = 40


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    DOUBTING = "doubting"
    GLOATING = "gloating"
    SULKING = "sulking"


# How many times a second it bobs, and how far as a share of its size.
_FLOAT = {Mood.GLOATING: (1.1, 0.03), Mood.SULKING: (0.15, 0.008)}


class GhostFace(QLabel):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._size = size
        self._art = QSvgRenderer(str(paths.resource("art", "ghost.svg")), self)
        self._drawn: tuple[object, QPixmap] | None = None
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._float)
        self.show_mood(Mood.CALM)

    def sizeHint(self) -> QSize:
        return QSize(self._size, self._size)

    def minimumSizeHint(self) -> QSize:
        return QSize(64, 64)

    def show_mood(self, mood: Mood) -> None:
        self.mood = mood
        self.setAccessibleName(f"The ghost is {mood}")
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = round(min(self.width(), self.height() / 1.06, self._size))
        left, top = (self.width() - size) / 2, (self.height() - 1.04 * size) / 2
        rate, reach = _FLOAT.get(self.mood, (0.3, 0.018))
        lift = math.sin(time.monotonic() * rate * math.tau) * reach if motion_allowed() else 0
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(10, 5, 40, 45))
            shadow = QPointF(left + size / 2, top + size)
            painter.drawEllipse(shadow, size * (0.27 + lift), size * 0.032)
            ratio = self.devicePixelRatioF()
            corner = QPointF(round(left * ratio), round((top + lift * size) * ratio)) / ratio
            painter.drawPixmap(corner, self._pixmap(size, ratio))

    def _float(self) -> None:
        if motion_allowed() and self.isActiveWindow():
            self.update()

    def _pixmap(self, size: int, ratio: float) -> QPixmap:
        key = (self.mood, size, ratio)
        if self._drawn is None or self._drawn[0] != key:
            pixmap = QPixmap(round(size * ratio), round(size * ratio))
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.scale(size * ratio / _ART_SIZE, size * ratio / _ART_SIZE)
                for part in ("body", self.mood.value):
                    self._art.render(painter, part, QRectF(self._art.boundsOnElement(part)))
            pixmap.setDevicePixelRatio(ratio)
            self._drawn = (key, pixmap)
        return self._drawn[1]
