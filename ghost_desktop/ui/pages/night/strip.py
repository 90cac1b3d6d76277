"""The strip above a night: candles, rooms, charms and score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.night import CANDLES, ROOMS, Charm, Night, Stage
from ghost_desktop.messages import tr, trn
from ghost_desktop.ui.pages.night import wording
from ghost_desktop.ui.pages.night.art import Part, Picture, icon
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, row, set_role
from ghost_desktop.ui.widgets.pips import Pips

_CANDLE_PITCH = 56


class Strip(QWidget):
    def __init__(self, use: Callable[[Charm], object]) -> None:
        super().__init__()
        self.candles = Picture(42, CANDLES * _CANDLE_PITCH / 100)
        self.rooms = Pips(ROOMS, 15)
        self.charms = {
            each: Button(tr(wording.CHARMS[each][0]), partial(use, each)) for each in Charm
        }
        for charm, button in self.charms.items():
            button.setToolTip(tr(wording.CHARMS[charm][1]))
            button.setAccessibleDescription(button.toolTip())
        self.score, self.note = Label(role="strong", centre=True), Label(role="note", centre=True)
        score = column(self.score, self.note, spacing=0)
        self.setLayout(
            row(self.candles, self.rooms, STRETCH, *self.charms.values(), score, spacing=6)
        )
        self.restyle()

    def restyle(self) -> None:
        for charm, button in self.charms.items():
            button.setIcon(icon(charm, scaled(24), self.devicePixelRatioF()))
            button.setIconSize(QSize(scaled(24), scaled(24)))

    def show_night(self, night: Night) -> None:
        lit = night.candles
        flames = ("candle" if n < lit else "candle-out" for n in range(CANDLES))
        self.candles.show_parts(*(Part(f, n * _CANDLE_PITCH - 22) for n, f in enumerate(flames)))
        self.candles.setAccessibleName(trn("{count} candle lit", "{count} candles lit", lit))
        results = [room.won for room in night.rooms if room.round.outcome]
        tally = tr("Rooms won: {won} of {played}", won=sum(results), played=len(results))
        here = None if night.stage is Stage.OVER else sum(room.left for room in night.rooms)
        self.rooms.show_results(results, tally, here)
        for charm, button in self.charms.items():
            button.setVisible(charm in night.pocket and night.stage is not Stage.OVER)
            set_role(button, "charm" if night.can_use(charm) else "quiet")
        self.score.setText(wording.points_text(night.score))
        notes = [tr("practice")] * night.practice
        if night.to_beat is not None:
            notes.append(tr("{score:,} to beat", score=night.to_beat))
        self.note.setText("  ·  ".join(notes))
        self.note.setVisible(bool(notes))
