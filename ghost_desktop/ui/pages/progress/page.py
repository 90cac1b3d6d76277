"""Four sections. Each is counted when it comes into view, and only if something has changed."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from ghost_desktop.ui.pages.progress.overview import OverviewSection
from ghost_desktop.ui.pages.progress.rates import RatesSection
from ghost_desktop.ui.pages.progress.tables import HistorySection, WordsSection
from ghost_desktop.ui.state.navigator import Navigator
from ghost_desktop.ui.state.players import Players
from ghost_desktop.ui.state.progress import PlayerProgress
from ghost_desktop.ui.widgets.basics import Button
from ghost_desktop.ui.widgets.page import Page

_Section = OverviewSection | RatesSection | HistorySection | WordsSection


class ProgressPage(Page):
    def __init__(self, progress: PlayerProgress, players: Players, navigator: Navigator) -> None:
        super().__init__("Progress")
        self._progress = progress
        self.overview = OverviewSection(progress, navigator)
        self.rates = RatesSection(progress)
        self.history = HistorySection(progress)
        self.words = WordsSection(progress)
        self._sections: dict[str, _Section] = {
            "Overview": self.overview,
            "Statistics": self.rates,
            "History": self.history,
            "Words met": self.words,
        }
        self._buttons = {name: Button(name, partial(self._choose, name)) for name in self._sections}
        self._shown = "Overview"
        self._counted: dict[str, int] = {}
        self._stack = QStackedWidget()
        layout = self.lay_out(self._stack, beside_title=self._buttons.values())
        layout.setStretchFactor(self._stack, 1)
        self.history.told.connect(self._report)
        players.changed.connect(self._refresh)

    def enter(self, subject: object) -> None:
        self._show(self._shown)

    def take_focus(self) -> None:
        rounds = self.history.rounds
        (rounds if rounds.isVisible() else self._buttons[self._shown]).setFocus()

    def _refresh(self) -> None:
        if self.isVisible():
            self._show(self._shown)

    def _choose(self, name: str) -> None:
        self._buttons[name].setFocus()
        self._show(name)

    def _show(self, name: str) -> None:
        self._shown, section = name, self._sections[name]
        if self._counted.get(name) != self._progress.revision:
            self._counted[name] = self._progress.revision
            section.refresh()
        if self._stack.indexOf(section) < 0:
            self._stack.addWidget(section)
        self._stack.setCurrentWidget(section)
        for each, button in self._buttons.items():
            button.show_chosen(each == name)
        self.message.hide()

    def _report(self, news: str, role: str) -> None:
        self.message.show()
        self.tell(news, role)
