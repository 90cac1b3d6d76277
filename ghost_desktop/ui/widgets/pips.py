"""A row of round marks: a tick for each thing solved, a cross for each missed."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from ghost_desktop.ui.style.painting import fill_with, painting
from ghost_desktop.ui.style.theme import look, scaled
from ghost_desktop.ui.widgets.basics import Label

_PITCH = 1.25
_STROKES = {
    True: [((-0.42, 0.04), (-0.12, 0.34)), ((-0.12, 0.34), (0.44, -0.3))],
    False: [((-0.32, -0.32), (0.32, 0.32)), ((-0.32, 0.32), (0.32, -0.32))],
}


class Pips(Label):
    def __init__(self, count: int, size: int) -> None:
        super().__init__()
        self._count, self._size = count, size
        self._results: Sequence[bool] = ()
        self._current: int | None = None

    def show_results(self, results: Sequence[bool], name: str, current: int | None = None) -> None:
        """`name` says the same for a screen reader."""
        self._results, self._current = results, current
        self.setAccessibleName(name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(self._size * _PITCH * self._count), scaled(self._size + 6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = look.theme, scaled(self._size) / 2
        with painting(self) as painter:
            for place in range(self._count):
                offset = (place - (self._count - 1) / 2) * 2 * radius * _PITCH
                centre = QPointF(self.width() / 2 + offset, self.height() / 2)
                if place >= len(self._results):
                    now = place == self._current
                    colour = QColor(theme.accent if now else theme.outline)
                    painter.setPen(QPen(colour, radius / (4 if now else 9)))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(centre, 0.9 * radius, 0.9 * radius)
                else:
                    draw_verdict(painter, centre, radius, self._results[place])


def draw_verdict(painter: QPainter, centre: QPointF, radius: float, good: bool) -> None:
    """Draw a disc with a tick or a cross."""
    theme = look.theme
    fill_with(painter, theme.good if good else theme.bad)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(QColor(theme.card), radius / 4, c=Qt.PenCapStyle.RoundCap))
    for start, end in _STROKES[good]:
        painter.drawLine(centre + QPointF(*start) * radius, centre + QPointF(*end) * radius)
