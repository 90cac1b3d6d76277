"""Whether today's Daily is still waiting for the current player."""

from PySide6.QtCore import QObject, QTimer, Signal

from ghost_desktop.storage import daily_log
from ghost_desktop.storage.store import Store

_CHECK_MS = 60_000


class DailyMark(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, store: Store) -> None:
        super().__init__(parent)
        self._store = store
        self.waiting = False
        midnight = QTimer(self, interval=_CHECK_MS)
        midnight.timeout.connect(self.check)
        midnight.start()
        self.check()

    def check(self) -> None:
        log = daily_log.DailyLog(self._store.database, self._store.player.id)
        if (waiting := log.waiting(daily_log.now().date())) != self.waiting:
            self.waiting = waiting
            self.changed.emit()
