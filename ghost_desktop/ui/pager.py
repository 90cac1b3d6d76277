"""Shows one page at a time, and builds each when it is first opened."""

from pkgutil import resolve_name

from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import announce, column
from ghost_desktop.ui.widgets.page import Page

PAGES = {
    Place.ABOUT: "about:AboutPage",
    Place.DAILY: "daily.page:DailyPage",
    Place.EXPLORER: "explorer.page:ExplorerPage",
    Place.GUIDE: "guide:GuidePage",
    Place.HELP: "help:HelpPage",
    Place.LADDER: "ladder.page:LadderPage",
    Place.LESSONS: "lessons.page:LessonsPage",
    Place.NEW_GAME: "new_game.page:NewGamePage",
    Place.NIGHT: "night.page:NightPage",
    Place.PLAY: "play.page:PlayPage",
    Place.PLAYERS: "players:PlayersPage",
    Place.PROGRESS: "progress.page:ProgressPage",
    Place.REVIEW: "review.page:ReviewPage",
    Place.SETTINGS: "settings:SettingsPage",
    Place.SUMMARY: "summary.page:SummaryPage",
    Place.TRAIN: "train.page:TrainPage",
    Place.WORDS: "words.page:WordsPage",
}
"""Where each page's class is in `ui.pages`. Importing them all would slow the start."""


class Pager(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        self._layout = column()
        self.setLayout(self._layout)
        self._pages: dict[Place, Page] = {}
        self.page = self._page_at(Place.PLAY)
        self.page.show()
        parts.navigator.went.connect(self._turn)

    def _page_at(self, place: Place) -> Page:
        if place not in self._pages:
            build = resolve_name(f"ghost_desktop.ui.pages.{PAGES[place]}")
            self._pages[place] = page = build(self._parts)
            page.hide()
            self._layout.addWidget(page)
        return self._pages[place]

    def _turn(self, subject: object) -> None:
        before, window = self.page, self.window()
        self.page = page = self._page_at(self._parts.navigator.place)
        if page is not before:
            window.setFocus()  # or hiding a page would hand the focus down its every control
            before.hide()
            before.leave()
            page.show()
            announce(window, page.accessibleName())
        page.enter(subject)
        focus = window.focusWidget()
        if page is self.page and (focus is None or not page.isAncestorOf(focus)):
            page.take_focus()
