"""The player's statistics, the history of rounds, and the words met."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QTabWidget, QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.game.match import Match
from ghost_desktop.lexicon.alphabet import capital
from ghost_desktop.progress import Progress
from ghost_desktop.storage import history
from ghost_desktop.storage.statistics import (
    Statistics,
    WordMet,
    statistics,
    suggested_level,
    words_met,
)
from ghost_desktop.storage.summary import Kind
from ghost_desktop.ui.dialogs.screen import Screen, ask_for_file
from ghost_desktop.ui.pages.progress.level_chart import LevelChart
from ghost_desktop.ui.pages.review.page import ReviewScreen
from ghost_desktop.ui.state.list_names import list_title
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, panel, row
from ghost_desktop.ui.widgets.table import Table

_MEANINGS_AT_ONCE = 100
_HOW = {
    "word": "completed a word",
    "bluff": "had no word",
    "wrong-challenge": "challenged wrongly",
    "conceded": "conceded",
    "dead": "left no word",
}


class ProgressScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "Progress")
        self._exporting, self._defining = self.lane(), self.lane()
        self._meanings: dict[str, str] = {}
        self.statistics = statistics(controller.store)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Progress")
        self.tabs.addTab(self._overview(self.statistics), "Overview")
        self.tabs.addTab(self._history_page(), "History")
        self.tabs.addTab(self._words_page(), "Words met")
        self.tabs.currentChanged.connect(self._fill_page)
        self.lay_out(self.tabs, size=(980, 630))

    def _overview(self, stats: Statistics) -> QWidget:
        won, played = stats.overall
        run = "Losses in a row" if stats.streak < 0 else "Wins in a row"
        made, caught = stats.bluffs_made, stats.bluffs_caught
        figures = row(
            _figure(
                "Rounds won", f"{won / played:.0%}" if played else "–", f"{won:,} of {played:,}"
            ),
            _figure(run, f"{abs(stats.streak):,}", f"best run of wins: {stats.best_streak:,}"),
            _figure("Bluffs made", f"{made.of:,}", f"{made.won:,} won the round"),
            _figure("Bluffs caught", f"{caught.won:,}", f"of {caught.of:,} that you faced"),
        )
        chart = column(Label("Win rate by level", "strong"), LevelChart(stats.by_level), margin=16)
        kinds = (Kind.ASSISTED, Kind.HOUSE_RULES, Kind.ABANDONED)
        apart = ", ".join(f"{stats.kinds[kind]:,} {kind}" for kind in kinds)
        level = self.controller.duel_level
        suggestion = level and suggested_level(self.controller.store, level)
        self.suggestion = Button(
            f"Try level {suggestion}", lambda: self._try(suggestion), "primary"
        )
        last = row(Label(f"Counted apart: {apart}.", "muted"), STRETCH, self.suggestion)
        page = column(figures, panel(chart, "card"), last, spacing=12)
        page.setStretch(1, 1)
        overview = panel(page)
        self.suggestion.setVisible(bool(suggestion))
        return overview

    def _history_page(self) -> QWidget:
        columns = {"When": 145, "Fragment": 125, "Result": 0, "Game": 0, "Counted as": 105}
        self.rounds = Table("Rounds", columns, _history_cells)
        self.review = Button("Review", self._review, "primary")
        self.resume = Button("Resume this match", self._resume)
        self._players = Label(role="muted", wrap=True)
        self.rounds.activated.connect(self._review)
        self.rounds.picked.connect(self._show_players)
        last = row(
            self._players, self.resume, self.review, Button("Export as CSV…", self._choose_export)
        )
        last.setStretch(0, 1)
        return panel(column(self.rounds, last))

    def _words_page(self) -> QWidget:
        self.words = Table(
            "Words met",
            {"Word": 180, "Times": 70, "Meaning": 0},
            lambda met: (met.word, str(met.times), self._meanings.get(met.word, "…")),
        )
        self._meaning = Label(role="muted", wrap=True)
        self.words.picked.connect(self._show_meaning)
        return panel(column(self.words, self._meaning))

    def _fill_page(self, page: int) -> None:
        if page == 1 and not self.rounds.rows:
            self.rounds.show_rows(history.entries(self.controller.store))
        if page == 2 and not self.words.rows:
            self.words.show_rows(words_met(self.controller.store))
            self._add_meanings({})

    def _add_meanings(self, found: dict[str, str]) -> None:
        """Show these, and ask for the next few, so that other jobs get their turn."""
        self._meanings |= found
        self.words.viewport().update()
        self._show_meaning()
        start, backstage = len(self._meanings), self.controller.backstage
        batch: list[WordMet] = list(self.words.rows[start : start + _MEANINGS_AT_ONCE])

        def define(_: Progress) -> dict[str, str]:
            return {met.word: backstage.meaning(met.word, met.identity) for met in batch}

        if batch:
            self._defining.run(define, self._add_meanings, self.complain)

    def _show_meaning(self) -> None:
        met = self.words.current
        empty = "The words that end your rounds will gather here."
        self._meaning.setText(f"{met.word}: {self._meanings.get(met.word, '…')}" if met else empty)

    def _show_players(self) -> None:
        entry = self.rounds.current
        self.review.setEnabled(entry is not None)
        self._players.setText(entry.players if entry else "No rounds yet.")
        self.resume.setVisible(self._unfinished_match() is not None)

    def _unfinished_match(self) -> Match | None:
        entry = self.rounds.current
        if entry is None or entry.match_id == self.controller.match.id:
            return None
        match = self.controller.store.load_match(entry.match_id)
        return match if match is not None and match.winner is None else None

    def _resume(self) -> None:
        if (match := self._unfinished_match()) is not None:
            self.controller.resume(match)
            self.accept()

    def _try(self, level: int | None) -> None:
        if level:
            self.controller.set_duel_level(level)
            self.accept()

    def _review(self) -> None:
        try:
            round_ = history.round_of(self.controller.store, self.rounds.current)
        except GhostError as error:
            self.complain(error)
        else:
            ReviewScreen(self, self.controller, round_).open()

    def _choose_export(self) -> None:
        dialog = QFileDialog(self, "Export the history", filter="CSV files (*.csv)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        ask_for_file(dialog, lambda name: self.export(Path(name)), "ghost-history.csv")

    def export(self, path: Path) -> None:
        entries = self.rounds.rows
        self._exporting.run(
            lambda _: history.export_csv(entries, path),
            lambda _: self.tell(f"Saved to {path}", "good"),
            self.complain,
        )


def _figure(name: str, value: str, note: str) -> QWidget:
    labels = (Label(name, "muted"), Label(value, "title"), Label(note, "small"))
    card = panel(column(*labels, spacing=0, margin=14), "card")
    card.setAccessibleName(f"{name}: {value}, {note}")
    return card


def _history_cells(entry: history.Entry) -> tuple[str, ...]:
    return (
        entry.when,
        capital(entry.fragment),
        f"{entry.loser} {_HOW[entry.reason]}" if entry.reason else "unfinished",
        f"{entry.variant.capitalize()}, {list_title(entry.dictionary)}",
        entry.kind,
    )
