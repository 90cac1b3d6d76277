"""The rules on one screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from ghost_desktop.game.round import Tile
from ghost_desktop.ui.dialogs.screen import Screen
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import STRETCH, Label, column, panel
from ghost_desktop.ui.widgets.board import Board, Sign

_EXAMPLE = "hemlock"
_TOPICS = (
    (
        "Add a letter, never the last",
        "Take turns adding a letter. If yours completes a word of four letters or more, you lose"
        " the round. Shorter words, like HEM, are safe.",
    ),
    (
        "Bluff, or call a bluff",
        "You should have a word in mind. Doubt the last player? Challenge. If they name a word"
        " that fits, you lose. If they cannot, they lose.",
    ),
    (
        "Don't become a ghost",
        "Each lost round earns a letter of G-H-O-S-T. Five letters put you out, and the last"
        " player left wins the match.",
    ),
    (
        "Superghost and beyond",
        "In Superghost, add at either end: ← and → choose. In Superduperghost, ↑ or ↓ also"
        " reverses the fragment first.",
    ),
)
_KEYS = "Type a letter to play it. ? challenges, and Enter starts the next round."


class HowToPlayScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "How to play")
        board = Board()
        board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        board.show_tiles(tuple(Tile(letter, i % 2, i) for i, letter in enumerate(_EXAMPLE)))
        board.name_fragment(_EXAMPLE)
        board.annotate({2: Sign("✓", "safe", "good"), 6: Sign("✗", "loses", "bad")}, None)
        grid = QGridLayout()
        for place, (title, text) in enumerate(_TOPICS):
            card = column(
                Label(title, "strong"), Label(text, wrap=True), STRETCH, spacing=3, margin=14
            )
            grid.addWidget(panel(card, "card"), *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        layout = self.lay_out(board, grid, size=(860, 560))
        layout.setStretchFactor(board, 1)
        self.message.say(_KEYS, "muted")
        self.setAccessibleDescription(" ".join([*(text for _, text in _TOPICS), _KEYS]))
