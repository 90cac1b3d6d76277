"""The Progress page. A section is refreshed when it comes into view, if anything has changed."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.progress.overview import OverviewSection
from ghost_desktop.ui.pages.progress.rates import RatesSection
from ghost_desktop.ui.pages.progress.shelf import ShelfSection
from ghost_desktop.ui.pages.progress.tables import HistorySection, WordsSection
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.progress import PlayerProgress
from ghost_desktop.ui.widgets.basics import Button
from ghost_desktop.ui.widgets.page import Page

_Section = OverviewSection | RatesSection | HistorySection | WordsSection | ShelfSection


class ProgressPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Progress"))
        self._progress = progress = PlayerProgress(parts)
        self.overview = OverviewSection(progress, parts.navigator)
        self.rates = RatesSection(progress)
        self.history = HistorySection(progress, self)
        self.words = WordsSection(progress)
        titles: dict[_Section, str] = {
            self.overview: tr("Overview"),
            self.rates: tr("Statistics"),
            self.history: tr("History"),
            self.words: tr("Words met"),
            ShelfSection(progress, parts.navigator): tr("Shelf"),
        }
        self._buttons = {each: Button(titles[each], partial(self._choose, each)) for each in titles}
        self._shown: _Section = self.overview
        self._revisions: dict[_Section, int] = {}
        self._stack = QStackedWidget()
        self.lay_out(self._stack, beside_title=self._buttons.values(), grow=self._stack)
        parts.players.switched.connect(self.history.clear)
        parts.players.changed.connect(self._refresh)

    def enter(self, subject: object) -> None:
        self._show(self._shown)

    def take_focus(self) -> None:
        rounds = self.history.rounds
        (rounds if rounds.isVisible() else self._buttons[self._shown]).setFocus()

    def _refresh(self) -> None:
        if self.isVisible():
            self._show(self._shown)

    def _choose(self, section: _Section) -> None:
        self._buttons[section].setFocus()
        self._show(section)

    def _show(self, section: _Section) -> None:
        self._shown = section
        if self._stack.indexOf(section) < 0:
            self._stack.addWidget(section)
        if self._revisions.get(section) != self._progress.revision:
            self._revisions[section] = self._progress.revision
            section.refresh()
        self._stack.setCurrentWidget(section)
        for each, button in self._buttons.items():
            button.show_chosen(each is section)
        self.message.hide()
