"""The letter buttons."""

import math

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from ghost_desktop.lexicon.alphabet import LATIN, capital
from ghost_desktop.ui.widgets.basics import Button

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_GAP = 6


class Keyboard(QWidget):
    pressed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.buttons: dict[str, Button] = {}
        self._rows: list[str] = []
        self.letters = ""
        self._group = QButtonGroup(self, exclusive=False)
        self._group.idClicked.connect(self._clicked)
        self.arrange(LATIN, qwerty=False)

    def minimumSizeHint(self) -> QSize:
        return QSize(460, 132)

    def sizeHint(self) -> QSize:
        return QSize(700, 180)

    def arrange(self, letters: str, qwerty: bool) -> None:
        rows = _qwerty_rows(letters) if qwerty and letters.startswith(LATIN) else _even(letters)
        if rows == self._rows:
            return
        self._rows, self.letters = rows, letters
        for letter in self.buttons.keys() - set(letters):
            gone = self.buttons.pop(letter)
            gone.hide()
            gone.deleteLater()
        previous: QWidget | None = None
        for letter in "".join(rows):
            button = self.buttons.get(letter) or self._add(letter)
            if previous is not None:
                QWidget.setTabOrder(previous, button)
            previous = button
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _add(self, letter: str) -> Button:
        button = self.buttons[letter] = Button(capital(letter), role="key")
        button.setAccessibleName(f"Letter {capital(letter)}")
        button.setParent(self)
        self._group.addButton(button, ord(letter))
        if self.parent() is not None:
            button.show()
        return button

    def _clicked(self, code: int) -> None:
        self.pressed.emit(chr(code))

    def _place(self) -> None:
        tall = min((self.height() + _GAP) // len(self._rows), 100)
        wide = min((self.width() + _GAP) // max(map(len, self._rows)), round(tall * 1.3))
        top = (self.height() + _GAP - tall * len(self._rows)) // 2
        for y, letters in enumerate(self._rows):
            left = (self.width() + _GAP - wide * len(letters)) // 2
            for x, letter in enumerate(letters):
                self.buttons[letter].setGeometry(
                    left + x * wide, top + y * tall, wide - _GAP, tall - _GAP
                )


def _even(letters: str) -> list[str]:
    across = max(math.ceil(len(letters) / (3 if len(letters) <= 45 else 4)), 6)
    return [letters[start : start + across] for start in range(0, len(letters), across)]


def _qwerty_rows(letters: str) -> list[str]:
    rows = list(_QWERTY)
    for extra in letters[len(LATIN) :]:
        rows[rows.index(min(rows, key=len))] += extra
    return rows
