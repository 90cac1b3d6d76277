"""One fragment, as tiles."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from ghost_desktop.game.round import Round, Tile
from ghost_desktop.game.setup import SEAT_COUNTS, Setup
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.messages import tr
from ghost_desktop.text import has_right_to_left
from ghost_desktop.ui.style.painting import Animation, draw_centred, fill_with, kept, painting
from ghost_desktop.ui.style.theme import bold_font, look, scaled
from ghost_desktop.ui.widgets.tile_art import TILE_SHAPE, draw_tile

_LARGEST, _SMALLEST_IN_ONE_ROW = 130.0, 19.0
_GAP = 0.1
_MARGIN = 6
_DROP_MS, _STAGGER_MS = 300, 70


class Sign(NamedTuple):
    """A note under a tile. The word is left out when the tile is narrow."""

    symbol: str
    word: str
    tone: str
    """The name of a Palette colour."""


class Board(QLabel):
    """A QLabel only so that screen readers read its name."""

    end_chosen = Signal(bool)
    """An empty slot was clicked. True for the one at the front."""
    tile_chosen = Signal(int)
    """The turn of a tile that was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.tiles: tuple[Tile, ...] = ()
        self.columns = 0
        """In a tray, the number of cells to leave room for. With 0, its own are centred."""
        self._slots: tuple[bool, ...] = ()
        self._colours = tuple(range(SEAT_COUNTS[-1]))
        self._capital = Alphabet().capital
        self._faint_from: int | None = None
        self._front: bool | None = False
        self._signs: Mapping[int, Sign] = {}
        self._picked: int | None = None
        self._from: dict[Tile, QRectF] = {}
        self._animation = Animation(self)
        self.name_fragment("")

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(240), scaled(52))

    def sizeHint(self) -> QSize:
        return QSize(scaled(480), scaled(120))

    @property
    def right_to_left(self) -> bool:
        return has_right_to_left("".join(tile.letter for tile in self.tiles))

    @property
    def cell_count(self) -> int:
        return max(1, len(self.tiles) + len(self._slots))

    def dress(self, setup: Setup) -> None:
        """Use this setup's colours and capitals."""
        self._colours, self._capital = setup.colours, setup.capital

    def show_round(self, round_: Round, board: int = 0) -> None:
        """Show a board that cannot be played in. The letters of its answer are faint."""
        self.dress(round_.setup)
        self.show_tiles(round_.answered_tiles(board))
        self._faint_from = len(round_.moves)
        self.name_fragment(round_.position[board])

    def show_tiles(
        self, tiles: tuple[Tile, ...], slots: tuple[bool, ...] = (), front: bool | None = False
    ) -> None:
        """`slots` are the ends that can take a letter, True being the front; `front` picks one."""
        if (tiles, slots) != (self.tiles, self._slots):
            self._from = dict(zip(self.tiles, self.tile_rects(), strict=True))
            self.tiles, self._slots = tiles, slots
            self._animation.stop()
            if look.motion and self.isVisible():
                self._animation.setDuration(_DROP_MS + _STAGGER_MS * len(self._arriving()[1:]))
                self._animation.start()
        self._front, self._faint_from = front, None
        self.update()

    def name_fragment(self, fragment: str) -> None:
        letters = " ".join(self._capital(fragment))
        name = tr("Fragment: {letters}", letters=letters) if letters else tr("Fragment: empty")
        self.setAccessibleName(name)

    def annotate(self, signs: Mapping[int, Sign], picked: int | None) -> None:
        """Write a short sign under each tile, by turn, and ring one of them."""
        self._signs, self._picked = signs, picked
        self.update()

    def tile_rects(self) -> list[QRectF]:
        first = int(True in self._slots)
        return self._cells()[first : first + len(self.tiles)]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # the click chooses this board too
        for front, rect in self._slot_rects().items():
            if rect.contains(event.position()):
                self.end_chosen.emit(front)
        for tile, rect in zip(self.tiles, self.tile_rects(), strict=True):
            if rect.contains(event.position()):
                self.tile_chosen.emit(tile.turn)

    def paintEvent(self, event: QPaintEvent) -> None:
        arriving = self._arriving()
        with painting(self) as painter:
            painter.setOpacity(self._progress(0) ** 2)
            for front, rect in self._slot_rects().items():
                self._draw_slot(painter, rect, front == self._front)
            for tile, rect in zip(self.tiles, self.tile_rects(), strict=True):
                done = self._progress(arriving.index(tile) if tile in arriving else 0)
                faint = self._faint_from is not None and tile.turn >= self._faint_from
                painter.setOpacity((done if tile in arriving else 1.0) * (0.62 if faint else 1.0))
                start = self._from.get(tile) or rect.translated(0, -0.45 * rect.height())
                where = start.topLeft() + (rect.topLeft() - start.topLeft()) * done
                zoom = (start.width() + (rect.width() - start.width()) * done) / rect.width()
                colour = None if tile.seat is None else self._colours[tile.seat]
                with kept(painter):
                    painter.translate(where)
                    painter.scale(zoom, zoom)
                    draw_tile(
                        painter, QRectF(QPointF(), rect.size()), self._capital(tile.letter), colour
                    )
                self._draw_notes(painter, rect, tile)

    def _arriving(self) -> list[Tile]:
        return [tile for tile in self.tiles if tile not in self._from]

    def _progress(self, place: int) -> float:
        """How far the tile has come that arrives in this place, from 0 to 1."""
        if not self._animation.running:
            return 1.0
        share = (self._animation.currentTime() - place * _STAGGER_MS) / _DROP_MS
        return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3

    def _cells(self) -> list[QRectF]:
        """Where each slot and tile goes: one row while that is legible, then more."""
        count = max(self.cell_count, self.columns)
        width = self.width() - 2 * scaled(_MARGIN)
        note = scaled(24) if self._signs else 0
        rows = math.ceil(count * _SMALLEST_IN_ONE_ROW * (1 + _GAP) / max(width, 1))
        across = math.ceil(count / rows)
        height = min(
            self.height() - 2 * min(scaled(_MARGIN), self.height() / 10),
            max(0.8 * self.height(), scaled(70)) + note,
        )
        tallest = height / rows - note - 2
        size = max(
            4.0, min(scaled(_LARGEST), width / (across * (1 + _GAP) - _GAP), tallest / TILE_SHAPE)
        )
        step_x, step_y = size * (1 + _GAP), size * TILE_SHAPE + note + 2
        left = (self.width() - across * step_x + size * _GAP) / 2
        top = (self.height() - rows * step_y) / 2
        columns = range(across)[:: -1 if self.right_to_left else 1]
        corners = (
            (left + columns[i % across] * step_x, top + i // across * step_y)
            for i in range(self.cell_count)
        )
        return [QRectF(x, y, size, size * TILE_SHAPE) for x, y in corners]

    def _slot_rects(self) -> dict[bool, QRectF]:
        cells = self._cells()
        return {front: cells[0 if front else -1] for front in self._slots}

    def _draw_slot(self, painter: QPainter, rect: QRectF, chosen: bool) -> None:
        theme, size = look.theme, rect.width()
        pen = QPen(QColor(theme.accent if chosen else theme.outline), max(1.5, size / 40))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        if not (chosen and self.hasFocus()):
            pen.setDashPattern([2, 3])
        painter.setPen(pen)
        painter.setBrush(QColor(theme.card) if chosen else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -1.5), 0.18 * size, 0.18 * size)
        if chosen:
            fill_with(painter, theme.accent)
            caret = QRectF(
                rect.left() + 0.28 * size, rect.top() + 0.86 * size, 0.44 * size, size / 16
            )
            painter.drawRoundedRect(caret, size / 32, size / 32)
        else:
            draw_centred(painter, rect, "+", theme.muted, size / 2)

    def _draw_notes(self, painter: QPainter, rect: QRectF, tile: Tile) -> None:
        theme = look.theme
        if tile.turn == self._picked:
            gap = 0.05 * rect.width()
            painter.setPen(QPen(QColor(theme.text), max(1.5, 0.7 * gap)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(rect.adjusted(-gap, -gap, gap, gap), 4.4 * gap, 4.4 * gap)
        if sign := self._signs.get(tile.turn):
            painter.setPen(QColor(getattr(theme, sign.tone)))
            painter.setFont(bold_font(min(scaled(15), 0.7 * rect.width())))
            text = f"{sign.symbol} {sign.word}"
            fits = painter.fontMetrics().horizontalAdvance(text) <= rect.width() * (1 + _GAP)
            below = QRectF(
                rect.left() - 20, rect.bottom() + scaled(6), rect.width() + 40, scaled(22)
            )
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, text if fits else sign.symbol)
