"""A round in play: what is happening, the boards, and the controls that make a move."""

import weakref
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from ghost_desktop.game.moves import Answer, Challenge, Concede, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.variant import Way
from ghost_desktop.messages import tr
from ghost_desktop.ui.widgets.answer_form import AnswerForm
from ghost_desktop.ui.widgets.basics import (
    ENTER_KEYS,
    STRETCH,
    Busy,
    Button,
    Item,
    Label,
    announce,
    centred,
    column,
    panel,
)
from ghost_desktop.ui.widgets.board import Board
from ghost_desktop.ui.widgets.boards import Boards
from ghost_desktop.ui.widgets.call_panel import CallPanel
from ghost_desktop.ui.widgets.countdown import Countdown
from ghost_desktop.ui.widgets.folding import wanting
from ghost_desktop.ui.widgets.keyboard import Keyboard
from ghost_desktop.ui.widgets.typing import DeadKeys, is_command

_SECOND_ENTER_MS = 900
"""For this long after an answer, Enter is taken for a bounce, and the result stays up."""
_ROOMY = 520
"""The width that it needs, with any of its rows of buttons."""
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Space: 1}
"""The keys that choose another board. Where the arrows reverse, that leaves Space."""


class PlayArea(QWidget):
    moved = Signal(object)
    hint_wanted = Signal()
    way_changed = Signal()

    def __init__(self, ending: QWidget, *extra_buttons: Button) -> None:
        """After the round, `ending` replaces the keyboard, and Enter presses its focus proxy."""
        super().__init__()
        self._round: Round | None = None
        self._lent: weakref.ref[Referee] | None = None
        self.way = Way.END
        """How the next letter will be added."""
        self.chosen = 0
        """The board that it will go to. Only the player changes it, so it never slips away."""
        self._can_act = False
        self._resume_focus: QWidget | None = None
        self._just_answered = QTimer(self, singleShot=True, interval=_SECOND_ENTER_MS)
        self._dead_keys = DeadKeys(self)
        self.headline = Label(role="headline", wrap=True, centre=True)
        self.detail = Label(role="muted", wrap=True, centre=True)
        self.busy = Busy()
        self.countdown = Countdown()
        self.boards = Boards()
        self.call = CallPanel()
        self.keyboard = Keyboard()
        self.answer = AnswerForm()
        self.ending = ending
        self.challenge = Button(tr("Challenge"), lambda: self.moved.emit(Challenge()), keys="?")
        self.challenge.setToolTip(tr("Say that no word fits, and make the last player name one"))
        self.concede = Button(tr("Concede"), lambda: self.moved.emit(Concede()))
        self.at_start = Button("", lambda: self._choose_end(True))
        self.at_end = Button("", lambda: self._choose_end(False))
        self.reverse = Button("↕  " + tr("Reverse"), self._flip, keys="Up")
        self.at_start.setAccessibleName(tr("Add at start"))
        self.at_end.setAccessibleName(tr("Add at end"))
        self.reverse.setAccessibleName(tr("Reverse"))
        self._ways = panel(centred(self.at_start, self.reverse, self.at_end))
        self._actions = panel(centred(self.challenge, self.concede, *extra_buttons))
        policy = self._actions.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._actions.setSizePolicy(policy)
        self._controls = QFrame()
        # The keys have a fixed share of the height, so nothing above them can move them.
        self._table = QFrame()
        self._shares = column(self._table, self._controls, ending, spacing=5)
        # From the outside in, because each new parent makes Qt restyle all that a widget holds.
        self.setLayout(self._shares)
        table = (self.headline, self.detail, self.busy, self.countdown)
        self._table.setLayout(
            column(*table, self.boards, self._ways, self.answer, spacing=2, grow=self.boards)
        )
        self._controls.setLayout(column(self.call, self.keyboard, self._actions, spacing=7))
        wanting(_ROOMY, self)
        self.answer.hide()
        self.call.hide()
        ending.hide()
        self.answer.answered.connect(self._answer)
        self.answer.gave_up.connect(self._give_up)
        self._just_answered.timeout.connect(self._offer_ending)
        self.keyboard.pressed.connect(self._use_letter)
        self._dead_keys.composed.connect(self.type_letter)
        self.call.called.connect(self.moved)
        self.boards.end_chosen.connect(self._choose_end)
        self.boards.board_chosen.connect(self.choose_board)

    @property
    def board(self) -> Board:
        """The board that takes the focus: the one that a letter goes to, or last went to."""
        return self.boards.current

    @property
    def _referee(self) -> Referee | None:
        """It is only borrowed, or a page that has been left would keep its dictionary."""
        return None if self._lent is None else self._lent()

    def show_round(self, round_: Round, referee: Referee | None, can_act: bool) -> None:
        """`referee` is None while the dictionary is loading."""
        if round_.held is not None:
            round_, can_act = replace(round_, moves=(*round_.moves, round_.held)), False
        old, self._round = self._round, round_
        self._lent = None if referee is None else weakref.ref(referee)
        if old is None or _position(old) != _position(round_):
            self.way = Way.END
            if old is None or (old.deal, old.setup.rules) != (round_.deal, round_.setup.rules):
                self.chosen = 0
            if round_.challenged:
                self.answer.begin(round_.fragment, round_.setup.rules.variant)
        self._can_act = can_act and round_.outcome is None
        if referee is not None:
            self.keyboard.arrange(referee.alphabet, referee.rules.without)
            self._dead_keys.set_wanted(not referee.letters.isascii())
        self.countdown.show_round(round_)
        self._show_board()
        self._show_controls(round_)

    def take_focus(self) -> None:
        if self._answering:
            self.answer.setFocus()
        elif self.ending.isHidden() or self._just_answered.isActive():
            self.board.setFocus()
        else:
            self.ending.setFocus()

    def say(self, headline: str, detail: str = "", role: str = "muted") -> None:
        self.headline.setText(headline)
        self.detail.say(detail, role)

    def tell(self, detail: str, role: str) -> None:
        """Show and announce a line under the headline."""
        self.detail.say(detail, role)
        announce(self.board, detail)

    def choose_board(self, board: int) -> None:
        """Send the next letter to this board. It may be chosen while the other player thinks."""
        if self._round is None or not _takes_letters(self._round):
            return
        board %= self._round.setup.rules.boards
        if board != self.chosen:
            self.chosen, self.way = board, Way((self.way.front, False))
            self._show_board()
            announce(
                self.board, f"{self.board.accessibleDescription()} {self.board.accessibleName()}"
            )

    def type_letter(self, text: str) -> None:
        if self._calling:
            self.tell(tr("First choose who starts: press 1 or 2."), "accent")
        elif self._answering:
            self.answer.setFocus()
            self.answer.type(text)
        elif self._referee is None:
            self._use_letter(text.lower())
        elif not (refusal := self._referee.alphabet.why_not_a_letter(text)):
            self._use_letter(self._referee.alphabet.fold(text))
        elif self._adding:
            self.tell(refusal, "bad")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        if is_command(event) or event.isAutoRepeat():
            event.ignore()
        elif key in ENTER_KEYS and not self.ending.isHidden():
            onward = self.ending.focusProxy()
            if isinstance(onward, Button) and not self._just_answered.isActive():
                onward.click()
        elif self._answering and key in (*ENTER_KEYS, Qt.Key.Key_Backspace):
            self.answer.setFocus()
            self.answer.field.keyPressEvent(event)
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._choose_end((key == Qt.Key.Key_Left) != self.board.right_to_left)
        elif key in _STEPS and key != Qt.Key.Key_Space and self.reverse.isVisibleTo(self):
            self._flip()
        elif key in _STEPS:
            self.choose_board(self.chosen + _STEPS[key])
        elif self._calling and text.isdigit():
            self.call.press(text)
        elif text == "?":
            self.challenge.click()
        elif text.isalpha():
            self.type_letter(text)
        else:
            event.ignore()

    @property
    def _answering(self) -> bool:
        return self._can_act and self._round is not None and self._round.challenged

    @property
    def _calling(self) -> bool:
        return self._can_act and self._round is not None and self._round.awaits_call

    @property
    def _adding(self) -> bool:
        return self._can_act and not (self._answering or self._calling)

    def _use_letter(self, letter: str) -> None:
        if self._can_act and self._referee and (boarded := self._referee.why_boarded(letter)):
            self.tell(boarded, "bad")
        elif self._answering:
            self.answer.type(letter)
        elif self._adding and self._round is not None:
            fragment = self.way.apply(self._round.position[self.chosen], letter)
            self.moved.emit(Extend(fragment, board=self.chosen, way=self.way))

    def _answer(self, typed: str, vouched: bool) -> None:
        if self._round is not None and self._referee is not None:
            self._just_answered.start()
            word = self._referee.meant_answer(typed, self._round.fragment)
            self.moved.emit(Answer(word, vouched))

    def _offer_ending(self) -> None:
        if self.ending.isVisible() and self.board.hasFocus():
            self.ending.setFocus()

    def _give_up(self) -> None:
        self._just_answered.start()
        self.moved.emit(Concede())

    def _choose_end(self, front: bool) -> None:
        if self._change_way(Way((front, self.way.reverse))):
            announce(self.board, tr("Adding at the start.") if front else tr("Adding at the end."))

    def _flip(self) -> None:
        if self._change_way(Way((self.way.front, not self.way.reverse))):
            if self.way.reverse:
                self.tell(tr("Reversed. Now add a letter."), "muted")
            else:
                self.tell(tr("Not reversed. Now add a letter."), "muted")

    def _change_way(self, way: Way) -> bool:
        allowed = self._adding and way in self._open_ways()
        if allowed:
            self.way = way
            self._show_board()
        return allowed

    def _open_ways(self) -> tuple[Way, ...]:
        assert self._round is not None
        return self._round.setup.rules.variant.ways()[: None if self._round.fragment else 1]

    def _show_board(self) -> None:
        round_, way = self._round, self.way
        assert round_ is not None
        focused = self.window().focusWidget() is self.board
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if _takes_letters(round_):
            self.boards.show_play(round_, self.chosen, way)
        else:
            self.boards.show_round(round_)
        self.board.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if focused:
            self.board.setFocus()
        backwards = self.keyboard.alphabet.right_to_left
        direction = Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight
        self._ways.setLayoutDirection(direction)
        left, right = (self.at_end, self.at_start) if backwards else (self.at_start, self.at_end)
        left.show_keys("Left")
        right.show_keys("Right")
        left.setText(f"←  {left.accessibleName()}")
        right.setText(f"{right.accessibleName()}  →")
        self.at_start.show_chosen(way.front)
        self.at_end.show_chosen(not way.front)
        self.reverse.show_chosen(way.reverse)
        self.way_changed.emit()

    def _show_controls(self, round_: Round) -> None:
        over, answering = round_.outcome is not None, self._answering
        called = round_.setup.terms.called and not round_.moves
        calling = called and round_.setup.seats[round_.to_move].is_person
        was_answering = not self.answer.isHidden()
        was = not self.ending.isHidden(), was_answering, not self.call.isHidden()
        turned = (over, answering, calling) != was
        focus = self.window().focusWidget()
        inside = focus is not None and focus is not self.board and self.isAncestorOf(focus)
        # Qt would hand a disabled button's focus to the slider. Park it on the board instead.
        if inside and (turned or not (self._can_act or over)):
            self._resume_focus = None if turned else focus
            self.board.setFocus()
        rules = round_.setup.rules
        ways = rules.variant.ways()
        self._ways.setVisible(len(ways) > 1 and not (answering or calling or over))
        self._ways.setEnabled(self._adding and bool(round_.fragment))
        self.reverse.setVisible(Way.REVERSED_END in ways)
        if calling:
            self.call.show_round(round_)
        self.call.setVisible(calling)
        self.call.setEnabled(self._calling and self._referee is not None)
        self.keyboard.setVisible(not calling)
        self.keyboard.setEnabled(self._can_act)
        self.challenge.setVisible(rules.bluffs and not calling)
        self.challenge.setEnabled(self._adding and round_.can_challenge)
        self.concede.setEnabled(self._adding or self._calling)
        self._actions.setVisible(not answering)
        if answering != was_answering:
            self.answer.setVisible(answering)
            if round_.moves[-1:] == (Concede(timed_out=True),):  # Enter may be on its way
                self._just_answered.start()
        self._controls.setVisible(not over)
        self.ending.setVisible(over)
        table = 10 + 3 * (rules.boards - 1) + 3 * (len(ways) > 1)
        for place, share in enumerate((table, 10, 10)):
            self._shares.setStretch(place, share)
        if turned and self.isVisible():
            self.take_focus()
        elif self._adding and self._resume_focus is not None:
            if self.window().focusWidget() is self.board and self._resume_focus.isEnabled():
                self._resume_focus.setFocus()
            self._resume_focus = None


def ending_panel(above: list[Item], *buttons: Button) -> QWidget:
    """Return an `ending` for a PlayArea. Its first button takes the focus."""
    ending = panel(column(STRETCH, *above, centred(*buttons), STRETCH))
    ending.setFocusProxy(buttons[0])
    return ending


def _takes_letters(round_: Round) -> bool:
    called = round_.setup.terms.called and not round_.moves
    return not (round_.outcome or round_.challenged or called)


def _position(round_: Round) -> object:
    return round_.deal, round_.moves, round_.setup.rules
