"""A shower of little tiles over a won match."""

import random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.style.painting import Animation, fill_with, painting
from ghost_desktop.ui.style.theme import SEAT_COLOURS, look


class Confetti(QWidget):
    """It covers its parent, lets clicks through, and deletes itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.rect())
        self._pieces = [[random.random() for _ in range(4)] for _ in range(70)]
        self._fall = Animation(self, 2800)
        self._fall.finished.connect(self.deleteLater)
        self._fall.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        done = float(self._fall.currentValue())
        with painting(self) as painter:
            for number, (x, delay, speed, spin) in enumerate(self._pieces):
                painter.resetTransform()
                y = done * (1.9 + speed) - 0.8 * delay - 0.05
                painter.translate((x + 0.2 * (spin - 0.5) * done) * self.width(), y * self.height())
                painter.scale(look.scale, look.scale)
                painter.rotate(1400 * (spin - 0.5) * done + 90 * x)
                fill_with(painter, QColor(SEAT_COLOURS[number % len(SEAT_COLOURS)]).darker(112))
                painter.drawRoundedRect(QRectF(-6, -7, 12, 14), 3, 3)
