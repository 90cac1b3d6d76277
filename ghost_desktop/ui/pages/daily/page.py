"""The day's next position, or its result, beside the calendar."""

from datetime import date, timedelta
from functools import partial

from ghost_desktop.messages import tr
from ghost_desktop.storage.daily_log import POSITIONS
from ghost_desktop.ui.pages.daily import wording
from ghost_desktop.ui.pages.daily.month import Month
from ghost_desktop.ui.pages.daily.result import ResultCard
from ghost_desktop.ui.state.daily import Daily
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.style.sound import Effect
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, panel, row
from ghost_desktop.ui.widgets.page import Page, stack
from ghost_desktop.ui.widgets.pips import Pips
from ghost_desktop.ui.widgets.practice import PracticeView


class DailyPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Daily"))
        self.state = daily = Daily(parts)
        self.practice = PracticeView(daily.practice, tr("Next position"))
        self.result = ResultCard(lambda: daily.open(daily.today), partial(self.go, Place.TRAIN))
        self.date = Label(role="strong", wrap=True, centre=True)
        self.pips = Pips(POSITIONS, 26)
        self.progress = Label(role="muted", wrap=True, centre=True)
        self.streak = Label(role="accent", wrap=True, centre=True)
        self.today = Button(tr("Play today's"), lambda: daily.open(daily.today), "quiet")
        self.month = Month()
        self._views = stack(self.practice, self.result)
        day = (Label(tr("Daily"), "title", centre=True), self.date, self.pips, self.progress)
        inside = column(
            *day,
            self.today,
            self.message,
            STRETCH,
            self.streak,
            self.month,
            spacing=4,
            margin=(10, 8, 10, 8),
        )
        self.setLayout(row(self._views, sized(panel(inside, "card"), SIDE_WIDTH), spacing=12))
        self.practice.went_on.connect(self._go_on)
        self.month.chosen.connect(self._open)
        daily.changed.connect(self._refresh)
        self.result.missed.clicked.connect(daily.explain_misses)
        daily.explained.connect(self.result.show_answers)
        daily.failed.connect(self.complain)
        parts.players.switched.connect(self._visit_if_in_view)
        parts.daily_mark.date_changed.connect(self._visit_if_in_view)

    def enter(self, subject: object) -> None:
        self.state.visit()

    def take_focus(self) -> None:
        if self.state.over:
            self.result.setFocus()
        else:
            super().take_focus()

    def _visit_if_in_view(self) -> None:
        if self.isVisible():
            self.state.visit()

    def _open(self, wanted: date) -> None:
        if wanted != self.state.day.date:
            self.state.open(wanted)

    def _go_on(self) -> None:
        self.state.go_on()
        if self.state.over:
            self.parts.sound.play(Effect.MATCH_WON if all(self.state.day.results) else Effect.STAR)
            self.go(Place.DAILY)  # the navigation looks again at what is waiting

    def _refresh(self) -> None:
        state, day = self.state, self.state.day
        days, streaks, today = state.days(), state.streaks(), state.today
        self.message.hide()
        self.date.setText(wording.day_name(day.date))
        self.pips.show_results(day.results, wording.marks(day), state.number)
        terms = tr("One attempt at each.") if day.on_time else tr("Too late for the streak.")
        if day.on_time and day.date == today - timedelta(days=1):
            terms = tr("These are yesterday's.")
        today_waits = today not in days or not days[today].finished
        self.today.setVisible(today_waits and day.date != today and not state.over)
        place = tr("Position {n} of {total}.", n=state.number + 1, total=POSITIONS)
        self.progress.setText(f"{place}\n{terms}")
        self.streak.setText(wording.streak_line(streaks[0]))
        for part in (self.pips, self.progress, self.streak):
            part.setVisible(not state.over)
        self.month.show_days(days, today, day.date)
        self.practice.onward.setText(tr("See the result") if day.finished else tr("Next position"))
        view = self.result if state.over else self.practice
        turned = view is not self._views.currentWidget()
        self._views.setCurrentWidget(view)
        if state.over:
            self.result.show_day(day, streaks, state.streak_that_day(), today_waits)
        if turned and self.isVisible():
            self.take_focus()
