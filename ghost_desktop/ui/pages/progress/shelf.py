"""The shelf: a player's best nights, and the finest words that they have made a ghost finish."""

from PySide6.QtWidgets import QWidget

from ghost_desktop.game.night import Night
from ghost_desktop.messages import number, tr
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.progress import PlayerProgress
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, card, column, row
from ghost_desktop.ui.widgets.table import Table


class ShelfSection(QWidget):
    def __init__(self, progress: PlayerProgress, navigator: Navigator) -> None:
        super().__init__()
        self._progress = progress
        columns = {tr("Points"): 90, tr("Reached"): 110, tr("Code"): 0}
        self.nights = Table(tr("Best nights"), columns, _cells, lambda night: night.dawn)
        self.open = Button("", lambda: navigator.go(Place.NIGHT, self.nights.current), "primary")
        self.rarest, self.longest = Label(wrap=True), Label(wrap=True)
        nights = column(
            Label(tr("Best nights"), "strong"),
            self.nights,
            row(self.open, STRETCH),
            grow=self.nights,
        )
        words = column(
            card(tr("The rarest words that a ghost had to finish"), self.rarest),
            card(tr("The longest words that a ghost had to finish"), self.longest),
        )
        self.setLayout(row(nights, words, spacing=16, grow={nights: 1, words: 1}))
        self.nights.activated.connect(self.open.click)

    def refresh(self) -> None:
        shelf = self._progress.shelf()
        self.nights.show_rows(shelf.nights)
        self.open.setText(tr("See the night") if shelf.nights else tr("Spend a night in the house"))
        for label, words in ((self.rarest, shelf.rarest), (self.longest, shelf.longest)):
            label.setText("\n".join(words) or tr("None yet."))


def _cells(night: Night) -> tuple[str, ...]:
    reached = tr("Dawn!") if night.dawn else tr("Room {number}", number=len(night.rooms))
    return number(night.score), reached, night.code
