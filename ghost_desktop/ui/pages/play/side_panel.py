"""The column beside the board: the ghost or the word bank, and the difficulty."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ghost_desktop.engine.opponent.remarks import speech
from ghost_desktop.game.match import Match
from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.play.difficulty_panel import DifficultyPanel
from ghost_desktop.ui.pages.play.tick_list import TickList
from ghost_desktop.ui.state import shortcuts
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.style.scale import SIDE_WIDTH, sized
from ghost_desktop.ui.widgets.basics import Button, ButtonRow, column, panel
from ghost_desktop.ui.widgets.scene import Scene
from ghost_desktop.ui.widgets.word_bank import WordBank


class SidePanel(QWidget):
    bank_wanted = Signal()
    """The player asks for the word bank. The owner answers with `open_bank`."""
    bank_seen = Signal()
    """The word bank is in view during a round."""

    def __init__(self, go: Callable[[Place], object]) -> None:
        super().__init__()
        self.scene = Scene()
        self.difficulty = DifficultyPanel()
        self.bank, self.ticks = WordBank(), TickList()
        self._match: Match | None = None
        self._words: dict[str, str] = {}
        self._open = False
        self._toggle = Button("", self._toggle_bank)
        links = ButtonRow(
            Button(
                tr("Rules"), partial(go, Place.HELP), "quiet", keys=shortcuts.PLACES[Place.HELP]
            ),
            Button(
                tr("New game"),
                partial(go, Place.NEW_GAME),
                "quiet",
                keys=shortcuts.PLACES[Place.NEW_GAME],
            ),
            spacing=0,
        )
        card = panel(
            column(self.difficulty, self.ticks, links, spacing=0, margin=(14, 10, 14, 4)), "card"
        )
        layout = column(
            self.bank, self.scene, self._toggle, card, spacing=8, grow={self.scene: 1, self.bank: 1}
        )
        sized(self, SIDE_WIDTH).setLayout(layout)

    def show_match(self, match: Match, word_bank: dict[str, str]) -> None:
        before, self._match = self._match, match
        if before is None or (before.id, before.rounds) != (match.id, match.rounds):
            self.scene.say(*speech(match), tense=match.match_point)
        showing = self._open and bool(word_bank)
        self._toggle.setVisible(bool(word_bank))
        self._toggle.setText(tr("Hide the word bank") if showing else tr("Word bank"))
        self.scene.setVisible(not showing)
        self.bank.setVisible(showing)
        if word_bank is not self._words:
            self._words = word_bank
            self.bank.show_words(word_bank)
        self.bank.show_position(match.round.position, match.round.setup.rules.variant)
        if showing and not (match.round.assisted or match.round.outcome):
            self.bank_seen.emit()

    def show_ticks(self, round_: Round, ticked: Collection[str]) -> None:
        """Words to practise take the place of the difficulty."""
        practising = round_.setup.words.targets is not None
        self.ticks.setVisible(practising)
        if practising:
            self.ticks.show_round(round_, ticked)

    def open_bank(self, is_open: bool = True) -> None:
        assert self._match is not None
        self._open = is_open
        self.show_match(self._match, self._words)

    def _toggle_bank(self) -> None:
        if self._open:
            self.open_bank(False)
        else:
            self.bank_wanted.emit()
