"""Win rates, runs and bluffs, over the rounds that one person played without help."""

from PySide6.QtWidgets import QWidget

from ghost_desktop.storage.summary import Kind
from ghost_desktop.ui.pages.progress.figure import Figure
from ghost_desktop.ui.pages.progress.level_chart import LevelChart
from ghost_desktop.ui.state.progress import PlayerProgress
from ghost_desktop.ui.widgets.basics import STRETCH, Label, column, panel, row

_APART = (Kind.ASSISTED, Kind.HOUSE_RULES, Kind.ABANDONED)


class RatesSection(QWidget):
    def __init__(self, progress: PlayerProgress) -> None:
        super().__init__()
        self._progress = progress
        self.figures = [Figure() for _ in range(4)]
        self.chart = LevelChart()
        self._apart = Label(role="small")
        title = row(Label("Win rate by level", "strong"), STRETCH, self._apart)
        layout = column(row(*self.figures), panel(column(title, self.chart, margin=14), "card"))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        stats = self._progress.statistics()
        (won, played), made, caught = stats.overall, stats.bluffs_made, stats.bluffs_caught
        run = "Losses in a row" if stats.streak < 0 else "Wins in a row"
        texts = (
            ("Rounds won", f"{won / played:.0%}" if played else "–", f"{won:,} of {played:,}"),
            (run, f"{abs(stats.streak):,}", f"best run of wins: {stats.best_streak:,}"),
            ("Bluffs made", f"{made.of:,}", f"{made.won:,} won the round"),
            ("Bluffs caught", f"{caught.won:,}", f"of {caught.of:,} that you faced"),
        )
        for figure, text in zip(self.figures, texts, strict=True):
            figure.show_figure(*text)
        self.chart.show_rates(stats.by_level)
        apart = ", ".join(f"{stats.kinds[kind]:,} {kind}" for kind in _APART)
        self._apart.setText(f"Counted apart: {apart}")
