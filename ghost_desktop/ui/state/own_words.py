"""My words: those that the player has added, and those that they have blocked."""

from PySide6.QtCore import QObject, Signal

from ghost_desktop.storage.store import Store


class OwnWords(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store

    @property
    def added(self) -> tuple[str, ...]:
        return self._store.added_words

    @property
    def blocked(self) -> tuple[str, ...]:
        return self._store.blocked_words

    def add(self, word: str) -> None:
        self._store.list_word(word, blocked=False)
        self.changed.emit()

    def block(self, word: str) -> None:
        self._store.list_word(word, blocked=True)
        self.changed.emit()

    def unlist(self, word: str) -> None:
        self._store.unlist_word(word)
        self.changed.emit()
