"""The history of rounds, and the words that they showed."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.game.round import Reason
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.messages import mark, number, tr
from ghost_desktop.storage.history import Participant, PastRound, PastRounds
from ghost_desktop.storage.statistics import WordMet
from ghost_desktop.storage.summary import Kind
from ghost_desktop.text import isolated
from ghost_desktop.ui.dialogs.asking import ask_for_file
from ghost_desktop.ui.state.list_names import list_title
from ghost_desktop.ui.state.progress import PlayerProgress
from ghost_desktop.ui.widgets.basics import Button, Label, column, row
from ghost_desktop.ui.widgets.page import Page
from ghost_desktop.ui.widgets.table import Table

_HOW: dict[str | None, str] = {
    Reason.WORD: mark("completed a word"),
    Reason.BLUFF: mark("had no word"),
    Reason.WRONG_CHALLENGE: mark("challenged wrongly"),
    Reason.CONCEDED: mark("conceded"),
    Reason.TIME: mark("ran out of time"),
    Reason.SPELT: mark("a list word"),
    Reason.DEAD: mark("left no word"),
    None: mark("unfinished"),
}
_KINDS: dict[str, str] = {
    Kind.FAIR: "",
    Kind.ASSISTED: mark("with help"),
    Kind.HOUSE_RULES: mark("own word"),
    Kind.ABANDONED: mark("walked away"),
    Kind.PAUSED: mark("paused"),
}


class HistorySection(QWidget):
    def __init__(self, progress: PlayerProgress, page: Page) -> None:
        super().__init__()
        self._progress, self._page = progress, page
        headings = (tr("When"), tr("Fragment"), tr("Lost by"), tr("How"), tr("Note"))
        columns = dict(zip(headings, (145, 0, 0, 170, 110), strict=True))
        self.rounds = Table(tr("Rounds"), columns, _cells)
        self.rounds.activated.connect(self._review)
        self.rounds.picked.connect(self._show_round)
        self.details = Label(role="muted", wrap=True)
        self.review = Button(tr("Review"), self._review, "primary")
        self.resume = Button(tr("Resume match"), lambda: progress.resume(self.rounds.current))
        self._export = Button(tr("Export as CSV…"), self._choose_file, "quiet")
        last = row(self.details, self._export, self.resume, self.review, grow=self.details)
        self.setLayout(column(self.rounds, last))
        self.clear()

    def clear(self) -> None:
        """Show nothing until the rounds have been read."""
        self.rounds.show_rows(())
        self.details.clear()

    def refresh(self) -> None:
        self._progress.list_rounds(self._show_rounds)

    def _show_rounds(self, entries: PastRounds) -> None:
        """The chosen round stays chosen, unless it was the latest."""
        chosen = self.rounds.current if self.rounds.currentIndex().row() > 0 else None
        same = (at for at, entry in enumerate(entries) if chosen and entry[1:3] == chosen[1:3])
        self.rounds.show_rows(entries, next(same, 0) if chosen else 0)

    def export(self, name: str) -> None:
        saved = partial(self._page.tell, tr("Saved to {file}", file=isolated(name)), "good")
        self._progress.export(self.rounds.rows, Path(name), saved, self._page.complain)

    def _show_round(self) -> None:
        entry: PastRound | None = self.rounds.current
        for button in (self.review, self._export):
            button.setEnabled(entry is not None)
        self.resume.setVisible(bool(entry and self._progress.unfinished_match(entry)))
        if entry is None:
            self.details.setText(tr("Your rounds will gather here."))
        else:
            who = ", ".join(map(_described, entry.who.values()))
            game = entry.label or tr("Unknown game")
            words = list_title(str(entry.dictionary))
            self.details.setText(
                tr("{game}, {words}. {players}", game=game, words=words, players=who)
            )

    def _review(self) -> None:
        try:
            self._progress.review(self.rounds.current)
        except GhostError as error:
            self._page.complain(error)

    def _choose_file(self) -> None:
        dialog = QFileDialog(self, tr("Export the history"), filter=tr("CSV files (*.csv)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        ask_for_file(dialog, self.export, "ghost-history.csv")


class WordsSection(QWidget):
    def __init__(self, progress: PlayerProgress) -> None:
        super().__init__()
        self._progress = progress
        columns = {tr("Word"): 160, tr("Times"): 60, tr("Meaning"): 0}
        self.table = Table(tr("Words met"), columns, self._cells)
        self.table.setWordWrap(True)
        self.table.row_height = 44
        self._meaning = Label(role="muted", wrap=True)
        self.table.picked.connect(self._show_meaning)
        progress.defined.connect(self._show_meaning)
        self.setLayout(column(self.table, self._meaning))

    def refresh(self) -> None:
        self._progress.list_words(self._show_words)

    def _show_words(self, words: list[WordMet]) -> None:
        self.table.show_rows(words, max(0, self.table.currentIndex().row()))
        self.table.setColumnHidden(2, not self._progress.has_meanings(words))

    def _cells(self, met: WordMet) -> tuple[str, str, str]:
        if (entry := self._progress.meaning(met)) is None:
            return met.word, number(met.times), "…"
        return entry.spelling, number(met.times), entry.text

    def _show_meaning(self) -> None:
        self.table.viewport().update()
        if self.table.current is None:
            self._meaning.setText(tr("The words that end your rounds will gather here."))
        else:
            word, _, meaning = self._cells(self.table.current)
            self._meaning.setText(meaning and f"{isolated(word)}: {isolated(meaning)}")


def _cells(entry: PastRound) -> tuple[str, ...]:
    boards = Alphabet(language=entry.language or "").capital(str(entry.fragment)).split()
    fragment = "  ·  ".join(boards)
    texts = (_HOW.get(entry.reason, mark("damaged")), _KINDS.get(entry.kind, mark("damaged")))
    how, kind = (text and tr(text) for text in texts)
    return entry.when or tr("unknown"), fragment, entry.loser_name, how, kind


def _described(one: Participant) -> str:
    name, skill = isolated(one.name), one.seat.skill
    if skill is None:
        return name
    if skill.custom:
        return tr("{name} (custom)", name=name)
    return tr("{name} (level {level})", name=name, level=skill.level)
