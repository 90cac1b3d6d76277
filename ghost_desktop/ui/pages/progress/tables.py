"""The history of rounds, and the words that they showed."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.game.round import Reason
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.storage.history import PastRound
from ghost_desktop.storage.statistics import WordMet
from ghost_desktop.text import isolated
from ghost_desktop.ui.dialogs.asking import ask_for_file
from ghost_desktop.ui.state.list_names import list_title
from ghost_desktop.ui.state.progress import PlayerProgress
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import Button, Label, column, row
from ghost_desktop.ui.widgets.table import Table

_HOW: dict[str | None, str] = {
    Reason.WORD: "completed a word",
    Reason.BLUFF: "had no word",
    Reason.WRONG_CHALLENGE: "challenged wrongly",
    Reason.CONCEDED: "conceded",
    Reason.DEAD: "left no word",
    None: "unfinished",
}
_GAMES = {variant.value: variant.label for variant in Variant}


class HistorySection(QWidget):
    told = Signal(str, str)
    """News for the player, and the role to show it in."""

    def __init__(self, progress: PlayerProgress) -> None:
        super().__init__()
        self._progress = progress
        columns = {"When": 145, "Fragment": 0, "Lost by": 0, "How": 170, "Counted as": 110}
        self.rounds = Table("Rounds", columns, _cells)
        self.rounds.activated.connect(self._review)
        self.rounds.picked.connect(self._show_round)
        self.details = Label(role="muted", wrap=True)
        self.review = Button("Review", self._review, "primary")
        self.resume = Button("Resume match", lambda: progress.resume(self.rounds.current))
        self._export = Button("Export as CSV…", self._choose_file, "quiet")
        last = row(self.details, self._export, self.resume, self.review)
        last.setStretch(0, 1)
        self.setLayout(column(self.rounds, last))

    def refresh(self) -> None:
        """It stays on the chosen round, unless that was the latest."""
        chosen = self.rounds.current if self.rounds.currentIndex().row() > 0 else None
        entries = self._progress.rounds()
        same = (at for at, entry in enumerate(entries) if chosen and entry[1:3] == chosen[1:3])
        self.rounds.show_rows(entries, next(same, 0) if chosen else 0)

    def export(self, name: str) -> None:
        saved = partial(self.told.emit, f"Saved to {isolated(name)}", "good")
        self._progress.export(self.rounds.rows, Path(name), saved, self._complain)

    def _show_round(self) -> None:
        entry: PastRound | None = self.rounds.current
        for button in (self.review, self._export):
            button.setEnabled(entry is not None)
        self.resume.setVisible(bool(entry and self._progress.unfinished_match(entry)))
        if entry is None:
            self.details.setText("Your rounds will gather here.")
        else:
            who = ", ".join(
                one._replace(name=isolated(one.name)).described for one in entry.who.values()
            )
            game = _GAMES.get(entry.variant, "Unknown game")
            self.details.setText(f"{game}, {list_title(str(entry.dictionary))}. {who}")

    def _review(self) -> None:
        try:
            self._progress.review(self.rounds.current)
        except GhostError as error:
            self._complain(error)

    def _choose_file(self) -> None:
        dialog = QFileDialog(self, "Export the history", filter="CSV files (*.csv)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        ask_for_file(dialog, self.export, "ghost-history.csv")

    def _complain(self, error: GhostError) -> None:
        self.told.emit(str(error), "bad")


class _TwoLineTable(Table):
    def restyle(self) -> None:
        super().restyle()
        self.setWordWrap(True)
        self.verticalHeader().setDefaultSectionSize(scaled(44))


class WordsSection(QWidget):
    def __init__(self, progress: PlayerProgress) -> None:
        super().__init__()
        self._progress = progress
        self.table = _TwoLineTable(
            "Words met", {"Word": 160, "Times": 60, "Meaning": 0}, self._cells
        )
        self._meaning = Label(role="muted", wrap=True)
        self.table.picked.connect(self._show_meaning)
        progress.defined.connect(self._show_meaning)
        self.setLayout(column(self.table, self._meaning))

    def refresh(self) -> None:
        self.table.show_rows(self._progress.words(), max(0, self.table.currentIndex().row()))

    def _cells(self, met: WordMet) -> tuple[str, str, str]:
        if (entry := self._progress.meaning(met)) is None:
            return met.word, f"{met.times:,}", "…"
        return entry.spelling, f"{met.times:,}", entry.meaning or "no definition"

    def _show_meaning(self) -> None:
        self.table.viewport().update()
        if self.table.current is None:
            self._meaning.setText("The words that end your rounds will gather here.")
        else:
            word, _, meaning = self._cells(self.table.current)
            self._meaning.setText(f"{isolated(word)}: {isolated(meaning)}")


def _cells(entry: PastRound) -> tuple[str, ...]:
    fragment = Alphabet(language=entry.language or "").capital(str(entry.fragment))
    return entry.when, fragment, entry.loser_name, _HOW.get(entry.reason, "damaged"), entry.kind
