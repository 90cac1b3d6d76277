"""What the state objects that keep a page waiting have in common."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from ghost_desktop.engine.driver import Work
from ghost_desktop.errors import GhostError
from ghost_desktop.messages import tr
from ghost_desktop.ui.state.worker import LatestJob, Worker

_T = TypeVar("_T")


class SlowState(QObject):
    """State that the worker fills in, one job at a time, behind a progress bar."""

    changed = Signal()
    progressed = Signal(float)

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self._job = LatestJob(worker)

    @property
    def busy(self) -> bool:
        return self._job.busy

    def cancel(self) -> None:
        self._job.cancel()
        self._fail(GhostError(tr("Cancelled.")))

    def _run(self, work: Work[_T], done: Callable[[_T], object]) -> None:
        self._job.run(work, done, self._fail, self.progressed.emit)

    def _fail(self, error: GhostError) -> None:
        raise NotImplementedError
