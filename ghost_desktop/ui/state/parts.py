"""The objects that live as long as the window, and how they are joined."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from ghost_desktop.storage.store import Store
from ghost_desktop.ui.jobs.worker import Worker
from ghost_desktop.ui.state.blunders import collect_blunders
from ghost_desktop.ui.state.computers import Computers
from ghost_desktop.ui.state.daily_mark import DailyMark
from ghost_desktop.ui.state.loading import Loader
from ghost_desktop.ui.state.lobby import Lobby
from ghost_desktop.ui.state.match import MatchState
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.news import News
from ghost_desktop.ui.state.own_words import OwnWords
from ghost_desktop.ui.state.players import Players
from ghost_desktop.ui.state.preferences import Preferences
from ghost_desktop.ui.state.welcome import Welcome
from ghost_desktop.ui.style.sound import Sound

if TYPE_CHECKING:
    from ghost_desktop.ui.jobs.engine import Engine


class Parts(QObject):
    """A page's `build` picks from these. No view is handed the whole."""

    def __init__(
        self,
        parent: QObject,
        store: Store,
        make_engine: Callable[[], Engine],
        list_names: Callable[[], list[str]],
        launch_list: str | None,
    ) -> None:
        super().__init__(parent)
        self.store = store
        self.worker = Worker(self, make_engine)
        self.sound = Sound()
        self.navigator = Navigator(self)
        self.news = News(self)
        self.preferences = Preferences(self, store)
        self.players = Players(self, store)
        self.own_words = OwnWords(self, store)
        self.loader = Loader(self, store, self.worker)
        self.computers = Computers(self, self.worker)
        self.match = MatchState(self, store, self.loader, self.computers, self.own_words, self.news)
        self.lobby = Lobby(
            store, self.worker, self.match, self.navigator, self.news, list_names, launch_list
        )
        self.welcome = Welcome(self, self.players, self.match, self.navigator, self.news)
        self.daily_mark = DailyMark(self, store)
        self.match.happened.connect(partial(collect_blunders, store, self.worker))
        self.navigator.went.connect(self.daily_mark.check)
        self.players.changed.connect(self.daily_mark.check)
        self.worker.refused.connect(self.news.tell)
        self.navigator.went.connect(self._watch_match)
        self.preferences.changed.connect(self._set_volume)
        self.players.switched.connect(self._seat_player)
        self.players.changed.connect(self.match.configure)
        self._set_volume()
        self.lobby.open()
        self.welcome.offer_guide()
        self.welcome.tell_damage(store)

    def close(self) -> None:
        for timer in self.findChildren(QTimer):
            timer.stop()
        self.worker.close()
        self.sound.close()

    def _watch_match(self) -> None:
        self.computers.set_watched(self.navigator.place is Place.PLAY)

    def _set_volume(self) -> None:
        settings = self.preferences.settings
        self.sound.set_volume(0 if settings.muted else settings.volume)

    def _seat_player(self) -> None:
        self.news.move_on()
        self.lobby.seat_player()
        self.welcome.offer_guide()
