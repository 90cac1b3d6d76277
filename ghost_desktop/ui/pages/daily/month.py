"""A month's calendar. Each day up to today is a button that opens its puzzles."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from ghost_desktop.messages import tr
from ghost_desktop.storage.daily_log import Day
from ghost_desktop.ui.pages.daily import wording
from ghost_desktop.ui.style.painting import painting
from ghost_desktop.ui.style.scale import spaced
from ghost_desktop.ui.style.theme import bold_font, look, scaled
from ghost_desktop.ui.widgets.basics import Button, Label, column, row

_WEEKS, _WEEKDAYS = 6, 7


class DayButton(Button):
    """Filled for a day that counts, ringed for one played late, and dashed for one half done."""

    def __init__(self, choose: Callable[[date], object]) -> None:
        super().__init__("", lambda: choose(self.date))
        self.date = date.min
        self._day: Day | None = None
        self._today = False
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def show_day(self, when: date, day: Day | None, today: date) -> None:
        self.date, self._day, self._today = when, day, when == today
        self.setEnabled(when <= today)
        name = wording.day_name(when)
        name = tr("{date}, today", date=name) if self._today else name
        self.setAccessibleName(f"{name}: {wording.standing(day)}" if when <= today else name)
        self.setToolTip(self.accessibleName())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(29), scaled(29))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, day = look.theme, self._day
        counts = day is not None and day.finished and day.on_time
        size = min(self.width(), self.height()) - scaled(5)
        disc = QRectF((self.width() - size) / 2, (self.height() - size) / 2, size, size)
        with painting(self) as painter:
            hovered = self.underMouse() and self.isEnabled()
            if hovered or self.hasFocus() or self.property("chosen"):
                painter.setPen(QColor(theme.text if self.hasFocus() else theme.edge))
                painter.setBrush(QColor(theme.hover))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
            if day is not None:
                style = Qt.PenStyle.SolidLine if day.finished else Qt.PenStyle.DotLine
                painter.setPen(QPen(QColor(theme.accent), scaled(3) / 2, style))
                painter.setBrush(QColor(theme.accent) if counts else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(disc)
            ink = theme.text if self.isEnabled() else theme.outline
            painter.setPen(QColor(theme.on_accent if counts else ink))
            font = bold_font(scaled(13))
            font.setUnderline(self._today)
            painter.setFont(font)
            painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(self.date.day))


class Month(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._days: Mapping[date, Day] = {}
        self._today = self._open = self._first = date.min
        self.title = Label(centre=True, wrap=True)
        self.earlier = Button("<", partial(self._turn, -1), "quiet", tr("Earlier month"))
        self.later = Button(">", partial(self._turn, 31), "quiet", tr("Later month"))
        self.earlier.counts_double_clicks = self.later.counts_double_clicks = True
        grid = spaced(QGridLayout(), 0)
        heading = row(self.earlier, self.title, self.later, spacing=0, grow=self.title)
        self.setLayout(column(heading, grid, spacing=0))
        for place in range(_WEEKDAYS):
            initial = QLocale().standaloneDayName(place + 1, QLocale.FormatType.NarrowFormat)
            grid.addWidget(Label(initial, "small", centre=True), 0, place)
        self.cells = [DayButton(self.chosen.emit) for _ in range(_WEEKS * _WEEKDAYS)]
        for place, cell in enumerate(self.cells):
            grid.addWidget(cell, *divmod(place + _WEEKDAYS, _WEEKDAYS))

    def show_days(self, days: Mapping[date, Day], today: date, opened: date) -> None:
        if opened != self._open:
            self._first = opened.replace(day=1)
        self._days, self._today, self._open = days, today, opened
        self._refresh()

    def _turn(self, days: int) -> None:
        self._first = (self._first + timedelta(days)).replace(day=1)
        self._refresh()

    def _refresh(self) -> None:
        first = self._first
        skipped, length = calendar.monthrange(first.year, first.month)
        self.title.setText(wording.month_name(first))
        self.later.setEnabled(first + timedelta(length) <= self._today)
        for offset, cell in enumerate(self.cells, -skipped):
            when = first + timedelta(offset)
            cell.show_day(when, self._days.get(when), self._today)
            cell.show_chosen(when == self._open)
            cell.setVisible(0 <= offset < length)
