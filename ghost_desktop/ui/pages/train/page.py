"""The daily puzzle, graded puzzles, and the player's own blunders."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QStackedWidget, QWidget

from ghost_desktop.engine.coach.results import Grade
from ghost_desktop.errors import GhostError
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.progress import Progress
from ghost_desktop.storage.puzzle_log import PuzzleLog, position_key
from ghost_desktop.ui.dialogs.screen import Screen, variant_choice
from ghost_desktop.ui.jobs.engine import ListGone
from ghost_desktop.ui.state.list_names import rules_line
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import (
    STRETCH,
    Busy,
    Button,
    Label,
    announce,
    column,
    panel,
    row,
)
from ghost_desktop.ui.widgets.ghost_face import GhostFace
from ghost_desktop.ui.widgets.practice import Practice

if TYPE_CHECKING:
    from ghost_desktop.game.referee import Referee

DAILY, BLUNDERS = "daily", "blunders"
_KINDS = (DAILY, *(grade.value for grade in Grade), BLUNDERS)
_BLUNDERS_AT_ONCE = 200
_FRESH_TRIES = 8


class _Posed(NamedTuple):
    position: Round
    referee: Referee


def today() -> datetime.date:
    return datetime.date.today()


class PuzzleScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "Puzzles")
        self._log = PuzzleLog(controller.store.database)
        self._finding = self.lane()
        self._kind, self._day = DAILY, today()
        self._position: Round | None = None
        self._seen: set[str] = set()
        self._unsolvable: list[Round] = []
        self.kinds = {kind: Button("", partial(self.choose, kind)) for kind in _KINDS}
        self.variant = variant_choice(controller.match.planned.rules.variant)
        self.practice = Practice(self, "Next puzzle", self._next)
        self.skip = Button("Skip", self._next)
        self.discard = Button("Discard", self._discard)
        self.notice = Label(role="strong", wrap=True, centre=True)
        self._busy = Busy()
        self._pages = QStackedWidget()
        self._pages.addWidget(
            panel(column(STRETCH, GhostFace(150), self.notice, self._busy, STRETCH))
        )
        self._pages.addWidget(self.practice)
        choices = row(*self.kinds.values(), self.variant, spacing=6)
        self.lay_out(
            self._pages, size=(980, 650), beside_title=[choices], buttons=[self.discard, self.skip]
        )
        self.variant.activated.connect(self._pose)
        self.practice.solved.connect(self._record)
        self._busy.cancel.clicked.connect(partial(self._show_notice, "Cancelled."))
        self.choose(DAILY)

    def choose(self, kind: str) -> None:
        self._kind = kind
        for each, button in self.kinds.items():
            button.setCheckable(True)
            button.setChecked(each == kind)
        self._pose()

    def _next(self) -> None:
        self.choose(Grade.EASY.value if self._kind == DAILY else self._kind)

    def _discard(self) -> None:
        assert self._position is not None
        self._log.settle_blunder(self._position)
        self._pose()

    def _pose(self) -> None:
        variant = Variant(self.variant.currentData())
        planned = self.controller.match.planned
        work: Callable[[Progress], _Posed]
        if self._kind == BLUNDERS:
            waiting = self._log.blunders(_BLUNDERS_AT_ONCE)
            if all(position_key(position) in self._seen for position in waiting):
                self._seen -= set(map(position_key, waiting))
            waiting.sort(key=lambda position: position_key(position) in self._seen)
            work = partial(self._first_blunder, waiting)
        elif self._kind == DAILY:
            self._day = today()  # and it stays this day's puzzle, however long it takes
            work = partial(self._daily, Rules(variant), self._day)
        else:
            words = replace(planned.words, added=(), blocked=())
            rules = Rules(variant, planned.rules.min_length)
            done = self._seen | self._log.solved(self._kind)
            work = partial(self._graded, words, rules, Grade(self._kind), done)
        self._show_notice("Finding a puzzle…")
        self.variant.setEnabled(self._kind != BLUNDERS)
        self._finding.run(work, self._begin, self._show_notice, self._busy.show_share)

    def _daily(self, rules: Rules, day: datetime.date, progress: Progress) -> _Posed:
        from ghost_desktop.engine.coach.puzzles import daily_puzzle, puzzle_round

        backstage = self.controller.backstage
        referee = backstage.referee(Words(EVERYDAY), rules, progress)
        puzzle = daily_puzzle(backstage.analysis(referee), day, progress)
        return _Posed(puzzle_round(referee, puzzle.fragment), referee)

    def _graded(
        self, words: Words, rules: Rules, grade: Grade, done: set[str], progress: Progress
    ) -> _Posed:
        from ghost_desktop.engine.coach.puzzles import make_puzzle, puzzle_round

        backstage = self.controller.backstage
        referee = backstage.referee(words, rules, progress)
        for _ in range(_FRESH_TRIES):
            puzzle = make_puzzle(backstage.analysis(referee), grade, self.controller.rng, progress)
            position = puzzle_round(referee, puzzle.fragment)
            if position_key(position) not in done:
                break
        return _Posed(position, referee)

    def _first_blunder(self, waiting: list[Round], progress: Progress) -> _Posed:
        from ghost_desktop.engine.coach.hints import hint
        from ghost_desktop.engine.coach.practice import judge

        backstage = self.controller.backstage
        for position in waiting:
            try:
                referee = backstage.referee(position.setup.words, position.setup.rules, progress)
            except ListGone:
                continue
            analysis = backstage.analysis(referee, len(position.order))
            if referee.ends_round(position.fragment):
                won = False
            else:
                won = judge(analysis, position, hint(analysis, position).move).wins
            if won:
                return _Posed(position, referee)
            self._unsolvable.append(position)  # the win needed the player's own word lists
        raise GhostError("No blunders are waiting. A win that you throw away will come back here.")

    def _begin(self, posed: _Posed) -> None:
        self._position, setup = posed.position, posed.position.setup
        self._seen.add(position_key(posed.position))
        self._busy.hide()
        self._pages.setCurrentWidget(self.practice)
        self.practice.begin(*posed)
        self.discard.setVisible(self._kind == BLUNDERS)
        self.skip.setVisible(self._kind != DAILY)
        self._show_counts()
        rules = rules_line(setup.rules, setup.words.name)
        self.message.setText(f"{self.message.text()}  ·  {rules}")

    def _show_notice(self, notice: GhostError | str, _checked: bool = False) -> None:
        self._finding.cancel()
        self.practice.stop()
        self._busy.hide()
        self.skip.hide()
        self.discard.hide()
        self._pages.setCurrentIndex(0)
        self.notice.setText(str(notice))
        announce(self.notice, str(notice))
        self._show_counts()

    def _daily_key(self) -> str:
        return f"{self._day.isoformat()} {self.variant.currentData()}"

    def _record(self, unaided: bool) -> None:
        assert self._position is not None
        if not unaided:
            return
        if self._kind == BLUNDERS:
            self._log.settle_blunder(self._position)
        else:
            key = self._daily_key() if self._kind == DAILY else position_key(self._position)
            self._log.mark_solved(self._kind, key)
        self._show_counts()

    def _show_counts(self) -> None:
        while self._unsolvable:
            self._log.settle_blunder(self._unsolvable.pop())
        done_today, waiting = self._daily_key() in self._log.solved(DAILY), self._log.waiting()
        names = {DAILY: "Daily ✓" if done_today else "Daily", BLUNDERS: f"My blunders ({waiting})"}
        for kind, button in self.kinds.items():
            button.setText(names.get(kind, kind.capitalize()))
        lines = {
            DAILY: f"The puzzle for {self._day.isoformat()}{', solved' if done_today else ''}",
            BLUNDERS: f"{waiting} waiting",
        }
        line = lines.get(self._kind) or f"{len(self._log.solved(self._kind))} solved"
        self.message.say(line, "small")
