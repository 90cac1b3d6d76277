"""The clock on the table: the seconds that are left, beside a bar that drains."""

import math

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication

from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr, trn
from ghost_desktop.ui.state.clock import Clock
from ghost_desktop.ui.state.list_names import clock_title
from ghost_desktop.ui.style.painting import draw_centred, fill_with, painting
from ghost_desktop.ui.style.theme import look, scaled
from ghost_desktop.ui.widgets.basics import Label, announce

_NUMBER, _BAR, _THICK, _HEIGHT = 34, 260, 8, 22
_HURRY = 3
"""With this many seconds left the bar turns red, and a screen reader is told."""


class Countdown(Label):
    """It stays hidden until it follows a clock, in a round that has one."""

    def __init__(self) -> None:
        super().__init__()
        self._clock: Clock | None = None
        self._full = 0
        """What it shows, greyed, while the clock is stopped."""
        self._seconds = 0
        self.hide()

    def follow(self, clock: Clock) -> None:
        """Show this clock, and let it run only while it can be seen."""
        self._clock, clock.in_sight = clock, self._in_sight
        clock.changed.connect(self._refresh)

    def show_round(self, round_: Round) -> None:
        self._full = round_.setup.terms.clock
        timed = self._clock is not None and self._full > 0 and round_.outcome is None
        if timed and self.isHidden():
            announce(self.window(), clock_title(self._full))
        self.setVisible(timed)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(scaled(_NUMBER + _BAR), scaled(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, clock = look.theme, self._clock
        colour, share = theme.muted, 0.0
        if clock is not None and clock.allowed:
            colour = theme.bad if self._seconds <= _HURRY else theme.accent
            share = (clock.left if look.motion else self._seconds) / clock.allowed
        thick = scaled(_THICK)
        bar = QRectF(0, 0, scaled(_BAR), thick)
        bar.moveCenter(QRectF(self.rect()).center())
        number = QRectF(bar.left() - scaled(_NUMBER), 0, scaled(_NUMBER), self.height())
        with painting(self) as painter:
            draw_centred(painter, number, str(self._seconds or self._full), colour, scaled(18))
            for fill, width in ((theme.edge, bar.width()), (colour, bar.width() * share)):
                fill_with(painter, fill)
                bar.setWidth(width)
                painter.drawRoundedRect(bar, thick / 2, thick / 2)

    def _in_sight(self) -> bool:
        window = self.window()
        shown = self.isVisible() and window.windowHandle().isExposed() and not window.isMinimized()
        return shown and QApplication.activeModalWidget() is None

    def _refresh(self) -> None:
        before, self._seconds = self._seconds, math.ceil(self._clock.left) if self._clock else 0
        left = trn("{count} second left", "{count} seconds left", self._seconds)
        self.setAccessibleName(left if self._seconds else tr("The clock is stopped"))
        if before > self._seconds == _HURRY:
            announce(self, left)
        self.update()
