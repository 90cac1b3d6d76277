"""A front with a card for each way to train, and behind it the three drills."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.ui.pages.train.drills import (
    BlundersView,
    DrillView,
    PuzzlesView,
    SurvivalView,
    when_blunders_return,
)
from ghost_desktop.ui.pages.train.hub import HubCard
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.players import Players
from ghost_desktop.ui.state.training import Blunders, RatedPuzzles, Survival
from ghost_desktop.ui.style.sound import Sound
from ghost_desktop.ui.widgets.basics import Label, column, panel
from ghost_desktop.ui.widgets.page import Page

_CARDS = (
    ("Lessons", "Learn how to find a win, one idea at a time.", "ABC"),
    ("Puzzles", "Find the win, or call the bluff, at your own level.", "WIN"),
    ("Survival", "Ever harder puzzles, until your third miss.", "RUN"),
    ("My blunders", "Wins that you missed come back after a day, a week and a month.", "OOH"),
    ("Explorer", "Spell any fragment, and see where each letter leads.", "WHY"),
)


class TrainPage(Page):
    def __init__(
        self,
        puzzles: RatedPuzzles,
        survival: Survival,
        blunders: Blunders,
        lessons_done: Callable[[], set[str]],
        exploring_assists: Callable[[], bool],
        players: Players,
        navigator: Navigator,
        sound: Sound,
    ) -> None:
        super().__init__("Train")
        self._puzzles, self._survival, self._blunders = puzzles, survival, blunders
        self._lessons_done, self._exploring_assists = lessons_done, exploring_assists
        self._in_view = False
        self._built: dict[Callable[[], DrillView], DrillView] = {}
        self.view: DrillView | None = None
        """The drill in view, or None for the front."""
        actions = (
            partial(navigator.go, Place.LESSONS),
            partial(self._open, partial(PuzzlesView, puzzles, sound, self._show_front)),
            partial(self._open, partial(SurvivalView, survival, sound, self._show_front)),
            partial(self._open, partial(BlundersView, blunders, sound, self._show_front)),
            partial(navigator.go, Place.EXPLORER),
        )
        self.cards = [HubCard(*card, n, actions[n]) for n, card in enumerate(_CARDS)]
        front = column(Label("Train", "title"), *self.cards, spacing=8)
        for card in self.cards:
            front.setStretchFactor(card, 1)
        self._front = panel(front)
        self._views = QStackedWidget()
        self._views.addWidget(self._front)
        self.setLayout(column(self._views))
        blunders.changed.connect(self._describe)
        players.switched.connect(self._follow_player)

    def enter(self, subject: object) -> None:
        """Asking for Train while it is in view leads back to its front."""
        again, self._in_view = self._in_view, True
        if self.view is None or again:
            self._show_front()
        else:
            self.view.drill.visit()

    def leave(self) -> None:
        self._in_view = False

    def take_focus(self) -> None:
        if self.view is None:
            self.cards[0].button.setFocus()
        else:
            self.view.take_focus()

    def take_key(self, event: QKeyEvent) -> None:
        if self.view is not None:
            self.view.practice.area.keyPressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.view is not None and event.key() == Qt.Key.Key_Escape:
            self._show_front()
        else:
            event.ignore()

    def take_hint(self) -> None:
        if self.view is not None:
            self.view.drill.practice.take_hint()

    def _open(self, build: Callable[[], DrillView]) -> None:
        if build not in self._built:
            self._built[build] = build()
            self._views.addWidget(self._built[build])
        self.view = self._built[build]
        self._views.setCurrentWidget(self.view)
        self.view.drill.visit()
        self.take_focus()

    def _show_front(self) -> None:
        self.view = None
        self._views.setCurrentWidget(self._front)
        self._blunders.count()
        self._describe()
        self.take_focus()

    def _follow_player(self) -> None:
        for drill in (self._puzzles, self._survival, self._blunders):
            drill.forget()
        if self._in_view:
            self._in_view = False
            self.enter(None)

    def _describe(self) -> None:
        due, best = self._blunders.due, self._survival.best()
        done = len(self._lessons_done() & set(Theme))
        waiting = "Counting…" if due is None else f"{len(due) or 'None'} waiting"
        if due == [] and (days := self._blunders.next_in()) is not None:
            waiting += f". {when_blunders_return(days)}"
        warning = "Opening it marks your round in play as assisted"
        statuses = (
            f"{done} of {len(Theme)} done",
            f"Rating {self._puzzles.rating()}, {self._puzzles.solved()} solved",
            f"Best score {best}" if best else "No score yet",
            waiting,
            warning if self._exploring_assists() else "Every verdict, laid open",
        )
        for card, status in zip(self.cards, statuses, strict=True):
            card.show_status(status)
