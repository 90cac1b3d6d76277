"""The objects that live as long as the window, and how they are joined."""

from functools import cached_property

from PySide6.QtCore import QObject, QTimer

from ghost_desktop.game.night import Stage
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.night_log import NightLog
from ghost_desktop.ui.state.daily_mark import DailyMark
from ghost_desktop.ui.state.lobby import Lobby
from ghost_desktop.ui.state.match import MatchState
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.night import NightState
from ghost_desktop.ui.state.saves import Saves
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.welcome import Welcome

_SOUND_AFTER_MS = 300
"""Loading the sound library any sooner would delay the first move by 100 ms."""


class Parts(Services):
    """The services, and the match on the board. Every page is built from these."""

    def __init__(
        self,
        parent: QObject,
        database: Database,
        launch_list: str | None,
        reading: ReadOptions,
        reopened: bool = False,
    ) -> None:
        """`launch_list` is the dictionary that the command line asked for at the start."""
        super().__init__(parent, database, {launch_list: reading} if launch_list else {})
        self.match = MatchState(self)
        self.loader = self.match.loader
        self.lobby = Lobby(self, self.match, launch_list)
        self.welcome = Welcome(self, self.match)
        self.daily_mark = DailyMark(self)
        self.saves = Saves(self, self.match)

        self.players.switched.connect(self._seat_player)
        self.players.words_chosen.connect(self.lobby.follow_words)
        self.players.changed.connect(self.match.configure)

        if reopened:
            self.lobby.seat_player()
        else:
            self.lobby.open()
        self.welcome.offer_guide()
        self.welcome.tell_damage()
        self.welcome.offer_language()
        QTimer.singleShot(_SOUND_AFTER_MS, self, lambda: self.worker.submit(self.sound.start))

    def stop(self) -> None:
        self.saves.close()
        super().stop()

    @cached_property
    def night(self) -> NightState:
        """It is read from the saves when it is first wanted."""
        return NightState(self)

    def night_waits(self) -> bool:
        """Return whether the current player has a night under way."""
        night = NightLog(self.store.database, self.store.player.id).latest()
        return night is not None and night.stage is not Stage.OVER

    def _seat_player(self) -> None:
        self.news.move_on()
        self.lobby.seat_player()
        self.navigator.close(Place.SUMMARY, Place.REVIEW)  # they show the last player's game
        self.welcome.offer_guide()
        self.welcome.tell_damage()
