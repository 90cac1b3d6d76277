"""A worker thread. Jobs run there, and their results come back on the GUI thread."""

import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from ghost_desktop import memory
from ghost_desktop.engine.engine import Engine
from ghost_desktop.errors import GhostError
from ghost_desktop.messages import tr
from ghost_desktop.progress import Cancelled, Progress

_T = TypeVar("_T")
_SLOW_SECONDS = 0.03
"""A quicker job frees too little memory to be worth giving back."""


class Worker(QObject):
    """The GUI thread's handle on the worker thread."""

    refused = Signal(object)
    """A GhostError from a job that has no failure path of its own."""
    _delivery = Signal(object)

    def __init__(self, parent: QObject, engine: Engine, name: str = "engine") -> None:
        super().__init__(parent)
        self.engine = engine
        """Only a job may call it."""
        self.closed = False
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._delivery.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def send(self, call: Callable[[], None]) -> None:
        """From the worker: have the GUI thread make this call."""
        self._delivery.emit(call)

    def close(self) -> None:
        """Cancel everything, and wait for the running job to notice."""
        self.closed = True
        self._jobs.put(None)
        self._thread.join()

    def _serve(self) -> None:
        while (job := self._jobs.get()) is not None:
            start = time.monotonic()
            job()
            del job  # or it would keep its dictionary alive while the queue is empty
            if time.monotonic() - start > _SLOW_SECONDS:
                memory.give_back()

    def _deliver(self, call: Callable[[], None]) -> None:
        if not self.closed:
            call()


class LatestJob:
    """Runs one job at a time for its owner. A new job cancels the last, and drops its reply."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._ticket: object | None = None

    @property
    def busy(self) -> bool:
        return self._ticket is not None

    def cancel(self) -> None:
        self._ticket = None

    def run(
        self,
        work: Callable[[Engine, Progress], _T],
        done: Callable[[_T], object],
        failed: Callable[[GhostError], object] | None = None,
        progressed: Callable[[float], object] | None = None,
    ) -> None:
        """Any error but a GhostError is raised again on the GUI thread, for the error hook."""
        worker = self._worker
        ticket = self._ticket = object()
        reported = -1.0

        def deliver(call: Callable[[], object], last: bool = True) -> None:
            if self._ticket is ticket:
                if last:
                    self._ticket = None
                call()

        def progress(share: float) -> None:
            nonlocal reported
            if self._ticket is not ticket or worker.closed:
                raise Cancelled
            if progressed is not None and abs(share - reported) >= 0.01:
                reported = share
                worker.send(partial(deliver, partial(progressed, share), last=False))

        def job() -> None:
            if self._ticket is not ticket or worker.closed:
                return
            reply: Callable[[], object]
            try:
                reply = partial(done, work(worker.engine, progress))
            except Cancelled:
                return
            except GhostError as error:
                reply = partial(failed or worker.refused.emit, error)
            except Exception as error:
                reply = partial(_fail, error, failed)
            worker.send(partial(deliver, reply))

        worker.submit(job)


def _fail(error: Exception, failed: Callable[[GhostError], object] | None) -> None:
    if failed is not None:
        failed(GhostError(tr("That did not work, because of an unexpected error.")))
    raise error
