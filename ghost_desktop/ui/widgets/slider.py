"""A slider that jumps to where it is clicked, and shows its stops when they are few."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSlider

from ghost_desktop.ui.style.painting import fill_with, painting
from ghost_desktop.ui.style.theme import look, scaled

_INSET = 13
"""From the edge to the middle of the handle at either end, as style.qss draws it."""
_MOST_STOPS = 10


class Slider(QSlider):
    def __init__(self, name: str, least: int, most: int, page: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(least, most)
        self.setPageStep(page)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(
                self.minimum() + round((event.position().x() - scaled(_INSET)) / self._step())
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        stops = range(self.minimum(), self.maximum() + 1)
        if len(stops) > _MOST_STOPS:
            return
        theme = look.theme
        with painting(self) as painter:
            for place, stop in enumerate(stops):
                fill_with(painter, theme.card if stop < self.value() else theme.outline)
                centre = QPointF(scaled(_INSET) + place * self._step(), self.height() / 2)
                painter.drawEllipse(centre, scaled(2), scaled(2))

    def _step(self) -> float:
        return (self.width() - 2 * scaled(_INSET)) / (self.maximum() - self.minimum())
