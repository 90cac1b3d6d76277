"""The rules on one screen."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from ghost_desktop.game.round import Tile
from ghost_desktop.game.rules import Game
from ghost_desktop.messages import mark, tr
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.scale import sized, spaced
from ghost_desktop.ui.widgets.basics import Button, Label, card, column
from ghost_desktop.ui.widgets.board import Board, Sign
from ghost_desktop.ui.widgets.page import Page, scrolling

_TOPICS = {
    mark("Head for a word, but never finish it"): mark(
        "Take turns adding a letter that leads to a real word. If yours completes a word of four"
        " letters or more, you lose the round. Shorter words, like {short}, are safe."
    ),
    mark("Bluff, or call a bluff"): mark(
        "Doubt that the last player has a word in mind? Challenge. If they name a word that fits,"
        " you lose. If they cannot, they lose."
    ),
    mark("Don't become a ghost"): mark(
        "Each lost round earns a letter of G-H-O-S-T, or of B-O-O in a short match. Spell it all"
        " and you are out. The last player left wins."
    ),
    mark("The deal and the call"): mark(
        "On the ladder, and wherever you choose, a round starts from a few grey tiles, which cannot"
        " be challenged. With two players you then call: I start (key 1) or You start (key 2)."
        " One of the two can force a win."
    ),
    mark("Twin Ghost"): mark(
        "Two fragments are dealt. Add a letter to either: a click or Space switches. A word on"
        " either loses, and you may challenge only the letter just played."
    ),
    mark("Counting two boards"): mark(
        "{fragment} leads only to {word}: two safe letters, and then the one that loses. Add up"
        " the safe letters on both boards, and leave your opponent an even number."
    ),
    mark("Superghost and beyond"): mark(
        "In Superghost, add at either end: ← and → choose. The letters may be anywhere in the"
        " word. In Superduperghost, ↑ or ↓ also reverses them first."
    ),
    mark("Words too rare to lose on"): mark(
        "A few rare words, like {rare}, lie on the way to common ones. They answer a challenge,"
        " but never end a round. The board says so when you pass one."
    ),
}
_KEYS = mark(
    "Type a letter to play it. Press ? to challenge, and Enter for the next round."
    " Ctrl+plus and Ctrl+minus zoom, and Ctrl+0 goes back to normal."
)


class HelpPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("How to play"))
        self._board = board = sized(Board(), height=104)
        board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._texts = {text: Label(wrap=True) for text in _TOPICS.values()}
        grid = spaced(QGridLayout(), 8)
        for place, (title, text) in enumerate(_TOPICS.items()):
            grid.addWidget(card(tr(title), self._texts[text]), *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        self._topics = scrolling(column(board, grid, spacing=2))
        self._topics.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        guide = Button(tr("Play the guided round"), partial(self.go, Place.GUIDE, Game.GHOST))
        twin = Button(tr("Learn Twin Ghost"), partial(self.go, Place.GUIDE, Game.TWIN))
        self.lay_out(self._topics, beside_title=[guide, twin, self.back_button("primary")])
        self.message.say(tr(_KEYS), "muted")
        self._show_examples()
        parts.players.switched.connect(self._show_examples)

    def take_focus(self) -> None:
        self._topics.setFocus()

    def _show_examples(self) -> None:
        examples = self.parts.players.current.examples
        word, counted = map(examples.alphabet.fold, (examples.past_short, examples.two_safe))
        safe, loses = Sign("✓", tr("safe"), "good"), Sign("✗", tr("loses"), "bad")
        self._board.show_tiles(tuple(Tile(letter, i % 2, i) for i, letter in enumerate(word)))
        self._board.name_fragment(word)
        self._board.annotate({2: safe, len(word) - 1: loses}, None)
        fields = examples.capitals(
            short=word[:3], fragment=counted[:-3], word=examples.two_safe, rare=examples.answer_only
        )
        for text, label in self._texts.items():
            label.setText(tr(text, **fields))
        said = (label.text() for label in self._texts.values())
        self._topics.setAccessibleName(" ".join([*said, tr(_KEYS)]))
