"""The fragment, as tiles."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QInputMethodEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from ghost_desktop.game.round import Tile
from ghost_desktop.lexicon.alphabet import capital
from ghost_desktop.ui.style.theme import bold_font, current_theme, motion_allowed, scaled
from ghost_desktop.ui.widgets.tile_art import TILE_SHAPE, draw_tile

_LARGEST, _SMALLEST_IN_ONE_ROW = 170.0, 19.0
_GAP = 0.1
_MARGIN = 6


class Sign(NamedTuple):
    """A note under a tile. The word is left out when the tile is narrow."""

    symbol: str
    word: str
    tone: str
    """The name of a Theme colour."""


class Board(QLabel):
    """A QLabel only so that screen readers read its name."""

    end_chosen = Signal(bool)
    """An empty slot was clicked. True for the one at the front."""
    tile_chosen = Signal(int)
    """The turn of a tile that was clicked."""

    composed = Signal(str)
    """Text typed with a dead key or an input method."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.tiles: tuple[Tile, ...] = ()
        self._slots: tuple[bool, ...] = ()
        self._front = False
        self._signs: Mapping[int, Sign] = {}
        self._picked: int | None = None
        self._from: dict[Tile, QRectF] = {}
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=300)
        self._animation.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._animation.valueChanged.connect(self._step)
        self.setAccessibleName("Fragment: empty")

    def minimumSizeHint(self) -> QSize:
        return QSize(300, 84)

    def sizeHint(self) -> QSize:
        return QSize(600, 150)

    def show_tiles(
        self, tiles: tuple[Tile, ...], slots: tuple[bool, ...] = (), front: bool = False
    ) -> None:
        """`slots` are the ends that can take a letter, True being the front; `front` picks one."""
        if (tiles, slots) != (self.tiles, self._slots):
            self._from = dict(zip(self.tiles, self.tile_rects(), strict=True))
            self.tiles, self._slots = tiles, slots
            self._animation.stop()
            if motion_allowed() and self.isVisible():
                self._animation.start()
        self._front = front
        self.update()

    def name_fragment(self, fragment: str) -> None:
        self.setAccessibleName(f"Fragment: {' '.join(capital(fragment)) or 'empty'}")

    def annotate(self, signs: Mapping[int, Sign], picked: int | None) -> None:
        """Write a short sign under each tile, by turn, and ring one of them."""
        self._signs, self._picked = signs, picked
        self.update()

    def tile_rects(self) -> list[QRectF]:
        first = int(True in self._slots)
        return self._cells()[first : first + len(self.tiles)]

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString().isalpha():
            self.composed.emit(event.commitString())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for front, rect in self._slot_rects().items():
            if rect.contains(event.position()):
                self.end_chosen.emit(front)
        for tile, rect in zip(self.tiles, self.tile_rects(), strict=True):
            if rect.contains(event.position()):
                self.tile_chosen.emit(tile.turn)

    def paintEvent(self, event: QPaintEvent) -> None:
        running = self._animation.state() == QVariantAnimation.State.Running
        done = float(self._animation.currentValue()) if running else 1.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(done * done)
            for front, rect in self._slot_rects().items():
                self._draw_slot(painter, rect, front == self._front)
            for tile, rect in zip(self.tiles, self.tile_rects(), strict=True):
                painter.setOpacity(1.0 if tile in self._from else done)
                start = self._from.get(tile) or rect.translated(0, -0.45 * rect.height())
                where = start.topLeft() + (rect.topLeft() - start.topLeft()) * done
                zoom = (start.width() + (rect.width() - start.width()) * done) / rect.width()
                painter.save()
                painter.translate(where)
                painter.scale(zoom, zoom)
                draw_tile(painter, QRectF(QPointF(), rect.size()), capital(tile.letter), tile.seat)
                painter.restore()
                self._draw_notes(painter, rect, tile)

    def _step(self) -> None:
        self.update()

    def _cells(self) -> list[QRectF]:
        """Where each slot and tile goes: one row while that is legible, then more."""
        count = max(1, len(self.tiles) + len(self._slots))
        width = self.width() - 2 * _MARGIN
        note = scaled(24) if self._signs else 0
        rows = math.ceil(count * _SMALLEST_IN_ONE_ROW * (1 + _GAP) / max(width, 1))
        across = math.ceil(count / rows)
        height = min(self.height() - 2 * _MARGIN, 0.78 * self.height() + note)
        tallest = height / rows - note - 2
        size = max(4.0, min(_LARGEST, width / (across * (1 + _GAP) - _GAP), tallest / TILE_SHAPE))
        step_x, step_y = size * (1 + _GAP), size * TILE_SHAPE + note + 2
        left = (self.width() - across * step_x + size * _GAP) / 2
        top = (self.height() - rows * step_y) / 2
        return [
            QRectF(left + i % across * step_x, top + i // across * step_y, size, size * TILE_SHAPE)
            for i in range(count)
        ]

    def _slot_rects(self) -> dict[bool, QRectF]:
        cells = self._cells()
        return {front: cells[0 if front else -1] for front in self._slots}

    def _draw_slot(self, painter: QPainter, rect: QRectF, chosen: bool) -> None:
        theme, size = current_theme(), rect.width()
        pen = QPen(QColor(theme.accent if chosen else theme.outline), max(1.5, size / 40))
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        if not (chosen and self.hasFocus()):
            pen.setDashPattern([2, 3])
        painter.setPen(pen)
        painter.setBrush(QColor(theme.card) if chosen else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -1.5), 0.18 * size, 0.18 * size)
        if chosen:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            caret = QRectF(
                rect.left() + 0.28 * size, rect.top() + 0.86 * size, 0.44 * size, size / 16
            )
            painter.drawRoundedRect(caret, size / 32, size / 32)
        else:
            painter.setPen(QColor(theme.muted))
            painter.setFont(bold_font(size / 2))
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, "+")

    def _draw_notes(self, painter: QPainter, rect: QRectF, tile: Tile) -> None:
        theme = current_theme()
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
            below = QRectF(rect.left() - 20, rect.bottom() + 6, rect.width() + 40, scaled(22))
            painter.drawText(below, Qt.AlignmentFlag.AlignCenter, text if fits else sign.symbol)
