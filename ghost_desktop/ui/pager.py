"""Shows one page at a time, and builds each when it is first opened."""

from pkgutil import resolve_name

from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import announce, column
from ghost_desktop.ui.widgets.page import Page
from ghost_desktop.ui.widgets.page_frame import PageFrame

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
        self._frames: dict[Place, PageFrame] = {}
        self._frame = self._frame_at(Place.PLAY)
        self._frame.show()
        parts.navigator.went.connect(self._turn)

    @property
    def page(self) -> Page:
        return self._frame.page

    def _frame_at(self, place: Place) -> PageFrame:
        if place not in self._frames:
            build = resolve_name(f"ghost_desktop.ui.pages.{PAGES[place]}")
            self._frames[place] = frame = PageFrame(build(self._parts))
            frame.hide()
            self._layout.addWidget(frame)
        return self._frames[place]

    def _turn(self, subject: object) -> None:
        before, window = self._frame, self.window()
        self._frame = self._frame_at(self._parts.navigator.place)
        page = self.page
        if self._frame is not before:
            window.setFocus()  # or hiding a page would hand the focus down its every control
            before.hide()
            before.page.leave()
            self._frame.show()
            announce(window, page.accessibleName())
        page.enter(subject)
        focus = window.focusWidget()
        if page is self.page and (focus is None or not page.isAncestorOf(focus)):
            page.take_focus()
        if self._frame is not before:
            self._frame.open_at_top()
