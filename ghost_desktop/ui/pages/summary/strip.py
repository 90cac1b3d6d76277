"""A finished round as one button: its number, its tiles and who lost it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from ghost_desktop.game.narration import outcome_sentence
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.messages import tr
from ghost_desktop.text import has_right_to_left
from ghost_desktop.ui.style.painting import painting
from ghost_desktop.ui.style.theme import fitted_font, look, scaled
from ghost_desktop.ui.widgets.basics import Button
from ghost_desktop.ui.widgets.tile_art import TILE_SHAPE, draw_tile


class RoundStrip(Button):
    def __init__(self, number: int, round_: Round, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self._number, self._round = number, round_
        action_name = tr("Review round {number}.", number=number)
        self.setAccessibleName(f"{action_name} {outcome_sentence(round_)}")

    def sizeHint(self) -> QSize:
        return QSize(scaled(240), scaled(16 + 28 * self._round.setup.rules.boards))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        round_, theme = self._round, look.theme
        inner = QRectF(self.rect()).adjusted(scaled(10), scaled(5), -scaled(10), -scaled(5))
        verdict, good = _verdict(round_)
        wanted = self.fontMetrics().horizontalAdvance(verdict) + scaled(8)
        side, result = scaled(26), min(wanted, 0.42 * inner.width())
        with painting(self) as painter:
            for text, width, colour, edge in (
                (str(self._number), side, theme.muted, Qt.AlignmentFlag.AlignLeft),
                (verdict, result, theme.good if good else theme.bad, Qt.AlignmentFlag.AlignRight),
            ):
                painter.setPen(QColor(colour))
                painter.setFont(fitted_font(text, width, scaled(15)))
                painter.drawText(inner, edge | Qt.AlignmentFlag.AlignVCenter, text)
            _draw_boards(painter, inner.adjusted(side, 0, -result, 0), round_)


def _draw_boards(painter: QPainter, area: QRectF, round_: Round) -> None:
    """Draw each board's tiles in a row of its own."""
    order = -1 if has_right_to_left(round_.fragment) else 1
    rows = [round_.answered_tiles(board)[::order] for board in range(round_.setup.rules.boards)]
    line = (area.height() + 2) / len(rows)
    size = min((line - 2) / TILE_SHAPE, area.width() / max(1, *map(len, rows)) / 1.1)
    for number, tiles in enumerate(rows):
        top = area.top() + number * line + (line - 2 - size * TILE_SHAPE) / 2
        for place, tile in enumerate(tiles):
            cell = QRectF(area.left() + 1.1 * size * place, top, size, size * TILE_SHAPE)
            colour = None if tile.seat is None else round_.setup.colours[tile.seat]
            painter.setOpacity(0.62 if tile.turn >= len(round_.moves) else 1.0)
            draw_tile(painter, cell, round_.setup.capital(tile.letter), colour)


def _verdict(round_: Round) -> tuple[str, bool]:
    """Return the result in a word or two, and whether it is good news for the only person."""
    assert round_.outcome is not None
    if round_.outcome.reason is Reason.SPELT:
        return tr("Spelt"), True
    loser = round_.outcome.loser
    people = [seat for seat in round_.order if round_.setup.seats[seat].is_person]
    if len(people) == 1:
        return (tr("Lost"), False) if loser in people else (tr("Won"), True)
    return round_.setup.about(loser, "{name} lost"), False
