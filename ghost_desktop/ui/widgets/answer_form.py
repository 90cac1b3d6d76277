"""Where a challenged player names a word."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from ghost_desktop.game.moves import Answer, Concede
from ghost_desktop.lexicon.wordlist import MAX_WORD_LENGTH
from ghost_desktop.ui.widgets.basics import ENTER_KEYS, STRETCH, Button, column, row


class _Field(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """With no typing to undo, Ctrl+Z takes back the move."""
        undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if undo and event.type() == QEvent.Type.ShortcutOverride and not self.isUndoAvailable():
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter that is still held from the last move must not fill the field."""
        if not (event.isAutoRepeat() and (event.text().isalpha() or event.key() in ENTER_KEYS)):
            super().keyPressEvent(event)
        if event.key() in ENTER_KEYS:
            event.accept()


class AnswerForm(QWidget):
    moved = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.field = _Field()
        self.field.setProperty("role", "large")
        self.field.setAccessibleName("Your word")
        self.field.setMaxLength(2 * MAX_WORD_LENGTH)
        self.field.setMinimumWidth(380)
        self.vouch = Button("It's a real word", self._vouch)
        answer = Button("Answer", self._answer, "primary")
        give_up = Button("Give up", self._give_up)
        self.field.returnPressed.connect(self._answer)
        self.field.textChanged.connect(self.vouch.hide)
        buttons = row(STRETCH, answer, self.vouch, give_up, STRETCH)
        self.setLayout(
            column(STRETCH, row(STRETCH, self.field, STRETCH), buttons, STRETCH, spacing=14)
        )
        self.setFocusProxy(self.field)

    def begin(self, fragment: str) -> None:
        self.field.setText(fragment)
        self.vouch.hide()

    def _answer(self) -> None:
        self.moved.emit(Answer(self.field.text()))

    def _vouch(self) -> None:
        self.moved.emit(Answer(self.field.text(), vouched=True))

    def _give_up(self) -> None:
        self.moved.emit(Concede())
