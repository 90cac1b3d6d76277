"""A ghost that floats on the spot."""

import math
import time
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.game.setup import Skill
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.style.painting import blank, fill_with, painting
from ghost_desktop.ui.style.theme import look, scaled
from ghost_desktop.ui.widgets.ghost_art import draw_ghost

_FRAME_MS = 40
_SMALLEST = 64
# How many times a second it bobs, and how far as a share of its size.
_FLOAT = {Mood.GLOATING: (1.1, 0.03), Mood.SULKING: (0.15, 0.008)}
_MOODS = {
    Mood.CALM: mark("{name} is calm"),
    Mood.THINKING: mark("{name} is thinking"),
    Mood.DOUBTING: mark("{name} is doubting"),
    Mood.GLOATING: mark("{name} is gloating"),
    Mood.SULKING: mark("{name} is sulking"),
}


class GhostFace(QLabel):
    def __init__(self, size: int, level: int | None = None) -> None:
        """`size` is before scaling. A level of None is the host."""
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._size = size
        self._picture = lru_cache(maxsize=1)(_picture)
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._float)
        self.level = level
        self.show_mood(Mood.CALM)

    def sizeHint(self) -> QSize:
        return QSize(scaled(self._size), scaled(self._size))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(_SMALLEST, _SMALLEST))

    def show_ghost(self, level: int | None) -> None:
        self.level = level
        self.show_mood(self.mood)

    def show_mood(self, mood: Mood) -> None:
        self.mood = mood
        name = tr("The ghost") if self.level is None else Skill(self.level).name
        self.setAccessibleName(tr(_MOODS[mood], name=name))
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = max(1, round(min(self.width(), self.height() / 1.06, scaled(self._size))))
        left, top = (self.width() - size) / 2, (self.height() - 1.04 * size) / 2
        rate, reach = _FLOAT.get(self.mood, (0.3, 0.018))
        lift = math.sin(time.monotonic() * rate * math.tau) * reach if look.motion else 0
        with painting(self) as painter:
            fill_with(painter, QColor(10, 5, 40, 45))
            shadow = QPointF(left + size / 2, top + size)
            painter.drawEllipse(shadow, size * (0.27 + lift), size * 0.032)
            ratio = self.devicePixelRatioF()
            corner = QPointF(round(left * ratio), round((top + lift * size) * ratio)) / ratio
            painter.drawPixmap(corner, self._picture(self.level, self.mood, size, ratio))

    def _float(self) -> None:
        if look.motion and self.isActiveWindow():
            self.update()


def _picture(level: int | None, mood: Mood, size: int, ratio: float) -> QPixmap:
    pixmap = blank(QSize(size, size), ratio)
    with QPainter(pixmap) as painter:
        draw_ghost(painter, QRectF(0, 0, size, size), level, mood)
    return pixmap
