"""Everybody who plays at this computer, a row each. Each change applies at once."""

from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.storage.players import LONGEST_NAME, Player
from ghost_desktop.text import isolated
from ghost_desktop.ui.dialogs.asking import confirm
from ghost_desktop.ui.pages.players.player_row import PlayerRow
from ghost_desktop.ui.state.navigator import Navigator
from ghost_desktop.ui.state.players import Players
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column
from ghost_desktop.ui.widgets.forms import text_field
from ghost_desktop.ui.widgets.page import Page, scrolling

_ABOUT = (
    "Each player has their own match, ladder, rating, puzzles and history. "
    "Family words takes adult words out of their games."
)


class PlayersPage(Page):
    def __init__(self, players: Players, navigator: Navigator) -> None:
        super().__init__("Players")
        self._players = players
        self.rows: dict[int, PlayerRow] = {}
        self.new_name = sized(text_field("Name of a new player", longest=LONGEST_NAME), 240)
        self.new_name.setPlaceholderText("Somebody new")
        self.new_name.returnPressed.connect(self._add)
        self._add_button = Button("Add player", self._add)
        self._back = Button("Back", navigator.back, "primary")
        self._list = column(STRETCH, spacing=6)
        about = Label(_ABOUT, "muted", wrap=True)
        rows = scrolling(self._list)
        layout = self.lay_out(
            about, rows, beside_title=[self.new_name, self._add_button, self._back]
        )
        layout.insertWidget(layout.indexOf(rows), self.message)
        players.changed.connect(self._refresh)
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
            self.tell(f"{isolated(player.name)} can now play.", "good")

    def _update(self, player: Player) -> None:
        try:
            self._players.update(player)
        except GhostError as error:
            self.complain(error)
            self._refresh()
        else:
            self.message.clear()

    def _switch(self, player: Player) -> None:
        self._players.switch(player.id)
        self.tell(f"Playing as {isolated(player.label)}.")

    def _ask_to_remove(self, player: Player) -> None:
        question = (
            f"Remove “{isolated(player.label)}”?\n\nTheir ladder, rating, puzzles and history are "
            "deleted for good. Matches against other players stay in those players' records."
        )
        confirm(self, "Remove a player", question, "Remove", "Keep", partial(self._remove, player))

    def _remove(self, player: Player) -> None:
        self.new_name.setFocus()
        self._players.remove(player.id)
        self.tell(f"“{isolated(player.label)}” has been removed.")
