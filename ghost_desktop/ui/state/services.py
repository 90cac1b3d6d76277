"""What every state object may need: the saves, the worker, and who is playing where."""

from collections.abc import Mapping
from random import Random
from typing import Any

from PySide6.QtCore import QObject, QTimer

from ghost_desktop.engine.engine import Engine
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.kept_lists import KeptLists
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.state.language import Language, system_language
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.news import News
from ghost_desktop.ui.state.own_words import OwnWords
from ghost_desktop.ui.state.players import Players
from ghost_desktop.ui.state.preferences import Preferences
from ghost_desktop.ui.state.stakes import Stakes
from ghost_desktop.ui.state.worker import Worker
from ghost_desktop.ui.style.sound import Sound

PAUSE_MS = 700


class Services(QObject):
    def __init__(
        self, parent: QObject, database: Database, readings: Mapping[str, ReadOptions]
    ) -> None:
        super().__init__(parent)
        self.store = store = Store(database, system_language())
        self.kept_lists = KeptLists(database.path.parent)
        self.worker = Worker(self, Engine(self.kept_lists.find, readings))
        self.sound = Sound()
        self.navigator = Navigator(self)
        self.news = News(self)
        self.preferences = Preferences(self, store)
        self.players = Players(self, store)
        self.language = Language(self, self.players)
        self.own_words = OwnWords(self, store)
        self.stakes = Stakes(self, store)
        self.rng = Random()
        self.pause_ms = PAUSE_MS
        """The wait before each computer's move. It never varies, so that it betrays no bluff."""
        self.bookmarks: dict[Place, Any] = {}
        """How far a lesson or a guide has got. Unsaved, but it outlives a change of language."""

        self.players.switched.connect(self.bookmarks.clear)
        self.stakes.refused.connect(self.news.mention)
        self.worker.refused.connect(self.news.tell)
        self.preferences.changed.connect(self._set_volume)
        self._set_volume()

    @property
    def closed(self) -> bool:
        return self.worker.closed

    @property
    def why_not_saving(self) -> str | None:
        return self.store.database.trouble

    def close(self) -> None:
        self.stop()
        self.store.close()
        self.language.close()

    def stop(self) -> None:
        """End every timer and thread, and leave the database open."""
        for timer in self.findChildren(QTimer):
            timer.stop()
        self.worker.close()
        self.worker.engine.forget()  # the collector may not come for these parts for a long time
        self.sound.close()

    def _set_volume(self) -> None:
        settings = self.preferences.settings
        self.sound.set_volume(0 if settings.muted else settings.volume)
