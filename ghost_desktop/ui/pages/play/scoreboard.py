"""A card for each seat, with the letters of GHOST that it has earned."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ghost_desktop.game.match import Match
from ghost_desktop.game.setup import SEAT_COUNTS
from ghost_desktop.ui.style.theme import bold_font, current_theme, scaled
from ghost_desktop.ui.widgets.basics import STRETCH, row
from ghost_desktop.ui.widgets.tile_art import draw_tile

PENALTY = "GHOST"
_CENTRE = Qt.AlignmentFlag.AlignCenter


class SeatCard(QLabel):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._seat = seat
        self._name, self._losses, self._to_move = "", 0, False

    def sizeHint(self) -> QSize:
        return QSize(scaled(176), scaled(66))

    def minimumSizeHint(self) -> QSize:
        return QSize(84, scaled(66))

    def show_seat(self, name: str, losses: int, to_move: bool) -> None:
        self._name, self._losses, self._to_move = name, losses, to_move
        letters = " ".join(PENALTY[:losses]) or "no letters"
        state = ", out" if losses >= len(PENALTY) else ", to move" if to_move else ""
        self.setAccessibleName(f"{name}: {letters}{state}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        out = self._losses >= len(PENALTY)
        card = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        pad = min(11.0, card.width() / 14)
        inner = card.adjusted(pad, scaled(6), -pad, -scaled(7))
        line = inner.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(
                QPen(QColor(theme.accent), 3) if self._to_move else QPen(QColor(theme.edge), 1)
            )
            painter.setBrush(QColor(theme.window if out else theme.card))
            painter.drawRoundedRect(card, 14, 14)
            badge = QRectF(inner.left(), inner.top() + 1, 0.74 * line, 0.8 * line)
            draw_tile(painter, badge, "", self._seat)
            font = bold_font(scaled(15))
            font.setStrikeOut(out)
            painter.setFont(font)
            painter.setPen(QColor(theme.muted if out else theme.text))
            space = QRectF(
                badge.right() + 6, inner.top(), inner.right() - badge.right() - 3, line - 3
            )
            name = painter.fontMetrics().elidedText(
                self._name, Qt.TextElideMode.ElideRight, int(space.width())
            )
            painter.drawText(space, Qt.AlignmentFlag.AlignVCenter, name)
            step = (inner.width() + 3) / len(PENALTY)
            for place, letter in enumerate(PENALTY):
                cell = QRectF(
                    inner.left() + place * step, inner.top() + line + 1, step - 3, line - 1
                )
                self._draw_letter(painter, cell, letter if place < self._losses else "")

    def _draw_letter(self, painter: QPainter, cell: QRectF, letter: str) -> None:
        theme = current_theme()
        painter.setPen(Qt.PenStyle.NoPen if letter else QPen(QColor(theme.edge), 1.2))
        painter.setBrush(QColor(theme.bad if letter else theme.window))
        painter.drawRoundedRect(cell, 5, 5)
        painter.setPen(QColor(theme.on_accent))
        painter.setFont(bold_font(min(scaled(16), cell.width())))
        painter.drawText(cell, _CENTRE, letter)


class Scoreboard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards = [SeatCard(seat) for seat in range(SEAT_COUNTS[-1])]
        self.setLayout(row(STRETCH, *self.cards, STRETCH, spacing=6))

    def show_match(self, match: Match) -> None:
        to_move = match.round.to_move if match.round.outcome is None else None
        for seat, card in enumerate(self.cards):
            card.setVisible(seat < len(match.seats))
            if seat < len(match.seats):
                card.show_seat(match.seats[seat].name, match.losses(seat), seat == to_move)
