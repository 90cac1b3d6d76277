"""The settings that everybody at this computer shares."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from ghost_desktop.storage.settings import Settings
from ghost_desktop.storage.store import Store


class Preferences(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store

    @property
    def settings(self) -> Settings:
        return self._store.settings

    def update(self, **changes: Any) -> None:
        if (settings := self.settings._replace(**changes)) != self.settings:
            self._store.save_settings(settings)
            self.changed.emit()
