"""A short list's words, to keep in view beside the board."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget

from ghost_desktop.game.rules import Position
from ghost_desktop.game.variant import Variant
from ghost_desktop.messages import tr
from ghost_desktop.text import has_right_to_left
from ghost_desktop.ui.style.theme import look


class WordBank(QListWidget):
    """The words that still fit a board come first, and the others fade."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Word bank"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._spellings: dict[str, str] = {}
        self._position: tuple[Position, Variant] = ("",), Variant.GHOST

    def show_words(self, spellings: dict[str, str]) -> None:
        """`spellings` maps each word as it is played to the list's own spelling of it."""
        self._spellings = spellings
        backwards = has_right_to_left("".join(spellings))
        direction = Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight
        self.setLayoutDirection(direction)
        self.restyle()

    def show_position(self, position: Position, variant: Variant) -> None:
        if (position, variant) != self._position:
            self._position = position, variant
            self.restyle()

    def restyle(self) -> None:
        position, variant = self._position
        fits = {
            word: any(variant.fits(word, fragment) for fragment in position)
            for word in self._spellings
        }
        bold = self.font()
        bold.setBold(True)
        self.clear()
        for word in sorted(fits, key=lambda word: not fits[word]):
            self.addItem(spelling := self._spellings[word])
            item = self.item(self.count() - 1)
            if not fits[word]:
                item.setForeground(QColor(look.theme.muted))
                spoken = tr("{word}, does not fit", word=spelling)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            elif any(position):
                item.setForeground(QColor(look.theme.accent))
                item.setFont(bold)

    def keyboardSearch(self, search: str) -> None:
        """A typed letter is a move, not a search."""
