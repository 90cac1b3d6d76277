"""All of a round's boards, one above another."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ghost_desktop.game.moves import Extend
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import BOARD_COUNTS
from ghost_desktop.game.variant import Way
from ghost_desktop.messages import tr, trc
from ghost_desktop.ui.style.painting import draw_tag, fill_with, painting
from ghost_desktop.ui.style.theme import look, scaled
from ghost_desktop.ui.widgets.board import Board, Sign

_GAP, _LOWEST, _TALLEST = 5, 30, 132
_SIDE = 92
"""The room for a tag at each end of a board's tray."""


class Boards(QWidget):
    """A single board stands bare. Each of several lies in a tray, and one tray may be lit."""

    tile_chosen = Signal(int)
    """The turn of a tile that was clicked."""
    end_chosen = Signal(bool)
    """An empty slot was clicked. True for the one at the front."""
    board_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._all = [Board() for _ in BOARD_COUNTS]
        self.shown = self._all[:1]
        self._lit: int | None = None
        self._last: int | None = None
        self._in_play = False
        for board in self._all:
            board.setParent(self)
            board.setVisible(board in self.shown)
            board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            board.tile_chosen.connect(self.tile_chosen)
            board.end_chosen.connect(self.end_chosen)

    def minimumSizeHint(self) -> QSize:
        trays = QSize(0, len(self.shown) * scaled(_LOWEST + _GAP * (not look.short)))
        return self._all[0].minimumSizeHint().expandedTo(trays)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if look.cramped else self._all[0].sizeHint()

    @property
    def current(self) -> Board:
        """The lit board, or else the first."""
        return self.shown[self._lit or 0]

    @property
    def spoken(self) -> str:
        """The whole position, as a screen reader should say it."""
        names = ((each.accessibleDescription(), each.accessibleName()) for each in self.shown)
        return ". ".join(" ".join(name).strip() for name in names)

    def show_round(self, round_: Round) -> None:
        """Show a round that cannot be played in. The board that took the last letter is lit."""
        self._prepare(round_, _played_last(round_), in_play=False)
        for place, board in enumerate(self.shown):
            board.show_round(round_, place)
        self._line_up()

    def show_play(self, round_: Round, chosen: int, way: Way) -> None:
        """Show a round whose next letter will be added to the chosen board, in this way."""
        self._prepare(round_, chosen, in_play=True)
        ways = round_.setup.rules.variant.ways()
        for place, board in enumerate(self.shown):
            tiles = round_.tiles(place)[:: -1 if way.reverse and place == chosen else 1]
            slots = sorted({each.front for each in ways[: None if tiles else 1]}, reverse=True)
            board.dress(round_.setup)
            board.show_tiles(tiles, tuple(slots), way.front if place == chosen else None)
            board.name_fragment("".join(tile.letter for tile in tiles))
        self._line_up()

    def annotate(self, signs: Mapping[int, Sign], picked: int | None) -> None:
        """Write a short sign under each tile, by turn. Ring one of them, and light its board."""
        self._lit = self._last = None
        for place, board in enumerate(self.shown):
            board.annotate(signs, picked)
            if any(tile.turn == picked for tile in board.tiles):
                self._lit = place
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        inset = scaled(_SIDE) if len(self.shown) > 1 else 0
        for board, tray in zip(self.shown, self._trays(), strict=True):
            board.setGeometry(tray.toRect().adjusted(inset, 0, -inset, 0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, tray in enumerate(self._trays()):
            if tray.contains(event.position()):
                self.board_chosen.emit(place)

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self.shown) > 1:
            with painting(self) as painter:
                for place, tray in enumerate(self._trays()):
                    self._draw_tray(painter, tray, place)

    def _prepare(self, round_: Round, lit: int | None, in_play: bool) -> None:
        count = round_.setup.rules.boards
        self._lit, self._last, self._in_play = lit, _played_last(round_), in_play
        if count != len(self.shown):
            self.shown = self._all[:count]
            for board in self._all:
                board.setVisible(board in self.shown)
            self.updateGeometry()
            self.restyle()
        for place, board in enumerate(self.shown):
            board.setAccessibleDescription(self._describe(place) if count > 1 else "")
        pointing = in_play and count > 1
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if pointing else Qt.CursorShape.ArrowCursor
        )
        self.update()

    def _describe(self, place: int) -> str:
        notes = [tr("Board {n} of {total}.", n=place + 1, total=len(self.shown))]
        if place == self._last:
            notes.append(tr("Played last."))
        if place == self._lit and self._in_play:
            notes.append(tr("Your letter goes here."))
        return " ".join(notes)

    def _line_up(self) -> None:
        """Give every board's tiles one size and one starting place, so that they can be counted."""
        longest = max(board.cell_count for board in self.shown)
        for board in self.shown:
            board.columns = longest if len(self.shown) > 1 else 0

    def _trays(self) -> list[QRectF]:
        count, gap = len(self.shown), scaled(_GAP)
        if count == 1:
            return [QRectF(self.rect())]
        step = min(self.height() // count, scaled(_TALLEST))
        top = (self.height() - count * step + gap) // 2
        return [QRectF(0, top + place * step, self.width(), step - gap) for place in range(count)]

    def _draw_tray(self, painter: QPainter, tray: QRectF, place: int) -> None:
        theme, lit = look.theme, place == self._lit
        chosen = lit and self._in_play
        edge = theme.accent if chosen else theme.outline if lit else theme.edge
        painter.setPen(QPen(QColor(edge), 3 if chosen else 1.5))
        painter.setBrush(QColor(theme.card if lit else theme.window))
        corner = min(scaled(16), tray.height() / 3)
        painter.drawRoundedRect(tray.adjusted(1.5, 1.5, -1.5, -1.5), corner, corner)
        left = QRectF(tray.left() + scaled(8), tray.top(), scaled(_SIDE - 8), tray.height())
        right = left.translated(tray.width() - scaled(_SIDE + 8), 0)
        if chosen:
            size = min(scaled(13), tray.height() / 4)
            corners = (QPointF(-0.7, -1), QPointF(1, 0), QPointF(-0.7, 1))
            fill_with(painter, theme.accent)
            painter.drawPolygon(QPolygonF([left.center() + each * size for each in corners]))
        elif self._in_play and (place - 1) % len(self.shown) == self._lit:
            draw_tag(painter, left, trc("key", "Space"), theme.muted, theme.raised, theme.outline)
        if place == self._last:
            draw_tag(painter, right, tr("Played last"), theme.window, theme.text, theme.text)


def _played_last(round_: Round) -> int | None:
    return round_.board if any(isinstance(move, Extend) for move in round_.moves) else None
