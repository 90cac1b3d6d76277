"""Win rates, runs and bluffs, over the rounds that one person played without help."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ghost_desktop.messages import number, tr, trn
from ghost_desktop.storage.statistics import Statistics
from ghost_desktop.storage.summary import Kind
from ghost_desktop.ui.pages.progress.figures import Figure, LevelChart
from ghost_desktop.ui.state.progress import PlayerProgress
from ghost_desktop.ui.widgets.basics import Label, column, panel, row


class RatesSection(QWidget):
    def __init__(self, progress: PlayerProgress) -> None:
        super().__init__()
        self._progress = progress
        self.figures = [Figure() for _ in range(4)]
        self.chart = LevelChart()
        self._apart = Label(role="small", wrap=True)
        self._apart.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        title = row(Label(tr("Win rate by level"), "strong"), self._apart, grow=self._apart)
        chart = panel(column(title, self.chart, margin=14), "card")
        self.setLayout(column(row(*self.figures), chart, grow=chart))

    def refresh(self) -> None:
        self._progress.count_rates(self._draw)

    def _draw(self, stats: Statistics) -> None:
        (won, played), made, caught = stats.overall, stats.bluffs_made, stats.bluffs_caught
        names = (
            tr("Rounds won"),
            tr("Losses in a row") if stats.streak < 0 else tr("Wins in a row"),
            tr("Bluffs made"),
            tr("Bluffs caught"),
        )
        share = number(won / played, ".0%") if played else "–"
        values = (share, number(abs(stats.streak)), number(made.of), number(caught.won))
        notes = (
            tr("{won:,} of {played:,}", won=won, played=played),
            tr("best run of wins: {n:,}", n=stats.best_streak),
            trn("{count:,} won the round", "{count:,} won the round", made.won),
            trn("of {count:,} that you faced", "of {count:,} that you faced", caught.of),
        )
        for figure, *texts in zip(self.figures, names, values, notes, strict=True):
            figure.show_figure(*texts)
        self.chart.show_rates(stats.by_level)
        apart = stats.kinds.total() - stats.kinds[Kind.FAIR]
        self._apart.setVisible(apart > 0)
        self._apart.setText(
            trn(
                "Leaves out {count:,} round with help, with your own word, or unfinished",
                "Leaves out {count:,} rounds with help, with your own words, or unfinished",
                apart,
            )
        )
