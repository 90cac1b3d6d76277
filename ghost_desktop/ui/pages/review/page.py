"""Stepping through a round from the moment that decided it. It asks before it tells."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.narration import move_sentence, outcome_sentence
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import BOARD_COUNTS, Position
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.review.card import StepCard, sign_of
from ghost_desktop.ui.state.explorer import one_board
from ghost_desktop.ui.state.list_names import rules_line
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.practice import Practice
from ghost_desktop.ui.state.review import Reviewing
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import Busy, Button, Label, announce, column, panel, row
from ghost_desktop.ui.widgets.board import Sign
from ghost_desktop.ui.widgets.boards import Boards
from ghost_desktop.ui.widgets.lines import Lines
from ghost_desktop.ui.widgets.page import Page, stack
from ghost_desktop.ui.widgets.practice import PracticeView

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_NO_SIGN = Sign("", "", "muted")
"""It keeps the room under the tiles, so that they stay put."""


class ReviewPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Review"))
        state = Reviewing(parts)
        practice = PracticeView(Practice(parts, Place.REVIEW), tr("Back to the review"))
        self.state, self.practice = state, practice
        self._spoken = ""
        self.rules = sized(Label(role="small", wrap=True), 500)
        self.rules.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.headline = Label(role="strong", wrap=True, centre=True)
        self.count = Label(wrap=True, centre=True)
        self.note = Label(role="note", wrap=True, centre=True)
        self.busy = Busy()
        self.board = Boards()
        self.moves = Lines(tr("Moves"))
        self.card = StepCard()
        self.previous = Button(tr("Previous"), lambda: state.pick(state.turn - 1))
        self.next = Button(tr("Next"), lambda: state.pick(state.turn + 1))
        self.previous.counts_double_clicks = self.next.counts_double_clicks = True
        self.explore = [Button("", partial(self._explore, n - 1)) for n in BOARD_COUNTS]
        self.last_word = Label(role="muted", wrap=True)
        self.last_word.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.block = Button(tr("Block this word"), self._toggle_block, "quiet")
        self._views = stack(self._overview(), practice)
        self.lay_out(self._views, beside_title=[self.rules, Button(tr("Back"), self._back)])
        self.message.hide()
        self.card.again.clicked.connect(self._try_again)
        self.card.reveal.clicked.connect(state.reveal)
        self.card.lesson.clicked.connect(self._open_lesson)
        self.board.tile_chosen.connect(state.pick)
        self.moves.currentRowChanged.connect(state.pick)
        self.busy.follow(state)
        practice.went_on.connect(self._stop_trying)
        practice.state.ended.connect(state.reveal)
        state.changed.connect(self._refresh)
        self._refresh()

    @property
    def trying(self) -> bool:
        return self._views.currentWidget() is self.practice

    def enter(self, subject: object) -> None:
        if isinstance(subject, Round):
            if subject != self.state.round:
                self._stop_trying()
            self.state.open(subject)

    def take_focus(self) -> None:
        if self.trying:
            self.practice.area.take_focus()
        else:
            (self.moves if self.card.again.isHidden() else self.card.again).setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        if self.trying:
            self.practice.area.keyPressEvent(event)
        else:
            self.state.pick(self.state.turn + _STEPS.get(Qt.Key(event.key()), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.trying and event.key() == Qt.Key.Key_Escape:
            self._stop_trying()
        else:
            event.ignore()

    def _overview(self) -> QWidget:
        lower = row(self.moves, self.card, grow={self.moves: 1, self.card: 2})
        buttons = row(
            self.previous,
            self.next,
            *self.explore,
            self.last_word,
            self.block,
            spacing=6,
            grow=self.last_word,
        )
        lead = column(self.headline, self.count, self.note, self.busy, spacing=0)
        layout = column(lead, self.board, lower, buttons, spacing=6, grow={self.board: 3, lower: 5})
        return panel(layout)

    def _refresh(self) -> None:
        state, round_ = self.state, self.state.round
        had_focus = self.window().focusWidget()
        self.note.setText(state.note)
        self.note.setVisible(bool(state.note))
        for widget in (self.board, self.moves, self.card, self.previous, self.next):
            widget.setVisible(round_ is not None and bool(round_.moves))
        self._offer_explorer(state.position.position if round_ and round_.moves else ())
        self.block.setVisible(state.last_word is not None)
        self.block.setText(
            tr("Blocked. Allow it again") if state.blocked else tr("Block this word")
        )
        self.last_word.setText(f"“{state.last_spelling}”" if state.last_word else "")
        self.block.setAccessibleDescription(state.last_spelling)
        if round_ is None:
            self.headline.setText(tr("There is no round to review yet. Finish one first."))
            return
        self._show_round(round_)
        if round_.moves:
            self._show_move(round_)
        if had_focus is not None and self.isAncestorOf(had_focus) and had_focus.isHidden():
            self.take_focus()
        self._speak()

    def _show_round(self, round_: Round) -> None:
        point, outcome = self.state.point, round_.outcome
        ending = tr("This round was left unfinished.")
        if outcome is not None:  # without its example, which would be an answer
            ending = outcome_sentence(replace(round_, outcome=replace(outcome, example=None)))
        self.rules.setText(rules_line(round_.setup))
        self.headline.setText(point.headline if point else ending)
        self.count.setText(f"{point.count} {ending}".strip() if point else "")
        self.board.show_round(round_)

    def _show_move(self, round_: Round) -> None:
        state, turn = self.state, self.state.turn
        shown = (step for step in state.steps if not state.hides_mark(step.turn))
        signs = {step.turn: sign for step in shown if (sign := sign_of(step))}
        moves = [move_sentence(round_, n) for n in range(len(round_.moves))]
        lines = [
            f"{signs[n].symbol} {signs[n].word}: {move}" if n in signs else move
            for n, move in enumerate(moves)
        ]
        # Only the picked move is marked under its tile, so no mark is taken for another move's.
        # Several boards have no room for it.
        under_tile = {turn: signs.get(turn, _NO_SIGN)} if len(round_.position) == 1 else {}
        self.board.annotate(under_tile, turn)
        self.moves.show_lines(lines, turn)
        if not state.steps:
            self.card.show_plain(moves[turn])
        elif state.hides_mark(turn):
            why_not = tr(
                "This move is marked once you have tried the next one, or seen its answer."
            )
            self.card.show_plain(moves[turn], why_not, True)
        else:
            step = state.steps[turn]
            meaning = state.meanings.get(step.word or "", "")
            if len(round_.position) > 1 and step.answer:
                meaning = tr("A safe letter finishes no word. Whoever plays the last one wins.")
            self.card.show_step(step, moves[turn], state.hides_answer(turn), meaning)

    def _offer_explorer(self, position: Position) -> None:
        """Show a button for each board."""
        for board, button in enumerate(self.explore):
            button.setVisible(board < len(position))
            button.setEnabled(bool(self.state.steps))
            button.setText(tr("Explore this position"))
            if len(position) > 1:
                button.setText(tr("Explore board {n}", n=board + 1))

    def _explore(self, board: int) -> None:
        self.go(Place.EXPLORER, one_board(self.state.position, board))

    def _speak(self) -> None:
        """Announce the deciding moment when it is first known, and the card whenever it changes."""
        if self.state.busy:
            self._spoken = ""
        elif self.card.spoken != self._spoken and not self.trying:
            lead = "" if self._spoken else f"{self.headline.text()} {self.count.text()} "
            if not self._spoken and self.isVisible():
                self.take_focus()
            self._spoken = self.card.spoken
            announce(self.card, f"{lead}{self._spoken}")

    def _try_again(self) -> None:
        self._views.setCurrentWidget(self.practice)
        self.practice.state.begin(self.state.position)

    def _stop_trying(self) -> None:
        self.practice.state.stop()
        self._views.setCurrentIndex(0)
        self._refresh()
        self.take_focus()

    def _back(self) -> None:
        if self.trying:
            self._stop_trying()
        else:
            self.parts.navigator.back()

    def _open_lesson(self) -> None:
        self.go(Place.LESSONS, self.state.steps[self.state.turn].theme)

    def _toggle_block(self) -> None:
        word, shown = self.state.last_word, self.state.last_spelling
        assert word is not None
        if not self.state.blocked:
            self.parts.own_words.block(word)
            announce(self.block, tr("“{word}” is blocked from the next round.", word=shown))
        else:
            self.parts.own_words.unlist(word)
            announce(self.block, tr("“{word}” is allowed again from the next round.", word=shown))
