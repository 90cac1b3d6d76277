"""Stepping through a round, with the coach's verdict on each move."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QStackedWidget, QWidget

from ghost_desktop.engine.coach.results import Mark, Step
from ghost_desktop.errors import GhostError
from ghost_desktop.game.narration import move_sentence, outcome_sentence
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.alphabet import capital
from ghost_desktop.progress import Progress
from ghost_desktop.ui.dialogs.screen import Screen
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
from ghost_desktop.ui.widgets.board import Board, Sign
from ghost_desktop.ui.widgets.practice import Practice

if TYPE_CHECKING:
    from ghost_desktop.game.referee import Referee

SIGNS = {
    Mark.BEST: Sign("✓", "best", "good"),
    Mark.BLUNDER: Sign("✗", "blunder", "bad"),
    Mark.BLUFF: Sign("?", "bluff", "accent"),
    Mark.MISSED_CHALLENGE: Sign("!", "missed challenge", "bad"),
    Mark.NEUTRAL: Sign("–", "already lost", "muted"),
}


class _Reviewed(NamedTuple):
    referee: Referee
    steps: tuple[Step, ...]
    meanings: dict[str, str]


class ReviewScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller, round_: Round) -> None:
        super().__init__(parent, controller, "Review")
        self._round = round_
        self._reviewed: _Reviewed | None = None
        self.board = Board()
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.moves = QListWidget()
        self.moves.setAccessibleName("Moves")
        self.moves.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves.addItems([move_sentence(round_, turn) for turn in range(len(round_.moves))])
        self.verdict = Label(role="strong", wrap=True)
        self.comment = Label(wrap=True)
        self.meaning = Label(role="muted", wrap=True)
        self.again = Button("Try again", self._try_again, "primary")
        self.back = Button("Back to the review", self._back)
        self._busy = Busy()
        self.practice = Practice(self, "Back to the review", self._back)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._review_page())
        self._pages.addWidget(self.practice)
        self.lay_out(self._pages, size=(900, 640), buttons=[self.back])
        self.message.say(rules_line(round_.setup.rules, round_.setup.words.name), "small")
        self.board.show_tiles(round_.tiles())
        self.board.name_fragment(round_.fragment)
        self.board.tile_chosen.connect(self.moves.setCurrentRow)
        self.moves.currentRowChanged.connect(self._show_step)
        self.practice.solved.connect(self.back.hide)
        for key, by in (("Left", -1), ("Right", 1)):
            arrow = QShortcut(QKeySequence(key), self.moves, partial(self._step, by))
            arrow.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._busy.cancel.clicked.connect(self.reject)
        self.moves.setCurrentRow(0)
        self._back()
        self._busy.show()
        self.lane().run(self._review, self._show_review, self._no_review, self._busy.show_share)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._reviewed.steps if self._reviewed else ()

    def _review_page(self) -> QWidget:
        round_ = self._round
        ending = outcome_sentence(round_) if round_.outcome else "This round was left unfinished."
        steppers = [
            Button("Previous", lambda: self._step(-1)),
            Button("Next", lambda: self._step(1)),
        ]
        for button in steppers:
            button.counts_double_clicks = True
        controls = row(*steppers, STRETCH, self.again)
        card = column(
            self.verdict, self.comment, self.meaning, self._busy, STRETCH, controls, margin=16
        )
        lower = row(self.moves, panel(card, "card"), spacing=14)
        lower.setStretch(0, 4)
        lower.setStretch(1, 5)
        page = column(Label(ending, "strong", wrap=True, centre=True), self.board, lower)
        page.setStretch(1, 4)
        page.setStretch(2, 6)
        return panel(page)

    def _review(self, progress: Progress) -> _Reviewed:
        from ghost_desktop.engine.coach.review import review

        round_, backstage = self._round, self.controller.backstage
        words = round_.setup.words
        referee = backstage.referee(words, round_.setup.rules, progress)
        steps = review(backstage.analysis(referee, len(round_.order)), round_)
        named = {step.word for step in steps if step.word}
        return _Reviewed(referee, steps, {w: backstage.meaning(w, words.identity) for w in named})

    def _show_review(self, reviewed: _Reviewed) -> None:
        self._reviewed, round_ = reviewed, self._round
        self._busy.hide()
        for step in reviewed.steps:
            sign = SIGNS[step.mark]
            item = self.moves.item(step.turn)
            item.setText(f"{sign.symbol} {sign.word.capitalize()}: {item.text()}")
        thrown = [
            step.turn
            for step in reviewed.steps
            if step.threw_win and round_.setup.seats[round_.seat_at(step.turn)].is_person
        ]
        self.moves.setCurrentRow(thrown[-1] if thrown else 0)
        self._show_step()

    def _no_review(self, error: GhostError) -> None:
        self._busy.hide()
        self.comment.setText(f"{error} The moves are here, but they cannot be judged.")

    def _step(self, by: int) -> None:
        self.moves.setCurrentRow(max(0, min(self.moves.count() - 1, self.moves.currentRow() + by)))

    def _show_step(self) -> None:
        turn = self.moves.currentRow()
        self.board.annotate({step.turn: SIGNS[step.mark] for step in self.steps}, turn)
        after = capital(self._round.fragment_before(turn + 1))
        self.verdict.setText(after)
        self.again.setVisible(bool(self.steps) and self.steps[turn].threw_win)
        if self._reviewed is not None:
            step = self.steps[turn]
            thrown = ", which threw away a win" if step.threw_win else ""
            self.verdict.setText(f"{after}{': ' if after else ''}{SIGNS[step.mark].word}{thrown}")
            self.comment.setText(step.comment)
            meanings = self._reviewed.meanings
            self.meaning.setText(f"{step.word}: {meanings[step.word]}" if step.word else "")
            announce(self.comment, f"{step.comment} {self.meaning.text()}")

    def _try_again(self) -> None:
        assert self._reviewed is not None
        self._pages.setCurrentWidget(self.practice)
        self.back.show()
        self.practice.begin(self._round.before(self.moves.currentRow()), self._reviewed.referee)

    def _back(self) -> None:
        self.practice.stop()
        self._pages.setCurrentIndex(0)
        self.back.hide()
        self.again.setVisible(bool(self.steps))
        self.moves.setFocus()
