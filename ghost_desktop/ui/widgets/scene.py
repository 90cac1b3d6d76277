"""The room in which a ghost floats and speaks."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent, QPen, QPixmap, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.ui.style.painting import blank, fill_with, painting
from ghost_desktop.ui.style.theme import BUBBLE, INK, scaled
from ghost_desktop.ui.widgets.basics import Label
from ghost_desktop.ui.widgets.ghost_art import draw_room, round_corners, rounded
from ghost_desktop.ui.widgets.ghost_face import GhostFace

_MARGIN, _GHOST = 10, 205
_USUAL_SPEECH = 76
_TENSE_LIGHT, _TENSE_EDGE = QColor(120, 0, 25, 140), QColor("#ff6b81")


class Scene(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tense = False
        self._room = lru_cache(maxsize=1)(_room)
        self.face = GhostFace(_GHOST)
        self.bubble = Label(wrap=True, centre=True)
        self.bubble.setStyleSheet(f"color: {INK}")
        self.face.setParent(self)
        self.bubble.setParent(self)
        self.bubble.hide()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, scaled(170))

    def say(self, level: int | None, mood: Mood, line: str, tense: bool = False) -> None:
        """An empty line hides the bubble. A tense room is lit red."""
        self.tense = tense
        self.face.show_ghost(level)
        self.face.show_mood(mood)
        self.bubble.setText(line)
        self.bubble.setVisible(bool(line))
        self.restyle()

    def restyle(self) -> None:
        """The ghost keeps its place as the bubble grows, and shrinks only when it must."""
        margin = scaled(_MARGIN)
        width = self.width() - 2 * margin
        self.bubble.setContentsMargins(margin, scaled(8), margin, scaled(8))
        speech = self.bubble.heightForWidth(width)
        room = self.height() - 3 * margin - max(speech, scaled(_USUAL_SPEECH))
        size = max(0, min(scaled(_GHOST), room))
        top = margin + (room - size) // 4
        self.face.setGeometry(margin, top, width, size)
        self.bubble.setGeometry(margin, top + size + margin, width, speech)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self._room(self.face.level, self.tense, self.size(), self.devicePixelRatioF())
        with painting(self) as painter:
            painter.drawPixmap(0, 0, room)
            if self.bubble.text():
                fill_with(painter, BUBBLE)
                painter.drawRoundedRect(self.bubble.geometry(), scaled(14), scaled(14))
                root = QPointF(self.width() / 2, self.bubble.y() + 1)
                tail = [root + QPointF(x, y) * scaled(9) for x, y in ((-1, 0), (0, -1), (1, 0))]
                painter.drawPolygon(QPolygonF(tail))


def _room(level: int | None, tense: bool, size: QSize, ratio: float) -> QPixmap:
    pixmap, area = blank(size, ratio), QRectF(0, 0, size.width(), size.height())
    with painting(pixmap) as painter:
        draw_room(painter, area, level)
        if tense:
            painter.fillRect(area, _TENSE_LIGHT)
            painter.setPen(QPen(_TENSE_EDGE, scaled(7)))
            painter.drawPath(rounded(area))
        round_corners(painter, area)
    return pixmap
