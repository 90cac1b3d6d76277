"""The letter buttons."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.style.painting import kept, painting
from ghost_desktop.ui.style.theme import look, scaled
from ghost_desktop.ui.widgets.basics import Button

_GAP, _TALLEST = 5, 76
_WOOD, _GRAIN = "#c8975a", "#5c3a17"
_PLANKS = ((0.17, -6), (0.84, 5))
"""How far down the key each one is nailed, and its slant. The letter shows between them."""


class Key(Button):
    """A letter's button. When it is boarded over it can still be pressed, to be told why not."""

    boarded = crossed = False

    def show_crossed(self, crossed: bool) -> None:
        """Cross it out, as a letter that would lose."""
        self.crossed = crossed
        self.setAccessibleDescription(tr("It would lose") if crossed else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.crossed:
            cross = QRectF(self.rect()).adjusted(*(scaled(side) for side in (8, 8, -8, -8)))
            with painting(self) as painter:
                painter.setPen(QPen(QColor(look.theme.bad), scaled(3), c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(cross.topLeft(), cross.bottomRight())
                painter.drawLine(cross.bottomLeft(), cross.topRight())
        if not self.boarded:
            return
        length, thick = self.width() - 3, self.height() * 0.21
        with painting(self) as painter:
            painter.setPen(QPen(QColor(_GRAIN), 1))
            for height, slant in _PLANKS:
                with kept(painter):
                    painter.translate(self.width() / 2, self.height() * height)
                    painter.rotate(slant)
                    painter.setBrush(QColor(_WOOD))
                    painter.drawRoundedRect(QRectF(-length / 2, -thick / 2, length, thick), 2, 2)
                    painter.drawLine(QPointF(-length / 5, 0), QPointF(length / 8, 0))
                    painter.setBrush(QColor(_GRAIN))
                    for nail in (-0.38, 0.38):
                        painter.drawEllipse(QPointF(nail * length, 0), thick / 9, thick / 9)


class Keyboard(QWidget):
    pressed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.buttons: dict[str, Key] = {}
        self._rows: list[str] = []
        self.alphabet = Alphabet()
        self._boarded = ""
        self.restyle()

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(380), scaled(30 * len(self._rows) if look.short else 102))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if look.cramped else QSize(scaled(560), scaled(160))

    def arrange(self, alphabet: Alphabet, boarded: str = "") -> None:
        if (alphabet, boarded) != (self.alphabet, self._boarded):
            self.alphabet, self._boarded, self._rows = alphabet, boarded, []
            self.restyle()

    def restyle(self) -> None:
        letters = self.alphabet.letters
        rows = list(self.alphabet.key_rows) if look.qwerty else _even_rows(letters)
        if rows != self._rows:
            self._rows = rows
            self._make_buttons(letters, rows)
            self.updateGeometry()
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
            button.boarded = letter in self._boarded
            name = (
                mark("Letter {letter}, boarded up") if button.boarded else mark("Letter {letter}")
            )
            button.setAccessibleName(tr(name, letter=button.text()))
            button.update()
            QWidget.setTabOrder(previous, button)
            previous = button
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _add(self, letter: str) -> Key:
        button = self.buttons[letter] = Key("", partial(self.pressed.emit, letter), "key")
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
    rows = 2 if look.short and len(letters) <= 30 else 3 if len(letters) <= 45 else 4
    across = max(math.ceil(len(letters) / rows), 6)
    return [letters[start : start + across] for start in range(0, len(letters), across)]
