"""The words to practise, beside the board, with a tick for each that has been spelt."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr
from ghost_desktop.ui.state.list_names import ticks_line
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import STRETCH, Label, column
from ghost_desktop.ui.widgets.page import scrolling

_HEIGHT = 170


class TickList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tally = Label(role="strong", wrap=True)
        self.done, self.to_do = Label(role="good", wrap=True), Label(role="muted", wrap=True)
        words = scrolling(column(self.done, self.to_do, STRETCH, spacing=4))
        words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        words.setAccessibleName(tr("Words to practise"))
        sized(self, height=_HEIGHT).setLayout(column(self.tally, words, spacing=4, grow=words))

    def show_round(self, round_: Round, ticked: Collection[str]) -> None:
        """During a round, dots stand for each word that has no tick or that fits a board."""
        setup = round_.setup
        assert setup.words.targets is not None
        words, playing = setup.words.targets.words, round_.outcome is None
        in_play = {word for board in round_.position for word in setup.targets_for(board)}

        def fill(label: Label, sign: str, listed: list[str], hidden: Collection[str]) -> str:
            """Show the words, and return those that a screen reader may read out."""
            shown = {w: setup.words.spelling(w) for w in listed if not (playing and w in hidden)}
            label.setText("   ".join(f"{sign}\xa0{shown.get(w, '•' * len(w))}" for w in listed))
            label.setVisible(bool(listed))
            return ", ".join(shown.values()) or tr("hidden until the round ends")

        done = fill(self.done, "✓", [word for word in words if word in ticked], in_play)
        to_do = fill(self.to_do, "○", [word for word in words if word not in ticked], words)
        self.done.setAccessibleName(tr("Ticked off: {words}", words=done))
        self.to_do.setAccessibleName(tr("Still to spell: {words}", words=to_do))
        self.tally.setText(ticks_line(len(ticked), len(words)))
