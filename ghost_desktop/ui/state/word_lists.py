"""The player's lists: what there is, and importing, changing and removing them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.lists.importing import (
    ListSource,
    change_language,
    import_list,
    preview_list,
)
from ghost_desktop.lexicon.lists.installed import Installed, installed_dictionaries
from ghost_desktop.lexicon.lists.library import DamagedList, ImportedList
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader.report import Report
from ghost_desktop.progress import Progress
from ghost_desktop.text import isolated
from ghost_desktop.ui.jobs.lists import built_in
from ghost_desktop.ui.jobs.worker import LatestJob, Worker
from ghost_desktop.ui.state.lobby import Lobby
from ghost_desktop.ui.state.match import MatchState

_T = TypeVar("_T")


class Listed(NamedTuple):
    name: str
    language: str = ""
    words: int = 0
    damaged: DamagedList | None = None


class WordLists(QObject):
    changed = Signal(str, str)
    """The list to show, if any, and what has happened."""
    refused = Signal(object)
    working = Signal(str)
    """What long job has begun. Empty when it has ended."""
    progressed = Signal(float)
    previewed = Signal(object)
    """A Report, or the GhostError that says why there is none."""
    imported = Signal()

    def __init__(self, parent: QObject, worker: Worker, lobby: Lobby, match: MatchState) -> None:
        super().__init__(parent)
        self._lobby, self._match = lobby, match
        self._long, self._short, self._finding = (LatestJob(worker) for _ in range(3))

    @property
    def in_use(self) -> str:
        return self._match.match.planned.words.name

    @property
    def alphabet(self) -> Alphabet:
        """For the case rules of the list in use."""
        return Alphabet(language=self._match.match.planned.words.language)

    def listed(self) -> list[Listed]:
        return [
            *(Listed(name, ENGLISH, built_in(name).text.count("\n")) for name in BUILT_IN),
            *(Listed(e.name, e.language, e.word_count) for e in library.imported_lists()),
            *(Listed("", damaged=entry) for entry in library.damaged_lists()),
        ]

    def find_installed(self, found: Callable[[list[Installed]], object]) -> None:
        self._finding.run(lambda *_: installed_dictionaries(), found)

    def name_for(self, source: ListSource) -> str:
        return library.suggest_name(source if isinstance(source, Path) else Path("Pasted words"))

    def play(self, name: str) -> None:
        self._lobby.play_with(name)

    def preview(self, source: ListSource, options: ReadOptions) -> None:
        show: Callable[[Report | GhostError], None] = self.previewed.emit
        self._run("Reading the words…", partial(preview_list, source, options), show, show)

    def import_and_play(self, source: ListSource, options: ReadOptions, name: str) -> None:
        work = partial(import_list, source, options, name)
        self._run(f"Importing “{isolated(name)}”…", work, self._imported)

    def play_installed(self, dictionary: Installed) -> None:
        """It is imported the first time, under its title."""
        name = dictionary.title[: library.MAX_NAME_LENGTH].strip()
        if any(entry.name == name for entry in library.imported_lists()):
            self.play(name)
        else:
            self.import_and_play(dictionary.path, ReadOptions(language=dictionary.language), name)

    def set_language(self, name: str, language: str) -> None:
        work = partial(change_language, name, language)
        self._run(f"Reading “{isolated(name)}” again…", work, self._language_set)

    def cancel(self) -> bool:
        """Whether there was a long job to stop. It changes nothing."""
        busy = self._long.busy
        self._long.cancel()
        self.working.emit("")
        return busy

    def rename(self, old: str, new: str) -> None:
        def renamed(entry: ImportedList) -> None:
            self._lobby.list_renamed(old, entry.name)
            self.changed.emit(entry.name, f"Renamed to “{isolated(entry.name)}”.")

        self._change(partial(library.rename_list, old, new), renamed)

    def remove(self, listed: Listed) -> None:
        def removed(_: None) -> None:
            self._lobby.list_removed(listed.name)
            self.changed.emit("", "The list has been removed.")

        self._change(partial(library.remove_list, listed.damaged or listed.name), removed)

    def repair(self, damaged: DamagedList) -> None:
        news = "Its words were whole. Only its name was lost."
        self._change(
            partial(library.repair_list, damaged), lambda e: self.changed.emit(e.name, news)
        )

    def _imported(self, entry: ImportedList) -> None:
        self.imported.emit()
        self.changed.emit(entry.name, "")
        self.play(entry.name)

    def _language_set(self, entry: ImportedList) -> None:
        self.changed.emit(entry.name, "Changed. It applies from the next match.")

    def _run(
        self,
        what: str,
        work: Callable[[Progress], _T],
        done: Callable[[_T], object],
        failed: Callable[[GhostError], object] | None = None,
    ) -> None:
        def end(then: Callable[..., object], result: object) -> None:
            self.working.emit("")
            then(result)

        self.working.emit(what)
        self._long.run(
            lambda _, progress: work(progress),
            partial(end, done),
            partial(end, failed or self.refused.emit),
            self.progressed.emit,
        )

    def _change(self, change: Callable[[], _T], done: Callable[[_T], object]) -> None:
        """On the worker, which waits for the disk. One at a time, so that no reply is dropped."""
        if not self._short.busy:
            self._short.run(lambda *_: change(), done, self.refused.emit)
