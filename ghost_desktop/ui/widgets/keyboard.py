"""The letter buttons."""

import math
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.messages import tr
from ghost_desktop.ui.style.theme import look, scaled
from ghost_desktop.ui.widgets.basics import Button

_GAP, _TALLEST = 5, 76


class Keyboard(QWidget):
    pressed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.buttons: dict[str, Button] = {}
        self._rows: list[str] = []
        self.alphabet = Alphabet()
        self.restyle()

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(380), scaled(102))

    def sizeHint(self) -> QSize:
        return QSize(scaled(560), scaled(160))

    def arrange(self, alphabet: Alphabet) -> None:
        if alphabet != self.alphabet:
            self.alphabet, self._rows = alphabet, []
            self.restyle()

    def restyle(self) -> None:
        letters = self.alphabet.letters
        rows = list(self.alphabet.key_rows) if look.qwerty else _even_rows(letters)
        if rows != self._rows:
            self._rows = rows
            self._make_buttons(letters, rows)
        self._place()

    def _make_buttons(self, letters: str, rows: list[str]) -> None:
        for letter in self.buttons.keys() - set(letters):
            gone = self.buttons.pop(letter)
            gone.hide()
            gone.deleteLater()
        previous: QWidget = self
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # briefly, to put the keys after it
        for letter in "".join(rows):
            button = self.buttons.get(letter) or self._add(letter)
            button.setText(self.alphabet.capital(letter))
            button.setAccessibleName(tr("Letter {letter}", letter=button.text()))
            QWidget.setTabOrder(previous, button)
            previous = button
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _add(self, letter: str) -> Button:
        button = self.buttons[letter] = Button("", partial(self.pressed.emit, letter), "key")
        button.setParent(self)
        if self.parent() is not None:
            button.show()
        return button

    def _place(self) -> None:
        gap = scaled(_GAP)
        tall = min((self.height() + gap) // len(self._rows), scaled(_TALLEST))
        wide = min((self.width() + gap) // max(map(len, self._rows)), round(tall * 1.4))
        top = (self.height() + gap - tall * len(self._rows)) // 2
        backwards = self.alphabet.right_to_left and not look.qwerty
        for y, letters in enumerate(self._rows):
            left = (self.width() + gap - wide * len(letters)) // 2
            for x, letter in enumerate(letters[::-1] if backwards else letters):
                self.buttons[letter].setGeometry(
                    left + x * wide, top + y * tall, wide - gap, tall - gap
                )


def _even_rows(letters: str) -> list[str]:
    across = max(math.ceil(len(letters) / (3 if len(letters) <= 45 else 4)), 6)
    return [letters[start : start + across] for start in range(0, len(letters), across)]
