"""What a climbed ladder ends in: a sunrise, and a farewell from each ghost."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.engine.opponent.voices import farewell
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.pages.ladder.house import draw_sky
from ghost_desktop.ui.pages.ladder.renderer import Picture, Renderer
from ghost_desktop.ui.state.ladder import TOP, Ladder
from ghost_desktop.ui.style.painting import kept, painting
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.theme import BUBBLE, INK, scaled
from ghost_desktop.ui.widgets.basics import Button, Label, announce, centred, column, panel, row
from ghost_desktop.ui.widgets.ghost_art import draw_ghost, draw_part, round_corners

_STORY = mark(
    "The clock strikes, and for the first time in three hundred years it is morning. Reaper"
    " bows, and hands you the key. The house is yours, ghosts and all. Each has a word for you."
)
_ROWS = ((7, 9, 10, 8, 6), (1, 3, 5, 4, 2))
"""How they stand for the picture, back row first."""


class _Guest(Button):
    """A ghost that says its farewell when it is pressed."""

    def __init__(self, level: int, renderer: Renderer, speak: Callable[[], object]) -> None:
        super().__init__("", speak, name=tr("Hear {name}", name=Skill(level).name))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.level, self.speaking = level, False
        self._picture = Picture(self, renderer, self._draw)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setPen(QPen(QColor(INK), scaled(2)) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(
                QColor(255, 250, 225, 130 if self.speaking else 60 * self.underMouse())
            )
            painter.drawEllipse(self._square())
            self._picture.paint(painter, self.speaking)

    def _square(self) -> QRectF:
        side = min(self.width(), self.height()) - scaled(4)
        return QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)

    def _draw(self, painter: QPainter) -> None:
        mood = Mood.GLOATING if self.speaking else Mood.CALM
        draw_ghost(painter, self._square(), self.level, mood)


class _Morning(QWidget):
    def __init__(self, renderer: Renderer) -> None:
        super().__init__()
        self._sunrise = Picture(self, renderer, self._draw_sunrise)
        self.line = Label(wrap=True, centre=True)
        self.restyle()
        self.guests = {n: _Guest(n, renderer, partial(self.hear, n)) for n in LEVELS}
        back, front = (row(*(self.guests[n] for n in levels), spacing=0) for levels in _ROWS)
        line = centred(sized(self.line, 620))
        self.setLayout(column(line, back, front, spacing=4, margin=12, grow={back: 1, front: 1}))

    def restyle(self) -> None:
        self.line.setMinimumHeight(scaled(36))
        self.line.setStyleSheet(
            f"color: {INK}; background: {BUBBLE}; border-radius: {scaled(12)}px"
        )

    def hear(self, level: int) -> None:
        self.line.setText(f"{Skill(level).name}: {farewell(level)}")
        announce(self.line, self.line.text())
        for guest in self.guests.values():
            guest.speaking = guest.level == level
            guest.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._sunrise.paint(painter)

    def _draw_sunrise(self, painter: QPainter) -> None:
        area = QRectF(self.rect())
        draw_sky(painter, area, dawn=True)
        with kept(painter):
            painter.translate(area.center().x(), area.bottom())
            zoom = max(area.width() / 900, area.height() / 400)
            painter.scale(zoom, zoom)
            draw_part(painter, "house", "sunrise")
        round_corners(painter, area)


class Ending(QWidget):
    def __init__(self, ladder: Ladder, renderer: Renderer, close: Callable[[], object]) -> None:
        super().__init__()
        self._ladder, self._close = ladder, close
        self._next: Game | None = None
        self.morning = _Morning(renderer)
        self.headline = Label(role="headline", wrap=True, centre=True)
        self.back = Button(tr("Back to the house"), close, "primary")
        self.onward = Button("", self._climb_another)
        story = Label(tr(_STORY), wrap=True, centre=True)
        words = column(self.headline, story, centred(self.back, self.onward), spacing=6, margin=12)
        self.setLayout(column(self.morning, panel(words, "card"), spacing=8, grow=self.morning))
        self.hide()

    def begin(self) -> None:
        game = self._ladder.game.label
        self.headline.setText(tr("You have climbed the {game} ladder!", game=game))
        self._next = self._ladder.another_ladder()
        self.onward.setVisible(self._next is not None)
        if self._next is not None:
            self.onward.setText(tr("Climb the {game} ladder", game=self._next.label))
        announce(self.headline, f"{self.headline.text()} {tr(_STORY)}")
        self.morning.hear(TOP)

    def _climb_another(self) -> None:
        if self._next is not None:
            self._ladder.choose_game(self._next)
        self._close()
