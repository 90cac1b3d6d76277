"""Where a challenged player names a word."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.wordlist import MAX_WORD_LENGTH
from ghost_desktop.messages import tr, trc
from ghost_desktop.ui.widgets.basics import ENTER_KEYS, Button, centred, column, panel, row
from ghost_desktop.ui.widgets.typing import is_command

_SPELLINGS = 2


class _Field(QLineEdit):
    """It starts with the fragment selected, so that typing the whole word replaces it."""

    def __init__(self) -> None:
        super().__init__()
        self.can_begin: Callable[[str], bool] = bool
        """Whether a word that fits could begin with this letter."""

    def expect(self, letter: str) -> None:
        """Keep the fragment if the first letter that is typed cannot begin the word."""
        if (
            letter.isalpha()
            and self.selectedText() == self.text()
            and not self.isUndoAvailable()
            and not self.can_begin(letter)
        ):
            self.end(False)

    def event(self, event: QEvent) -> bool:
        """With no typing to undo, Ctrl+Z takes back the move."""
        undo = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)
        if undo and event.type() == QEvent.Type.ShortcutOverride and not self.isUndoAvailable():
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A letter that is still held from the last move must not fill the field."""
        if not (event.isAutoRepeat() and (event.text().isalpha() or event.key() in ENTER_KEYS)):
            self.expect("" if is_command(event) else event.text())
            super().keyPressEvent(event)
        if event.key() in ENTER_KEYS:
            event.accept()


class AnswerForm(QWidget):
    answered = Signal(str, bool)
    """What was typed, and whether the player vouches for it."""
    gave_up = Signal()
    vouching = Signal()
    """The player is being asked to confirm that it is a real word."""

    def __init__(self) -> None:
        super().__init__()
        self._offered: Sequence[str] = ()
        self.field = _Field()
        self.field.setProperty("role", "large")
        self.field.setAccessibleName(tr("Your word"))
        self.field.setMaxLength(2 * MAX_WORD_LENGTH)
        self.delete = Button(tr("Delete"), self.field.backspace, keys="Backspace")
        self.delete.counts_double_clicks = True
        self.spellings = [Button("", partial(self._respell, n), "quiet") for n in range(_SPELLINGS)]
        self.suggest = Button(tr("Suggest a spelling"), role="quiet")
        self.vouch = Button(tr("It's a real word"), self._ask_to_confirm)
        self.confirm = Button(
            tr("Yes, I'm sure"), lambda: self.answered.emit(self.field.text(), True)
        )
        self.retract = Button(tr("No"), self._retract)
        answer = Button(trc("verb", "Answer"), self._answer, "primary", keys="Enter")
        self.give_up = Button(tr("Give up"), self.gave_up.emit)
        self._doubt = panel(
            centred(*self.spellings, self.suggest, self.vouch, self.retract, self.confirm)
        )
        entry = row(self.field, self.delete, answer, self.give_up, spacing=6)
        self.setLayout(column(entry, self._doubt, spacing=4))
        self.setFocusProxy(self.field)
        self.field.returnPressed.connect(self._answer)
        self.field.textChanged.connect(self._doubt.hide)

    def begin(self, fragment: str, variant: Variant) -> None:
        def can_begin(letter: str) -> bool:
            return fragment.startswith(letter.lower()) or variant.fits(letter + fragment, fragment)

        self.field.can_begin = can_begin
        self.field.setText(fragment)
        self.field.selectAll()
        self._doubt.hide()

    def type(self, letter: str) -> None:
        self.field.expect(letter)
        self.field.insert(letter)

    def offer(self, spellings: Sequence[str], can_vouch: bool, can_suggest: bool = False) -> None:
        """Show the near spellings of a word that the dictionary lacks, and the way to vouch."""
        self._offered = spellings[:_SPELLINGS]
        for button, word in zip_longest(self.spellings, self._offered):
            button.setVisible(word is not None)
            button.setText(tr("{word}?", word=word))
        self.suggest.setVisible(can_suggest)
        self.vouch.setVisible(can_vouch)
        self.confirm.hide()
        self.retract.hide()
        self._doubt.setVisible(can_vouch or can_suggest or bool(spellings))

    def _answer(self) -> None:
        self.answered.emit(self.field.text(), False)

    def _respell(self, place: int) -> None:
        self.field.setText(self._offered[place])
        self._answer()

    def _ask_to_confirm(self) -> None:
        self.retract.show()
        self.confirm.show()
        self.retract.setFocus()
        for button in (*self.spellings, self.vouch):
            button.hide()
        self.vouching.emit()

    def _retract(self) -> None:
        self.field.setFocus()
        self._answer()
