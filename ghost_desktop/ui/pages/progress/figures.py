"""The ways in which Progress shows numbers: on a card, as bars and as a curve."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from ghost_desktop.game.rating import Rating, ghost_rating
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS, Skill
from ghost_desktop.messages import mark, number, tr, trn
from ghost_desktop.storage.statistics import Tally
from ghost_desktop.storage.summary import CUSTOM_LEVEL
from ghost_desktop.ui.style.painting import fill_with, painting
from ghost_desktop.ui.style.theme import bold_font, fitted_font, look, scaled
from ghost_desktop.ui.widgets.basics import STRETCH, Card, Label, column

_LATEST = 300
"""How many rounds are drawn."""
_HEADROOM = 70
_EMPTY = mark("Your curve begins with your first round on the ladder, or with Match me.")
_Align = Qt.AlignmentFlag


class Figure(Card):
    """One number on a card."""

    def __init__(self) -> None:
        super().__init__()
        self._labels = (
            Label(role="muted", wrap=True),
            Label(role="title"),
            Label(role="small", wrap=True),
        )
        self.setLayout(column(*self._labels, STRETCH, spacing=0, margin=(16, 10, 12, 10)))

    def show_figure(self, name: str, value: str, note: str) -> None:
        for label, text in zip(self._labels, (name, value, note), strict=True):
            label.setText(text)
        self.setAccessibleName(tr("{name}: {value}, {note}", name=name, value=value, note=note))


class _Chart(QLabel):
    """A picture that fills the room that it is given. Its accessible name says what it shows."""

    def __init__(self, least_width: int, least_height: int) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._least = least_width, least_height

    def minimumSizeHint(self) -> QSize:
        return QSize(*map(scaled, self._least))


class LevelChart(_Chart):
    """Win rate by level, as bars."""

    def __init__(self) -> None:
        super().__init__(520, 150)
        self.show_rates({})

    def show_rates(self, by_level: Mapping[int, Tally]) -> None:
        self._bars = {tr("Level {level}", level=level): by_level.get(level) for level in LEVELS}
        if CUSTOM_LEVEL in by_level:
            self._bars[tr("Custom")] = by_level[CUSTOM_LEVEL]
        told = [
            tr("{level}: won {won} of {played}.", level=name, won=tally.won, played=tally.of)
            for name, tally in self._bars.items()
            if tally
        ]
        self.setAccessibleName(
            " ".join([tr("Win rate by level."), *(told or [tr("No rounds yet.")])])
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = look.theme, scaled(20)
        step, floor = self.width() / len(self._bars), self.height() - 2 * line - 4
        with painting(self) as painter:
            for place, (name, tally) in enumerate(self._bars.items()):
                track = QRectF((place + 0.2) * step, line + 2, 0.6 * step, floor - line - 2)
                share = tally.won / tally.of if tally else 0
                bar = track.adjusted(0, (1 - share) * track.height(), 0, 0)
                ground = track.adjusted(0, track.height() - 4, 0, 0)
                for shape, colour in ((ground, theme.edge), (bar, theme.accent)):
                    fill_with(painter, colour)
                    painter.drawRoundedRect(shape, scaled(7), scaled(7))
                for top, text, colour in (
                    (
                        min(bar.top(), ground.top()) - line - 2,
                        number(share, ".0%") if tally else "",
                        theme.text,
                    ),
                    (floor + 4, name, theme.text),
                    (floor + 4 + line, f"{tally.won}/{tally.of}" if tally else "–", theme.muted),
                ):
                    painter.setPen(QColor(colour))
                    painter.setFont(fitted_font(text, 0.94 * step, scaled(14)))
                    cell = QRectF(place * step, top, step, line)
                    painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)


class RatingChart(_Chart):
    """The rating round by round, against the ghosts' own."""

    def __init__(self) -> None:
        super().__init__(300, 130)
        self._points: list[float] = []
        self._ghosts: dict[str, int] = {}
        self._span = ""

    def show_curve(self, curve: Sequence[Rating], game: Game, words: str) -> None:
        drawn = curve[-_LATEST - 1 :]
        self._points = [rating.points for rating in drawn]
        self._ghosts = {Skill(level).name: ghost_rating(game, level, words) for level in LEVELS}
        rounds, first, last = len(drawn) - 1, drawn[0].shown, drawn[-1].shown
        if len(curve) > len(drawn):
            self._span = tr("Your last {n} rated rounds", n=_LATEST)
        else:
            self._span = trn("Your {count} rated round", "Your {count} rated rounds", rounds)
        told = tr("{title}: from {first} to {last}.", title=self._span, first=first, last=last)
        self.setAccessibleName(" ".join((tr("Rating curve."), told if rounds else tr(_EMPTY))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setPen(QColor(look.theme.muted))
            if len(self._points) < 2:
                room = self.rect().adjusted(scaled(50), 0, -scaled(50), 0)
                painter.drawText(room, _Align.AlignCenter | Qt.TextFlag.TextWordWrap, tr(_EMPTY))
                return
            painter.setFont(bold_font(scaled(13)))
            plot = QRectF(self.rect()).adjusted(scaled(4), scaled(8), -scaled(112), -scaled(24))
            below = QRectF(plot.left(), plot.bottom(), plot.width(), scaled(24))
            painter.drawText(below, _Align.AlignHCenter | _Align.AlignBottom, self._span)
            self._draw_ghosts(painter, plot)
            self._draw_curve(painter, plot)

    def _height(self, points: float, plot: QRectF) -> float:
        """Return the y of this rating, on a scale that keeps the nearest ghost in view."""
        nearest = min(self._ghosts.values(), key=lambda ghost: abs(ghost - self._points[-1]))
        low, high = min(nearest, *self._points) - _HEADROOM, max(nearest, *self._points) + _HEADROOM
        return plot.bottom() - (points - low) / (high - low) * plot.height()

    def _draw_ghosts(self, painter: QPainter, plot: QRectF) -> None:
        theme, line, free_below = look.theme, scaled(16), float(self.height())
        for name, points in self._ghosts.items():
            y = self._height(points, plot)
            if plot.top() <= y <= min(plot.bottom(), free_below):
                free_below = y - line
                painter.setPen(QPen(QColor(theme.edge), scaled(1), Qt.PenStyle.DashLine))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(theme.muted))
                beside = QRectF(plot.right() + scaled(10), y - line, scaled(102), 2 * line)
                painter.drawText(beside, _Align.AlignVCenter, f"{points} {name}")

    def _draw_curve(self, painter: QPainter, plot: QRectF) -> None:
        accent, step = QColor(look.theme.accent), plot.width() / (len(self._points) - 1)
        origin = self._height(0, plot)
        slope = self._height(1, plot) - origin
        line = [
            QPointF(plot.left() + place * step, origin + slope * points)
            for place, points in enumerate(self._points)
        ]
        glow = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        for stop, alpha in ((0, 70), (1, 0)):
            glow.setColorAt(stop, QColor(accent.red(), accent.green(), accent.blue(), alpha))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawPolygon(QPolygonF([*line, plot.bottomRight(), plot.bottomLeft()]))
        painter.setBrush(accent)
        painter.drawEllipse(line[-1], scaled(5), scaled(5))
        painter.setPen(QPen(accent, scaled(2), c=Qt.PenCapStyle.RoundCap))
        for start, end in pairwise(line):  # one antialiased polyline is far slower
            painter.drawLine(start, end)
