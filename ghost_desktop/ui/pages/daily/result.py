"""The card on which a day ends."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from ghost_desktop.engine.opponent.remarks import Mood
from ghost_desktop.messages import tr, trn
from ghost_desktop.storage.daily_log import POSITIONS, Day
from ghost_desktop.ui.pages.daily import wording
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Card, Label, announce, centred, column
from ghost_desktop.ui.widgets.ghost_face import GhostFace
from ghost_desktop.ui.widgets.page import scrolling
from ghost_desktop.ui.widgets.pips import Pips


class ResultCard(Card):
    def __init__(self, play_today: Callable[[], object], train: Callable[[], object]) -> None:
        super().__init__()
        self._shared = ""
        self.face = GhostFace(130)
        self.headline = Label(role="title", wrap=True, centre=True)
        self.pips = Pips(POSITIONS, 40)
        self.streak = Label(role="strong", wrap=True, centre=True)
        self.note = Label(role="muted", wrap=True, centre=True)
        self.copy = Button(tr("Copy result"), self._copy, "primary")
        self.today = Button(tr("Play today's"), play_today)
        buttons = centred(self.copy, self.today, Button(tr("Keep training"), train))
        self.missed = Button(tr("What did I miss?"), role="quiet")
        self.answers = Label(wrap=True, centre=True)
        parts = (self.face, self.headline, self.pips, self.streak, self.note, buttons)
        misses = (centred(self.missed), self.answers)
        inside = column(STRETCH, *parts, *misses, STRETCH, spacing=12)
        self.setLayout(column(scrolling(inside), margin=14))
        self.setFocusProxy(self.copy)

    def show_day(
        self, day: Day, streaks: tuple[int, int], streak_then: int, today_waits: bool
    ) -> None:
        streak, longest = streaks
        self._shared = wording.shared(day, streak_then)
        self.face.show_mood(Mood.GLOATING if day.results.count(False) > 2 else Mood.CALM)
        self.headline.setText(f"{wording.score(day)}. {wording.praise(day)}")
        self.pips.show_results(day.results, wording.marks(day))
        self.pips.setVisible(bool(day.results))
        best = trn("Longest: {count} day", "Longest: {count} days", longest)
        self.streak.setText(wording.streak_line(streak) + f"  ·  {best}" * (longest > streak))
        notes = [
            tr("Today's five are waiting.") if today_waits else tr("Five new ones come tomorrow.")
        ]
        if not day.on_time:
            notes.insert(0, tr("A day that is played late does not count for the streak."))
        self.note.say(" ".join(notes), "muted")
        self.today.setVisible(today_waits)
        self.missed.setVisible(not all(day.results))
        self.answers.hide()
        self.face.show()
        announce(self, f"{self.headline.text()} {self.streak.text()}. {self.note.text()}")

    def show_answers(self, answers: str) -> None:
        self.face.hide()  # five answers need its room in the smallest window
        self.answers.setText(answers)
        self.answers.show()
        announce(self, answers)

    def _copy(self) -> None:
        clipboard = QGuiApplication.clipboard()
        clipboard.setText(self._shared)
        if clipboard.text() == self._shared:
            self.note.say(tr("Copied. It gives no answer away."), "good")
        else:
            self.note.say(tr("Another program is using the clipboard. Try again."), "bad")
        announce(self, self.note.text())
