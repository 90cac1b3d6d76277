"""Gets the referee for the words and rules of the round in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.progress import Progress
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.jobs.lists import current
from ghost_desktop.ui.jobs.worker import LatestJob, Worker

if TYPE_CHECKING:
    from ghost_desktop.ui.jobs.engine import Engine


class Loader(QObject):
    loaded = Signal(object)
    """The Words that were asked for, with the list's identity filled in."""
    failed = Signal(object)
    progressed = Signal(float)

    def __init__(self, parent: QObject, store: Store, worker: Worker) -> None:
        super().__init__(parent)
        self._store, self._job = store, LatestJob(worker)
        self.wanted: tuple[Words, Rules] | None = None
        self.last_good: tuple[Words, Rules] | None = None
        self.referee: Referee | None = None
        """None while it loads."""
        self.word_bank: dict[str, str] = {}
        """Each word with its own spelling, if the list is short enough to show."""

    @property
    def busy(self) -> bool:
        return self._job.busy

    def need(self, words: Words, rules: Rules) -> None:
        words = current(words)
        if (words, rules) == self.wanted:
            return
        self.wanted, self.referee = (words, rules), None
        self.word_bank = {}
        saving, in_use = self._store.database.on_disk, self._store.lists_in_use()

        def load(engine: Engine, progress: Progress) -> tuple[Words, Referee, dict[str, str]]:
            found = engine.identify(words, progress)
            referee = engine.referee(found, rules, progress)
            if saving and words.name in BUILT_IN:
                engine.kept.keep_only(in_use)
            elif saving:
                engine.kept.keep(engine.dictionary(found, progress).wordlist, in_use)
            return found, referee, engine.word_bank(referee, found)

        self._job.run(load, self._ready, self.failed.emit, self.progressed.emit)

    def _ready(self, result: tuple[Words, Referee, dict[str, str]]) -> None:
        words, self.referee, self.word_bank = result
        self.wanted = self.last_good = (words, self.referee.rules)
        self.loaded.emit(words)
