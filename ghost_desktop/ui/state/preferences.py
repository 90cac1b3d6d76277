"""The settings that everybody at this computer shares."""

from typing import Any

from ghost_desktop.storage.settings import Settings
from ghost_desktop.ui.state.saved import SavedState


class Preferences(SavedState):
    @property
    def settings(self) -> Settings:
        return self._store.settings

    def update(self, **changes: Any) -> None:
        if (settings := self.settings._replace(**changes)) != self.settings:
            self._store.save_settings(settings)
            self.changed.emit()
