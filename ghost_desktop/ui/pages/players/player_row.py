"""One player's name, colour and switches."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ghost_desktop.storage.players import COLOURS, LONGEST_NAME, Player
from ghost_desktop.text import isolated
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import Button, row
from ghost_desktop.ui.widgets.forms import TickBox, text_field
from ghost_desktop.ui.widgets.player_tile import TileButton

_COLOUR_NAMES = ("Gold", "Lilac", "Mint", "Pink", "Sky blue", "Lime")


class PlayerRow(QFrame):
    edited = Signal(object)
    """The Player as they should now be."""
    chosen = Signal(object)
    dismissed = Signal(object)

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.player = player
        self.name = text_field("", longest=LONGEST_NAME)
        self.name.setPlaceholderText("Your name")
        self.name.editingFinished.connect(self.finish_typing)
        self._colours = [TileButton(partial(self._set_colour, colour)) for colour in COLOURS]
        self._family = TickBox("Family words", self._set_family)
        self._play = sized(Button("", self._choose), 104)
        self._remove = Button("Remove", self._dismiss, "quiet")
        self.controls = (self.name, *self._colours, self._family, self._play, self._remove)
        colours = row(*self._colours, spacing=1)
        self.setLayout(
            row(self.name, colours, self._family, self._play, self._remove, margin=(12, 8, 8, 8))
        )

    def show_player(self, player: Player, current: bool) -> None:
        self.player, who = player, isolated(player.label)
        if not self.name.isModified():
            self.name.setText(player.name)
        self.name.setAccessibleName(f"Name of {who}")
        for colour, button in enumerate(self._colours):
            button.show_tile(colour)
            button.show_chosen(colour == player.colour)
            button.setAccessibleName(f"{_COLOUR_NAMES[colour]} tiles for {who}")
            button.setToolTip(_COLOUR_NAMES[colour])
        self._family.show_ticked(player.family)
        self._family.setAccessibleName(f"Family words for {who}")
        self._play.setText("Playing" if current else "Switch")
        self._play.setAccessibleName(f"Play as {who}")
        self._play.show_chosen(current)
        self._remove.setAccessibleName(f"Remove {who}")

    def finish_typing(self) -> None:
        """A click on a button leaves the focus in the field, so each button calls this too."""
        self.name.setModified(False)
        if self.name.text() != self.player.name:
            self.edited.emit(replace(self.player, name=self.name.text()))

    def _set_colour(self, colour: int) -> None:
        self.finish_typing()
        self.edited.emit(replace(self.player, colour=colour))

    def _set_family(self, family: bool) -> None:
        self.finish_typing()
        self.edited.emit(replace(self.player, family=family))

    def _choose(self) -> None:
        self.finish_typing()
        self._play.setFocus()  # or the next key would rename whoever's field had the focus
        self.chosen.emit(self.player)

    def _dismiss(self) -> None:
        self.finish_typing()
        self.dismissed.emit(self.player)
