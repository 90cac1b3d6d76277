"""One room of the house: a locked door, or its ghost at home, over a plate with its stars."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.game.ladder import Stars
from ghost_desktop.game.setup import Skill
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.ladder.renderer import Picture, Renderer
from ghost_desktop.ui.state.ladder import Room
from ghost_desktop.ui.style.painting import Animation, blank, fill_with, icon_pixmap, kept, painting
from ghost_desktop.ui.style.theme import BUBBLE, INK, fitted_font, look
from ghost_desktop.ui.widgets.basics import Button
from ghost_desktop.ui.widgets.ghost_art import draw_ghost, draw_part, draw_room

WIDTH, HEIGHT = 164, 98
"""Its size in the drawing of the house. It paints in these units."""
GOLD = "#ffd479"
_PLATE = 20
_DARK, _BRICK, _SHADOW, _UNEARNED = "#1a1340", "#261d55", "#3f3480", "#6b60a8"
_BRICKS = ((4, 10), (2, 46), (10, 56), (74, 6), (142, 64))


class RoomButton(Button):
    def __init__(self, level: int, renderer: Renderer, choose: Callable[[], object]) -> None:
        name = tr("Room {level}: {name}", level=level, name=Skill(level).name)
        super().__init__("", choose, name=name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.room = Room(level, Stars(), False, None)
        self.chosen = False
        self._picture = Picture(self, renderer, self._draw)
        self._swing = Animation(self, 1400)
        self._swing.setEasingCurve(QEasingCurve.Type.InCubic)

    def show_room(self, room: Room, chosen: bool) -> None:
        self.room, self.chosen = room, chosen
        state = [tr("{n} of 3 stars.", n=sum(room.stars)) if room.is_open else tr("Locked.")]
        state += [tr("A match is unfinished.")] * bool(room.unfinished) + [tr("Selected.")] * chosen
        self.setAccessibleDescription(" ".join(state))
        self.update()

    def swing_open(self) -> None:
        if look.motion:
            self._swing.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.room
        with painting(self) as painter:
            painter.fillRect(self.rect(), QColor(_DARK))
            self._picture.paint(painter, (room.stars, room.is_open, bool(room.unfinished)))
            self._use_units(painter)
            if self._swing.running:
                swung = float(self._swing.currentValue())
                with kept(painter):
                    painter.setOpacity(min(1, 3 * (1 - swung)))
                    _draw_door(painter, swung)
            area = QRectF(0, 0, WIDTH, HEIGHT)
            if self.underMouse():
                painter.fillRect(area, QColor(255, 255, 255, 26))
            if self.chosen:
                painter.setPen(QPen(QColor(GOLD), 6))
                painter.drawRect(area)
            if self.hasFocus():
                painter.setPen(QPen(QColor(BUBBLE), 2, Qt.PenStyle.DashLine))
                painter.drawRect(area.adjusted(5, 5, -5, -_PLATE - 2))

    def _draw(self, painter: QPainter) -> None:
        self._use_units(painter)
        if self.room.is_open:
            self._draw_inside(painter)
        else:
            _draw_door(painter, 0)
            self._draw_shadow(painter)
        self._draw_plate(painter)

    def _use_units(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(self.width() / WIDTH, self.height() / HEIGHT)

    def _draw_inside(self, painter: QPainter) -> None:
        room, tall = self.room, HEIGHT - _PLATE
        draw_room(painter, QRectF(0, 0, WIDTH, tall), room.level)
        mood = Mood.THINKING if room.unfinished else Mood.CALM
        draw_ghost(painter, QRectF((WIDTH - tall) / 2, 1, tall, tall), room.level, mood)
        if room.unfinished:
            fill_with(painter, GOLD)
            painter.drawEllipse(QPointF(WIDTH - 16, 16), 9, 9)
            for left in (WIDTH - 20, WIDTH - 15):  # a pause sign
                painter.fillRect(QRectF(left, 11.5, 3, 9), QColor(INK))

    def _draw_shadow(self, painter: QPainter) -> None:
        """Draw a locked room's ghost as a shadow on the wall."""
        side = 60
        shadow = blank(QSize(side, side), self._density())
        with QPainter(shadow) as inside:
            draw_ghost(inside, QRectF(0, 0, side, side), self.room.level, Mood.CALM)
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            inside.fillRect(0, 0, side, side, QColor(_SHADOW))
        painter.drawPixmap(QPointF(92, 11), shadow)

    def _density(self) -> float:
        """The screen's pixels to a unit."""
        return self.devicePixelRatioF() * self.width() / WIDTH

    def _draw_plate(self, painter: QPainter) -> None:
        room = self.room
        plate = QRectF(0, HEIGHT - _PLATE, WIDTH, _PLATE)
        painter.fillRect(plate, QColor("#150f38"))
        name = f"{room.level}  {Skill(room.level).name}"
        painter.setFont(fitted_font(name, 100, 14))
        painter.setPen(QColor(BUBBLE if room.is_open else "#bdb5e0"))
        painter.drawText(plate.adjusted(8, -2, 0, -1), Qt.AlignmentFlag.AlignVCenter, name)
        for place, earned in enumerate(room.stars):
            star = icon_pixmap("star", 15, GOLD if earned else _UNEARNED, self._density())
            painter.drawPixmap(QPointF(WIDTH - 54 + 16 * place, plate.top() + 1), star)


def _draw_door(painter: QPainter, swung: float) -> None:
    """`swung` runs from 0, shut and locked, to 1."""
    tall = HEIGHT - _PLATE
    painter.fillRect(QRectF(0, 0, WIDTH, tall), QColor(_DARK))
    for left, top in _BRICKS:
        painter.fillRect(QRectF(left, top, 20, 8), QColor(_BRICK))
    with kept(painter):
        painter.translate(36, tall - 70)
        painter.scale(0.7, 0.7)
        draw_part(painter, "house", "door")
        painter.scale(1 - 0.9 * swung, 1)
        draw_part(painter, "house", "leaf")
        if not swung:
            draw_part(painter, "house", "padlock")
