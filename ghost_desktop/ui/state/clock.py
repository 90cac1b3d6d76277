"""The time that a person has left for a move."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

_TICK_MS = 100
LONGEST_TICK_MS = 300
"""A longer gap means that the computer slept or stalled, and costs the player only this."""
GRACE_SECONDS = 3
"""A move that is taken up again after a restart has at least this long."""


class Clock(QObject):
    changed = Signal()
    second_passed = Signal(object)
    """Carries the whole seconds that have been spent on this move."""
    ran_out = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.allowed = 0
        """The seconds for this move. 0 while no person is to move."""
        self.in_sight: Callable[[], bool] = lambda: False
        """Whatever shows the clock sets this. Time passes only while it returns True."""
        self.wait_ms = 0
        """It stands still for this long in sight before it runs."""
        self._spent_ms = 0
        self._since_tick = QElapsedTimer()
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(lambda: self.tick(self._since_tick.restart()))

    @property
    def left(self) -> float:
        """In seconds."""
        return max(0, self.allowed - self._spent_ms / 1000)

    def start(self, allowed: int, spent: int) -> None:
        self.allowed = allowed
        self._spent_ms = 1000 * max(0, min(spent, allowed - GRACE_SECONDS))
        self._since_tick.start()
        self._timer.start()
        self.changed.emit()

    def stop(self) -> None:
        self._timer.stop()
        self.allowed = self._spent_ms = 0
        self.changed.emit()

    def tick(self, milliseconds: int) -> None:
        """Let this much time pass."""
        if not self.allowed or not self.in_sight():
            return
        if self.wait_ms > 0:
            self.wait_ms -= min(milliseconds, LONGEST_TICK_MS)
            return
        before = self._spent_ms // 1000
        self._spent_ms += min(milliseconds, LONGEST_TICK_MS)
        self.changed.emit()
        if not self.left:
            self.ran_out.emit()
        elif self._spent_ms // 1000 > before:
            self.second_passed.emit(self._spent_ms // 1000)
