"""The people who play at this computer, and which of them is playing now."""

from dataclasses import replace

from PySide6.QtCore import Signal

from ghost_desktop.storage.players import ZOOMS, Player
from ghost_desktop.ui.state.saved import SavedState


class Players(SavedState):
    switched = Signal()
    """Another record is in use: another player's, or this one's on other words.

    It comes before `changed`.
    """
    words_chosen = Signal()
    """The current player has chosen other words. It comes after `switched`."""

    @property
    def current(self) -> Player:
        return self._store.player

    @property
    def all(self) -> tuple[Player, ...]:
        return self._store.players

    def switch(self, player_id: int) -> None:
        if player_id != self.current.id:
            self._store.switch_player(player_id)
            self.switched.emit()
            self.changed.emit()

    def add(self, name: str) -> Player:
        """Raises GhostError if the name cannot be used."""
        player = self._store.add_player(name)
        self.changed.emit()
        return player

    def update(self, player: Player) -> None:
        """Raises GhostError if a new name cannot be used."""
        words = self.current.words
        self._store.update_player(player)
        if self.current.words != words:
            self.switched.emit()
            self.words_chosen.emit()
        self.changed.emit()

    def can_zoom(self, steps: int) -> bool:
        return 0 <= ZOOMS.index(self.current.zoom) + steps < len(ZOOMS)

    def zoom_by(self, steps: int) -> None:
        if self.can_zoom(steps):
            self.set_zoom(ZOOMS[ZOOMS.index(self.current.zoom) + steps])

    def set_zoom(self, percent: int = ZOOMS[0]) -> None:
        self.update(replace(self.current, zoom=percent))

    def remove(self, player_id: int) -> None:
        was_current = player_id == self.current.id
        self._store.remove_player(player_id)
        if was_current:
            self.switched.emit()
        self.changed.emit()
