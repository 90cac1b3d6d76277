"""Everybody who plays at this computer, a row each. Each change applies at once."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.messages import mark, tr
from ghost_desktop.storage.players import COLOURS, LONGEST_NAME, Player
from ghost_desktop.text import isolated
from ghost_desktop.ui.dialogs.asking import confirm
from ghost_desktop.ui.state.list_names import list_title
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Card, Label, column, row
from ghost_desktop.ui.widgets.forms import TickBox, text_field
from ghost_desktop.ui.widgets.page import Page, scrolling
from ghost_desktop.ui.widgets.player_tile import TileButton

_ABOUT = mark(
    "Each player has their own match, ladder, rating, puzzles and history. "
    "Family words takes adult words out of their games."
)
_COLOUR_NAMES = (
    *(mark("Gold"), mark("Lilac"), mark("Mint")),
    *(mark("Pink"), mark("Sky blue"), mark("Lime")),
)


class PlayerRow(Card):
    edited = Signal(object)
    """The Player as they should now be."""
    chosen = Signal(object)
    dismissed = Signal(object)

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player
        self.name = text_field("", longest=LONGEST_NAME, hint=tr("Your name"))
        self.name.editingFinished.connect(self.finish_typing)
        self._colours = [TileButton(partial(self._edit, colour=colour)) for colour in COLOURS]
        self._family = TickBox(tr("Family words"), lambda on: self._edit(family=on))
        self._play = sized(Button("", self._choose), 104)
        self._remove = Button(tr("Remove"), self._dismiss, "quiet")
        self.controls = (self.name, *self._colours, self._family, self._play, self._remove)
        colours = row(*self._colours, spacing=1)
        self.setLayout(
            row(self.name, colours, self._family, self._play, self._remove, margin=(12, 8, 8, 8))
        )

    def show_player(self, player: Player, current: bool) -> None:
        self.player, who = player, isolated(player.label)
        if not self.name.isModified():
            self.name.setText(player.name)
        self.name.setAccessibleName(tr("Name of {name}", name=who))
        for colour, button in enumerate(self._colours):
            button.show_tile(colour)
            button.show_chosen(colour == player.colour)
            button.setToolTip(shade := tr(_COLOUR_NAMES[colour]))
            button.setAccessibleName(tr("{colour} tiles for {name}", colour=shade, name=who))
        self._family.show_ticked(player.family)
        self._family.setAccessibleName(tr("Family words for {name}", name=who))
        self._play.setText(tr("Playing") if current else tr("Switch"))
        self._play.setAccessibleName(tr("Play as {name}", name=who))
        self._play.show_chosen(current)
        self._remove.setAccessibleName(tr("Remove {name}", name=who))

    def finish_typing(self) -> None:
        """Save the name. Each button calls this, since a click leaves the focus in the field."""
        self.name.setModified(False)
        if self.name.text() != self.player.name:
            self.edited.emit(replace(self.player, name=self.name.text()))

    def _edit(self, **changes: Any) -> None:
        self.finish_typing()
        self.edited.emit(replace(self.player, **changes))

    def _choose(self) -> None:
        self.finish_typing()
        self._play.setFocus()  # or the next key would rename whoever's field had the focus
        self.chosen.emit(self.player)

    def _dismiss(self) -> None:
        self.finish_typing()
        self.dismissed.emit(self.player)


class PlayersPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Players"))
        self._players = parts.players
        self.rows: dict[int, PlayerRow] = {}
        field = text_field(tr("Name of a new player"), "", LONGEST_NAME, tr("Somebody new"))
        self.new_name = sized(field, 240)
        self.new_name.returnPressed.connect(self._add)
        self._add_button = Button(tr("Add player"), self._add)
        self._back = self.back_button("primary")
        self._list = column(STRETCH, spacing=6)
        about = Label(tr(_ABOUT), "muted", wrap=True)
        rows = scrolling(self._list)
        layout = self.lay_out(
            about, rows, beside_title=[self.new_name, self._add_button, self._back]
        )
        layout.insertWidget(layout.indexOf(rows), self.message)
        parts.players.changed.connect(self._refresh)
        self._refresh()

    def take_focus(self) -> None:
        me = self._players.current
        (self.new_name if me.name else self.rows[me.id].name).setFocus()

    def leave(self) -> None:
        for player_row in self.rows.values():
            player_row.finish_typing()
        self.new_name.clear()
        self.message.clear()

    def _refresh(self) -> None:
        everybody = {player.id: player for player in self._players.all}
        for gone in self.rows.keys() - everybody.keys():
            player_row = self.rows.pop(gone)
            player_row.hide()
            self._list.removeWidget(player_row)
            player_row.deleteLater()
        for player in everybody.values():
            if player.id not in self.rows:
                self._add_row(player)
            self.rows[player.id].show_player(player, player == self._players.current)

    def _add_row(self, player: Player) -> None:
        player_row = PlayerRow(player)
        player_row.edited.connect(self._update)
        player_row.chosen.connect(self._switch)
        player_row.dismissed.connect(self._ask_to_remove)
        self._list.insertWidget(len(self.rows), player_row)
        self.rows[player.id] = player_row
        controls = [control for each in self.rows.values() for control in each.controls]
        for first, second in pairwise([self.new_name, self._add_button, self._back, *controls]):
            QWidget.setTabOrder(first, second)

    def _add(self) -> None:
        for player_row in self.rows.values():
            player_row.finish_typing()
        try:
            player = self._players.add(self.new_name.text())
        except GhostError as error:
            self.complain(error)
            self.new_name.setFocus()
        else:
            self.new_name.clear()
            self.tell(tr("{name} can now play.", name=isolated(player.name)), "good")

    def _update(self, player: Player) -> None:
        ticked = player.family and not self.rows[player.id].player.family
        referee = self.parts.loader.referee
        try:
            self._players.update(player)
        except GhostError as error:
            self.complain(error)
            self._refresh()
        else:
            self.message.clear()
            if ticked and referee is not None and not referee.dictionary.wordlist.adult:
                warning = tr(
                    "Family words does not cover the language of “{name}”, so it takes no word "
                    "out of that list.",
                    name=list_title(referee.dictionary.name),
                )
                self.tell(warning, "accent")
            elif ticked and self.parts.match.keeps_its_words:
                self.tell(tr("The rated round in play finishes first, with the words that it has."))

    def _switch(self, player: Player) -> None:
        self._players.switch(player.id)
        self.tell(tr("Playing as {name}.", name=isolated(player.label)))

    def _ask_to_remove(self, player: Player) -> None:
        question = tr(
            "Remove “{name}”?\n\nTheir ladder, rating, puzzles and history are deleted for good. "
            "Matches against other players stay in those players' records.",
            name=isolated(player.label),
        )
        remove = partial(self._remove, player)
        confirm(self, tr("Remove a player"), question, tr("Remove"), tr("Keep"), remove)

    def _remove(self, player: Player) -> None:
        self.new_name.setFocus()
        self._players.remove(player.id)
        self.tell(tr("“{name}” has been removed.", name=isolated(player.label)))
