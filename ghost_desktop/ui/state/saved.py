"""What the state objects that change the store have in common."""

from PySide6.QtCore import QObject, Signal

from ghost_desktop.storage.store import Store


class SavedState(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store
