"""A round in play: what is happening, the board, and the controls that make a move."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from ghost_desktop.game.moves import Challenge, Concede, Extend
from ghost_desktop.game.round import Round
from ghost_desktop.game.variant import Way
from ghost_desktop.lexicon.alphabet import fold
from ghost_desktop.ui.widgets.answer_form import AnswerForm
from ghost_desktop.ui.widgets.basics import (
    ENTER_KEYS,
    STRETCH,
    Busy,
    Button,
    Label,
    announce,
    column,
    panel,
    row,
)
from ghost_desktop.ui.widgets.board import Board
from ghost_desktop.ui.widgets.keyboard import Keyboard

_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_ALT_GR = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier  # on Windows


class PlayArea(QWidget):
    moved = Signal(object)
    continued = Signal()
    """Enter was pressed after the round's end."""

    def __init__(self, ending: QWidget, *extra_buttons: Button) -> None:
        """`ending` takes the keyboard's place when the round is over."""
        super().__init__()
        self._round: Round | None = None
        self._letters: str | None = None
        self._way = Way()
        self._can_act = False
        self._resume_focus: QWidget | None = None
        self.headline = Label(role="headline", wrap=True, centre=True)
        self.detail = Label(role="muted", wrap=True, centre=True)
        self.busy = Busy()
        self.board = Board()
        self.keyboard = Keyboard()
        self.answer = AnswerForm()
        self.ending = ending
        self.challenge = Button("Challenge", lambda: self.moved.emit(Challenge()))
        self.concede = Button("Concede", lambda: self.moved.emit(Concede()))
        self.at_start = Button("←  Add at start", lambda: self._choose_end(True))
        self.at_end = Button("Add at end  →", lambda: self._choose_end(False))
        self.reverse = Button("↕  Reverse", self._flip)
        for button, name in (
            (self.at_start, "Add at start"),
            (self.at_end, "Add at end"),
            (self.reverse, "Reverse"),
        ):
            button.setCheckable(True)
            button.setAccessibleName(name)
        self._ways = panel(row(STRETCH, self.at_start, self.reverse, self.at_end, STRETCH))
        actions = row(STRETCH, self.challenge, self.concede, *extra_buttons, STRETCH)
        self._controls = QFrame()
        self._pages = QStackedWidget()
        layout = column(self.headline, self.detail, self.busy, self.board, self._pages, spacing=4)
        layout.setStretchFactor(self.board, 4)
        layout.setStretchFactor(self._pages, 5)
        # From the outside in, because each new parent makes Qt restyle all that a widget holds.
        self.setLayout(layout)
        self._pages.addWidget(self._controls)
        self._controls.setLayout(column(self._ways, self.keyboard, actions))
        self._pages.addWidget(self.answer)
        self._pages.addWidget(ending)
        self.keyboard.pressed.connect(self._add_letter)
        self.answer.moved.connect(self.moved)
        self.board.composed.connect(self.type_letter)
        self.board.end_chosen.connect(self._choose_end)

    def show_round(self, round_: Round, letters: str | None, qwerty: bool, can_act: bool) -> None:
        """`letters` is None while the dictionary is loading."""
        old, self._round = self._round, round_
        moved_on = old is None or (old.moves, old.setup.rules) != (round_.moves, round_.setup.rules)
        if moved_on:
            self._way = Way()
            self.answer.begin(round_.fragment)
        self._letters = letters
        accents = letters is not None and not letters.isascii()
        if accents != self.board.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            self.board.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, accents)
        self._can_act = can_act and round_.outcome is None
        self.keyboard.arrange(letters or self.keyboard.letters, qwerty)
        self._show_controls(round_)
        self._show_board()

    def take_focus(self) -> None:
        page = self._pages.currentWidget()
        (self.board if page is None or page is self._controls else page).setFocus()

    def say(self, headline: str, detail: str = "", role: str = "muted") -> None:
        self.headline.setText(headline)
        self.detail.say(detail, role)

    def tell(self, detail: str, role: str) -> None:
        """Show and announce a line under the headline."""
        self.detail.say(detail, role)
        announce(self.board, detail)

    def type_letter(self, text: str) -> None:
        self._add_letter(text.lower() if self._letters is None else fold(text, self._letters))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        held = event.modifiers() & _COMMAND_KEYS
        command = bool(held) and not (held == _ALT_GR and text.isalpha() and not text.isascii())
        if command or event.isAutoRepeat():
            event.ignore()
        elif key in ENTER_KEYS and self._pages.currentWidget() is self.ending:
            self.continued.emit()
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._choose_end(key == Qt.Key.Key_Left)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._flip()
        elif text == "?":
            self.challenge.click()
        elif text.isalpha():
            self.type_letter(text)
        else:
            event.ignore()

    @property
    def _adding(self) -> bool:
        return self._can_act and self._round is not None and not self._round.challenged

    def _add_letter(self, letter: str) -> None:
        if self._adding and self._round is not None:
            self.moved.emit(Extend(self._way.apply(self._round.fragment, letter)))

    def _choose_end(self, front: bool) -> None:
        if self._change_way(replace(self._way, front=front)):
            announce(self.board, "Adding at the start." if front else "Adding at the end.")

    def _flip(self) -> None:
        if self._change_way(replace(self._way, reverse=not self._way.reverse)):
            announce(self.board, "Reversed." if self._way.reverse else "Not reversed.")

    def _change_way(self, way: Way) -> bool:
        round_ = self._round
        if round_ is None:
            return False
        allowed = self._adding and bool(round_.moves) and way in round_.setup.rules.variant.ways()
        if allowed:
            self._way = way
        self._show_board()
        return allowed

    def _show_board(self) -> None:
        assert self._round is not None
        tiles, way = self._round.tiles(), self._way
        slots: tuple[bool, ...] = ()
        if self._round.outcome is None and not self._round.challenged:
            slots = (
                (True, False) if self._round.setup.rules.variant.both_ends and tiles else (False,)
            )
        self.board.show_tiles(tiles[::-1] if way.reverse else tiles, slots, way.front)
        self.board.name_fragment("".join(tile.letter for tile in self.board.tiles))
        self.at_start.setChecked(way.front)
        self.at_end.setChecked(not way.front)
        self.reverse.setChecked(way.reverse)

    def _show_controls(self, round_: Round) -> None:
        answering = round_.challenged and self._can_act
        page = self.ending if round_.outcome else self.answer if answering else self._controls
        turned = page is not self._pages.currentWidget()
        focus = self.window().focusWidget()
        # Qt would hand a disabled button's focus to the slider. Park it on the board instead.
        going = turned or (page is self._controls and not self._adding)
        if going and focus is not None and self._pages.isAncestorOf(focus):
            self._resume_focus = None if turned else focus
            self.board.setFocus()
        rules = round_.setup.rules
        self._ways.setVisible(rules.variant.both_ends)
        self._ways.setEnabled(self._adding and bool(round_.moves))
        self.reverse.setVisible(rules.variant.reverses)
        self.keyboard.setEnabled(self._adding)
        self.challenge.setVisible(rules.bluffs)
        self.challenge.setEnabled(self._adding and round_.can_challenge)
        self.concede.setEnabled(self._adding)
        self._pages.setCurrentWidget(page)
        if turned:
            self.take_focus()
        elif self._adding and self._resume_focus is not None:
            if self.window().focusWidget() is self.board and self._resume_focus.isEnabled():
                self._resume_focus.setFocus()
            self._resume_focus = None
