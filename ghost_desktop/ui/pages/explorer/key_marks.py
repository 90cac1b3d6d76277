"""A verdict on each letter key: a tick or a cross, a tint, and words for a screen reader."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.coach.results import Candidate
from ghost_desktop.engine.spellings import shown_word
from ghost_desktop.game.referee import Referee
from ghost_desktop.messages import tr, trc, trn
from ghost_desktop.ui.style.painting import fill_with, painting
from ghost_desktop.ui.style.theme import look, scaled
from ghost_desktop.ui.widgets.keyboard import Keyboard
from ghost_desktop.ui.widgets.pips import draw_verdict

_TINT, _FADE = 40, 95


def verdict(option: Candidate, referee: Referee) -> str:
    """Return a label for a move: its result, and on a second line the word that it leads to."""
    left, word = option.letters_left, shown_word(option.word, referee)
    if left == 1:
        return tr("completes “{word}”", word=word)
    result = trc("move", "wins with rare words") if option.obscure else trc("move", "wins")
    ahead = trn("{count} letter left: “{word}”", "{count} letters left: “{word}”", left, word=word)
    return "\n".join((result if option.wins else trc("move", "loses"), ahead))


class KeyMarks(QWidget):
    """It lies over the keyboard, and lets the pointer through."""

    def __init__(self, keyboard: Keyboard) -> None:
        super().__init__(keyboard)
        self._keyboard = keyboard
        self.marks: Mapping[str, Candidate | None] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        keyboard.installEventFilter(self)

    def show_marks(self, marks: Mapping[str, Candidate | None], referee: Referee | None) -> None:
        """None for a letter that no word fits. A letter that is left out has no mark."""
        self.marks = marks
        for letter, key in self._keyboard.buttons.items():
            option = marks.get(letter)
            text = tr("no word fits") if letter in marks else ""
            if option and referee:
                text = verdict(option, referee)
            key.setAccessibleDescription(text)
            key.setToolTip(text)
        self.raise_()
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.resize(self._keyboard.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = look.theme
        with painting(self) as painter:
            for letter, key in self._keyboard.buttons.items():
                if letter in self.marks:
                    option, rect = self.marks[letter], QRectF(key.geometry())
                    tone = theme.good if option and option.wins else theme.bad
                    wash = QColor(tone if option else theme.window)
                    wash.setAlpha(_TINT if option else _FADE)
                    fill_with(painter, wash)
                    painter.drawRoundedRect(rect, scaled(11), scaled(11))
                    if option:
                        radius = 0.2 * min(rect.width(), rect.height())
                        centre = rect.topRight() + QPointF(-0.85, 0.95) * radius
                        draw_verdict(painter, centre, radius, option.wins)
