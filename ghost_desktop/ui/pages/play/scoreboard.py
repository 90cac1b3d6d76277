"""A card for each seat, with the letters of GHOST, or BOO, that it has earned."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ghost_desktop.game.match import Match
from ghost_desktop.game.setup import SEAT_COUNTS, Setup
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.state.list_names import lives_title
from ghost_desktop.ui.style.painting import draw_centred, fill_with, painting
from ghost_desktop.ui.style.theme import fitted_font, look, scaled
from ghost_desktop.ui.widgets.basics import STRETCH, row
from ghost_desktop.ui.widgets.tile_art import draw_tile


class SeatCard(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._colour, self._penalty = 0, ""
        self._name, self._losses, self._to_move = "", 0, False
        self._hinted = False

    def sizeHint(self) -> QSize:
        return QSize(scaled(168), scaled(58))

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(64), scaled(58))

    def show_seat(self, match: Match, seat: int) -> None:
        round_ = match.round
        name, losses = round_.setup.name(seat), match.losses(seat)
        to_move = round_.outcome is None and round_.to_move == seat
        self._colour, self._penalty = round_.setup.colours[seat], round_.setup.penalty(seat)
        self._name, self._losses, self._to_move = name, losses, to_move
        letters = " ".join(self._penalty[:losses]) or tr("no letters")
        state = mark("{name}: {letters}, to move") if to_move else mark("{name}: {letters}")
        state = mark("{name}: {letters}, out") if losses >= len(self._penalty) else state
        self.setAccessibleName(tr(state, name=name, letters=letters))
        self._show_handicap(round_.setup, seat)
        self.update()

    def _show_handicap(self, setup: Setup, seat: int) -> None:
        """Where the seats differ, say how many lives this one has, and whether it has hints."""
        own, seats = setup.seats[seat], setup.seats
        self._hinted = own.is_person and own.hints and not all(each.hints for each in seats)
        told = [lives_title(setup.lives(seat))] * any(each.lives for each in seats)
        told += [tr("May take hints")] * self._hinted
        self.setToolTip("  ·  ".join(told))
        self.setAccessibleDescription(", ".join(told))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = look.theme
        out = self._losses >= len(self._penalty)
        card = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        pad = min(scaled(10), card.width() / 14)
        inner = card.adjusted(pad, scaled(6), -pad, -scaled(7))
        line = inner.height() / 2
        with painting(self) as painter:
            painter.setPen(
                QPen(QColor(theme.accent), 3) if self._to_move else QPen(QColor(theme.edge), 1)
            )
            painter.setBrush(QColor(theme.window if out else theme.card))
            painter.drawRoundedRect(card, scaled(13), scaled(13))
            badge = QRectF(inner.left(), inner.top() + 1, 0.74 * line, 0.8 * line)
            draw_tile(painter, badge, "", self._colour)
            right = card.right() - 3
            if self._hinted:
                sign = QRectF(inner.right() - 0.8 * line, badge.top(), 0.8 * line, 0.8 * line)
                right = sign.left()
                fill_with(painter, theme.accent)
                painter.drawEllipse(sign)
                draw_centred(painter, sign, "?", theme.on_accent, scaled(14))
            painter.setPen(QColor(theme.muted if out else theme.text))
            left = badge.right() + pad / 2
            space = QRectF(left, inner.top(), right - left, line - 3)
            font = fitted_font(self._name, space.width(), scaled(15))
            font.setStrikeOut(out)
            painter.setFont(font)
            name = painter.fontMetrics().elidedText(
                self._name, Qt.TextElideMode.ElideRight, int(space.width())
            )
            painter.drawText(space, Qt.AlignmentFlag.AlignVCenter, name)
            step = (inner.width() + 3) / len(self._penalty)
            for place, letter in enumerate(self._penalty):
                cell = QRectF(
                    inner.left() + place * step, inner.top() + line + 1, step - 3, line - 1
                )
                self._draw_letter(painter, cell, letter if place < self._losses else "")

    def _draw_letter(self, painter: QPainter, cell: QRectF, letter: str) -> None:
        theme = look.theme
        painter.setPen(Qt.PenStyle.NoPen if letter else QPen(QColor(theme.edge), 1.2))
        painter.setBrush(QColor(theme.bad if letter else theme.window))
        painter.drawRoundedRect(cell, scaled(5), scaled(5))
        draw_centred(painter, cell, letter, theme.on_accent, min(scaled(16), cell.width()))


class Scoreboard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards = [SeatCard() for _ in range(SEAT_COUNTS[-1])]
        self.setLayout(row(STRETCH, *self.cards, STRETCH, spacing=6))

    def show_match(self, match: Match) -> None:
        for seat, card in enumerate(self.cards):
            card.setVisible(seat < len(match.seats))
            if seat < len(match.seats):
                card.show_seat(match, seat)
