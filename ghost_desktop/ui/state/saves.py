"""Looks after the saved games: backs them up, restores them, and asks for damage to be mended."""

import shutil
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ghost_desktop.engine.engine import Engine
from ghost_desktop.errors import GhostError, reason
from ghost_desktop.game.events import Event, MatchEnded
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.storage import backups
from ghost_desktop.storage.damage import FORGETTING_DAMAGE
from ghost_desktop.storage.database_file import Damaged
from ghost_desktop.ui.state.match import MatchState
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.worker import LatestJob, Worker

_BEFORE_RESTORING = "before-restoring.zip"


class Saves(QObject):
    changed = Signal()
    """`busy` or `why_not_saving` may have changed."""
    finished = Signal(str)
    refused = Signal(object)
    reopening = Signal(object)
    """Carries a call to make while nothing uses the store. It returns what to say, if anything."""

    def __init__(self, services: Services, state: MatchState) -> None:
        super().__init__(services)
        self._services, self._database = services, services.store.database
        self.folder = self._database.path.parent
        self._undo_file = self.folder / backups.FOLDER / _BEFORE_RESTORING
        # A thread of its own, so that no ghost waits for a large save to be copied.
        self._worker = Worker(self, services.worker.engine, "saves")
        self._automatic, self._asked, self._log = (LatestJob(self._worker) for _ in range(3))
        self._written = QTimer(self, singleShot=True, interval=0)
        self._written.timeout.connect(self.changed)
        self._database.written = self._after_write
        state.loader.loaded.connect(self._back_up_unasked, Qt.ConnectionType.SingleShotConnection)
        state.happened.connect(self._notice_play)

    @property
    def busy(self) -> bool:
        """Whether a backup or a restore that the player asked for is under way."""
        return self._asked.busy

    @property
    def can_undo_restore(self) -> bool:
        return self._undo_file.is_file()

    def back_up(self, target: Path) -> None:
        from ghost_desktop.storage import archive  # zipfile would slow the start

        done = partial(self.finished.emit, tr("Backed up to {file}", file=target.name))
        self._run(partial(archive.pack, self.folder, self._database.snapshot(), target), done)

    def restore(self, source: Path) -> None:
        """Replace everything with a backup, keeping what was there for `undo_restore`."""
        self._restore(source, tr("Restored from {file}.", file=source.name))

    def undo_restore(self) -> None:
        self._restore(self._undo_file, tr("The last restore has been undone."))

    def close(self) -> None:
        self._database.written = lambda: None
        self._worker.close()

    def _restore(self, source: Path, news: str) -> None:
        from ghost_desktop.storage import archive  # zipfile would slow the start

        staging, snapshot = self.folder / ".restoring", self._database.snapshot()
        clear_up = partial(shutil.rmtree, staging, ignore_errors=True)

        def prepare(progress: Progress) -> None:
            clear_up()
            try:
                archive.unpack(source, staging, progress)
                archive.pack(self.folder, snapshot, self._undo_file, progress)
            except Exception:
                clear_up()
                raise

        def move_in() -> str:
            self._database.reopen(partial(archive.move_in, staging, self.folder))
            self._database.write(FORGETTING_DAMAGE)
            clear_up()
            return news

        if why := self._services.why_not_saving:
            self.refused.emit(f"{tr('Nothing has been restored.')} {why}")
        else:
            self._run(prepare, partial(self.reopening.emit, move_in))

    def _run(self, work: Callable[[Progress], object], done: Callable[[], object]) -> None:
        def end(then: Callable[[], object]) -> None:
            self.changed.emit()
            then()

        if not self.busy:
            self._asked.run(
                partial(self._attempt, work, done),
                end,
                lambda error: end(partial(self.refused.emit, error)),
            )
            self.changed.emit()

    def _attempt(
        self,
        work: Callable[[Progress], object],
        done: Callable[[], object],
        _engine: Engine,
        progress: Progress,
    ) -> Callable[[], object]:
        """On the thread: do work that copies the saves, and return what is to follow."""
        try:
            work(progress)
        except Damaged as error:
            if self._database.checked_again:
                raise GhostError(tr("Could not back up: the copy was damaged.")) from error
            return partial(self.reopening.emit, self._database.check_again)
        except (OSError, sqlite3.Error) as error:
            raise GhostError(tr("Could not back up: {cause}.", cause=reason(error))) from error
        return done

    def _notice_play(self, event: Event) -> None:
        if isinstance(event, MatchEnded):
            self._back_up_unasked()

    def _back_up_unasked(self) -> None:
        def failed(error: GhostError) -> None:
            if not self._services.why_not_saving:  # which says it already
                self._services.news.tell(error)

        if self._database.on_disk:
            work = partial(backups.back_up, self.folder, self._database.snapshot())
            attempt = partial(self._attempt, work, lambda: None)
            self._automatic.run(attempt, lambda then: then(), failed)

    def _after_write(self) -> None:
        """Leave nothing in the log but the moves of the round that is being played."""
        match, at_play = self._services.store.match, self._services.navigator.place is Place.PLAY
        mid_round = at_play and match and match.round.moves and not match.round.outcome
        if not (mid_round or self._database.trouble):
            self._log.run(lambda *_: self._database.checkpoint(), lambda _: None)
        self._written.start()  # the store may be halfway through a change, so no view may look yet
