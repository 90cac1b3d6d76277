"""Whether today's Daily is still waiting for the current player."""

from PySide6.QtCore import QObject, QTimer, Signal

from ghost_desktop.storage import daily_log
from ghost_desktop.ui.state.services import Services

_CHECK_MS = 60_000


class DailyMark(QObject):
    changed = Signal()
    date_changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store = services.store
        self.waiting = False
        self._date = daily_log.now().date()
        midnight = QTimer(self, interval=_CHECK_MS)
        midnight.timeout.connect(self.check)
        midnight.start()
        services.navigator.went.connect(self.check)
        services.players.changed.connect(self.check)
        self.check()

    def check(self) -> None:
        log = daily_log.DailyLog.of(self._store)
        before, self._date = self._date, daily_log.now().date()
        if (waiting := log.waiting(self._date)) != self.waiting:
            self.waiting = waiting
            self.changed.emit()
        if self._date != before:
            self.date_changed.emit()
