"""The night scene in which the ghost floats and speaks."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from ghost_desktop import paths
from ghost_desktop.ui.style.theme import BUBBLE, scaled
from ghost_desktop.ui.widgets.basics import Label
from ghost_desktop.ui.widgets.ghost_face import GhostFace, Mood

_SKY = ((0.0, "#1d1550"), (0.6, "#3d2a96"), (1.0, "#7a55d6"))
_RADIUS, _MARGIN, _GHOST = 18, 10, 210


class Scene(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._art = QSvgRenderer(str(paths.resource("art", "night.svg")), self)
        self._drawn = QPixmap()
        self.face = GhostFace(_GHOST)
        self.bubble = Label(role="bubble", wrap=True, centre=True)
        self.face.setParent(self)
        self.bubble.setParent(self)
        self.setMinimumHeight(170)

    def say(self, mood: Mood, line: str) -> None:
        self.face.show_mood(mood)
        self.bubble.setText(line)
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        """The ghost keeps its place as the bubble grows, and shrinks only when it must."""
        width = self.width() - 2 * _MARGIN
        speech = self.bubble.heightForWidth(width)
        room = self.height() - 3 * _MARGIN - max(speech, scaled(76))
        size = max(0, min(_GHOST, room))
        top = _MARGIN + (room - size) // 3
        self.face.setGeometry(_MARGIN, top, width, size)
        self.bubble.setGeometry(_MARGIN, top + size + _MARGIN, width, speech)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drawn.size() != self.size() * ratio:
            self._drawn = self._scene(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(BUBBLE))
            root = QPointF(self.width() / 2, self.bubble.y() + 1)
            tail = [root + QPointF(x, y) for x, y in ((-9, 0), (0, -9), (9, 0))]
            painter.drawPolygon(QPolygonF(tail))

    def _scene(self, ratio: float) -> QPixmap:
        pixmap = QPixmap(self.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        sky = QLinearGradient(0, 0, 0, self.height())
        for place, colour in _SKY:
            sky.setColorAt(place, QColor(colour))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(sky)
            painter.drawRoundedRect(QRectF(self.rect()), _RADIUS, _RADIUS)
        art = QPixmap(pixmap.size())
        art.setDevicePixelRatio(ratio)
        art.fill(Qt.GlobalColor.transparent)
        with QPainter(art) as painter:
            for part in ("sky", "ground"):
                bounds = self._art.boundsOnElement(part)
                tall = self.width() * bounds.height() / bounds.width()
                top = 0 if part == "sky" else self.height() - tall + 1
                self._art.render(painter, part, QRectF(0, top, self.width(), tall))
        with QPainter(pixmap) as painter:  # only where the rounded sky is
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.drawPixmap(0, 0, art)
        return pixmap
