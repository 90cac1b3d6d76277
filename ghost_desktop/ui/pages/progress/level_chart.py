"""Win rate by level, as bars."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from ghost_desktop.game.setup import LEVELS
from ghost_desktop.messages import tr
from ghost_desktop.storage.statistics import Tally
from ghost_desktop.storage.summary import CUSTOM_LEVEL
from ghost_desktop.ui.style.painting import fill_with, painting
from ghost_desktop.ui.style.theme import current_theme, fitted_font, scaled


class LevelChart(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_rates({})

    def show_rates(self, by_level: Mapping[int, Tally]) -> None:
        self._bars = {tr("Level {level}", level=level): by_level.get(level) for level in LEVELS}
        if CUSTOM_LEVEL in by_level:
            self._bars[tr("Custom")] = by_level[CUSTOM_LEVEL]
        told = [
            tr("{level}: won {won} of {played}.", level=name, won=tally.won, played=tally.of)
            for name, tally in self._bars.items()
            if tally
        ]
        self.setAccessibleName(
            " ".join([tr("Win rate by level."), *(told or [tr("No rounds yet.")])])
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(560), scaled(150))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = current_theme(), scaled(20)
        step, floor = self.width() / len(self._bars), self.height() - 2 * line - 4
        with painting(self) as painter:
            for place, (name, tally) in enumerate(self._bars.items()):
                track = QRectF((place + 0.2) * step, line + 2, 0.6 * step, floor - line - 2)
                share = tally.won / tally.of if tally else 0
                if tally is None:
                    track.setTop(track.bottom() - 4)
                bar = track.adjusted(0, (1 - share) * track.height(), 0, 0)
                for shape, colour in ((track, theme.hover), (bar, theme.accent)):
                    fill_with(painter, colour)
                    painter.drawRoundedRect(shape, scaled(7), scaled(7))
                for top, text, colour in (
                    (0, f"{share:.0%}" if tally else "", theme.text),
                    (floor + 4, name, theme.text),
                    (floor + 4 + line, f"{tally.won}/{tally.of}" if tally else "–", theme.muted),
                ):
                    painter.setPen(QColor(colour))
                    painter.setFont(fitted_font(text, 0.94 * step, scaled(14)))
                    cell = QRectF(place * step, top, step, line)
                    painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)
