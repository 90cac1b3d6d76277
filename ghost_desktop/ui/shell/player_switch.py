"""Who is playing, in the navigation. Another's tile switches to them; one's own opens Players."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtWidgets import QWidget

from ghost_desktop.messages import tr
from ghost_desktop.storage.players import Player
from ghost_desktop.text import isolated
from ghost_desktop.ui.state.players import Players
from ghost_desktop.ui.widgets.basics import announce, row
from ghost_desktop.ui.widgets.player_tile import WIDTH, TileButton

_MOST_SHOWN = 6
_WIDEST, _WIDEST_NAME = _MOST_SHOWN * WIDTH, 150


class PlayerSwitch(QWidget):
    def __init__(self, players: Players, open_players_page: Callable[[], object]) -> None:
        super().__init__()
        self._players, self._open = players, open_players_page
        self._shown: list[Player] = []
        self._buttons = [TileButton(partial(self._press, place)) for place in range(_MOST_SHOWN)]
        self.setLayout(row(*self._buttons, spacing=0, margin=(0, 0, 6, 0)))
        players.changed.connect(self._refresh)
        self._refresh()

    def _press(self, place: int) -> None:
        player = self._shown[place]
        if player == self._players.current:
            self._open()
        else:
            self._players.switch(player.id)
            announce(self, tr("Playing as {name}.", name=isolated(player.label)))

    def _refresh(self) -> None:
        current = self._players.current
        self._shown = list(self._players.all[:_MOST_SHOWN])
        if current not in self._shown:
            self._shown[-1] = current
        room = min(_WIDEST_NAME, _WIDEST - WIDTH * (len(self._shown) - 1))
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(self._shown))
        for button, player in zip(self._buttons, self._shown, strict=False):
            name, initial = isolated(player.label), player.name[:1]
            if player == current:
                button.show_tile(
                    player.colour, initial, player.label if room > 2 * WIDTH else "", room
                )
                button.setAccessibleName(tr("Players"))
                tip = tr("Playing as {name}. Add or change players.", name=name)
            else:
                button.show_tile(player.colour, initial)
                button.setAccessibleName(tip := tr("Switch to {name}", name=name))
            button.show_chosen(player == current and len(self._shown) > 1)
            button.setAccessibleDescription(tip if player == current else "")
            button.setToolTip(f"<nobr>{escape(tip, quote=False)}</nobr>")
