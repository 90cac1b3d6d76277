"""A front with a card for each way to train, and behind it the two drills."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.messages import mark, tr, trn
from ghost_desktop.ui.pages.train.drills import (
    BlundersView,
    DrillView,
    PuzzlesView,
    when_blunders_return,
)
from ghost_desktop.ui.pages.train.hub import HubCard
from ghost_desktop.ui.state.lessons import lessons_done
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.training import Blunders, RatedPuzzles
from ghost_desktop.ui.widgets.basics import Label, column, panel
from ghost_desktop.ui.widgets.page import Page, stack

_CARDS = (
    (mark("Lessons"), mark("Learn how to find a win, one idea at a time."), mark("ABC")),
    (mark("Puzzles"), mark("Find the win, or call the bluff, at your own level."), mark("WIN")),
    (
        mark("My blunders"),
        mark("Wins that you missed come back after a day, a week and a month."),
        mark("OOH"),
    ),
    (mark("Explorer"), mark("Spell any fragment, and see where each letter leads."), mark("WHY")),
)


class TrainPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Train"))
        self._drills = RatedPuzzles(parts), Blunders(parts)
        puzzles, self._blunders = self._drills
        self._in_view = False
        self._built: dict[Callable[[], DrillView], DrillView] = {}
        self.view: DrillView | None = None
        """The drill in view, or None for the front."""
        actions = (
            partial(self.go, Place.LESSONS),
            partial(self._open, partial(PuzzlesView, puzzles, self._show_front)),
            partial(self._open, partial(BlundersView, self._blunders, self._show_front)),
            partial(self.go, Place.EXPLORER),
        )
        self.cards = [
            HubCard(tr(name), tr(blurb), tr(tiles), n, actions[n])
            for n, (name, blurb, tiles) in enumerate(_CARDS)
        ]
        front = column(
            Label(tr("Train"), "title"), *self.cards, spacing=8, grow=dict.fromkeys(self.cards, 1)
        )
        self._front = panel(front)
        self._views = stack(self._front)
        self.setLayout(column(self._views))
        self._blunders.changed.connect(self._describe)
        parts.players.switched.connect(self._follow_player)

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.view is not None and event.key() == Qt.Key.Key_Escape:
            self._show_front()
        else:
            event.ignore()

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
        for drill in self._drills:
            drill.forget()
        if self._in_view:
            self._in_view = False
            self.enter(None)

    def _describe(self) -> None:
        puzzles, blunders = self._drills
        due = blunders.due
        if due is None:
            waiting = tr("Counting…")
        elif due:
            waiting = trn("{count} waiting", "{count} waiting", len(due))
        elif (days := blunders.next_in()) is None:
            waiting = tr("None waiting")
        else:
            waiting = f"{tr('None waiting')}. {when_blunders_return(days)}"
        statuses = (
            tr("{done} of {total} done", done=len(lessons_done(self.parts)), total=len(Theme)),
            trn(
                "Rating {rating}, {count} solved",
                "Rating {rating}, {count} solved",
                puzzles.solved(),
                rating=puzzles.rating(),
            ),
            waiting,
            tr("Every verdict, laid open"),
        )
        for card, status in zip(self.cards, statuses, strict=True):
            card.show_status(status)
