"""The player's lists: what there is, and importing, changing and removing them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.lists import importing, library
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_size
from ghost_desktop.lexicon.lists.importing import ListSource
from ghost_desktop.lexicon.lists.installed import Installed, installed_dictionaries
from ghost_desktop.lexicon.lists.library import DamagedList, ImportedList
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.messages import mark, tr
from ghost_desktop.progress import Progress
from ghost_desktop.storage.ticks import ticks_of
from ghost_desktop.text import isolated
from ghost_desktop.ui.state.list_names import ticks_line
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.short_lists import practice_words
from ghost_desktop.ui.state.worker import LatestJob

_T = TypeVar("_T")


class ListRow(NamedTuple):
    """A built-in, imported or damaged list, as the Words page shows it."""

    name: str
    language: str = ""
    words: int = 0
    damaged: DamagedList | None = None


class WordLists(QObject):
    changed = Signal(str, str)
    """The list to show, if any, and what has happened."""
    refused = Signal(object)
    working = Signal(str)
    """What to say while a list is being read. Empty when the reading has ended."""
    progressed = Signal(float)
    previewed = Signal(object)
    """A Report, or the GhostError that says why there is none."""
    imported = Signal()

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._lobby, self._match, self._store = parts.lobby, parts.match, parts.store
        self._database = parts.store.database
        self._reading, self._editing, self._finding = (LatestJob(parts.worker) for _ in range(3))

    @property
    def in_use(self) -> str:
        return self._match.match.planned.words.list_name

    @property
    def alphabet(self) -> Alphabet:
        """For the case rules of the list in use."""
        return Alphabet(language=self._match.match.planned.words.language)

    def rows(self) -> list[ListRow]:
        return [
            *(ListRow(name, language, builtin_size(name)) for name, language in BUILT_IN.items()),
            *(ListRow(e.name, e.language, e.word_count) for e in library.imported_lists()),
            *(ListRow("", damaged=entry) for entry in library.damaged_lists()),
        ]

    def find_installed(self, found: Callable[[list[Installed]], object]) -> None:
        self._finding.run(lambda *_: installed_dictionaries(), found)

    def name_for(self, source: ListSource) -> str:
        return library.suggest_name(source if isinstance(source, Path) else tr("Pasted words"))

    def play(self, name: str, practise: bool = False) -> None:
        self._lobby.play_with(name, practise)

    def ticks(self, name: str) -> str:
        """Say how far the current player is through a list. Empty if it is not one to practise."""
        words = practice_words(name)
        if words is None or words.targets is None:
            return ""
        ticked = ticks_of(self._store, self._store.player.id, words.targets)
        return ticks_line(len(ticked), len(words.targets.words))

    def preview(self, source: ListSource, options: ReadOptions) -> None:
        work, show = partial(importing.preview_list, source, options), self.previewed.emit
        self._read(tr("Reading the words…"), work, show, show)

    def import_and_play(
        self, source: ListSource, options: ReadOptions, name: str, practise: bool = False
    ) -> None:
        work = partial(importing.import_list, source, options, name)
        if self._may_change():
            done = partial(self._imported, practise)
            self._read(tr("Importing “{name}”…", name=isolated(name)), work, done)

    def play_installed(self, dictionary: Installed) -> None:
        """Play with a spelling dictionary, importing it the first time."""
        name = dictionary.list_name[: library.MAX_NAME_LENGTH].strip()
        if any(entry.name == name for entry in library.imported_lists()):
            self.play(name)
        else:
            self.import_and_play(dictionary.path, ReadOptions(language=dictionary.language), name)

    def set_language(self, name: str, language: str) -> None:
        work = partial(importing.change_language, name, language)
        done = partial(self._announce, mark("Changed. It applies from the next match."))
        if self._may_change():
            self._read(tr("Reading “{name}” again…", name=isolated(name)), work, done)

    def cancel(self) -> bool:
        """Stop reading a list, which changes nothing, and return whether one was being read."""
        busy = self._reading.busy
        self._reading.cancel()
        self.working.emit("")
        return busy

    def rename(self, old: str, new: str) -> None:
        def renamed(entry: ImportedList) -> None:
            self._lobby.list_renamed(old, entry.name)
            self._announce(mark("Renamed to “{name}”."), entry)

        self._edit(partial(library.rename_list, old, new), renamed)

    def remove(self, row: ListRow) -> None:
        def removed(_: None) -> None:
            self._lobby.list_removed(row.name)
            self.changed.emit("", tr("The list has been removed."))

        self._edit(partial(library.remove_list, row.damaged or row.name), removed)

    def repair(self, damaged: DamagedList) -> None:
        done = partial(self._announce, mark("Its words were whole. Only its name was lost."))
        self._edit(partial(library.repair_list, damaged), done)

    def _may_change(self) -> bool:
        """Only the copy of Ghost that saves may change the lists. Any other says why not."""
        if not self._database.on_disk:
            refusal = tr("The word lists cannot be changed.")
            self.refused.emit(GhostError(f"{refusal} {self._database.trouble}"))
        return self._database.on_disk

    def _imported(self, practise: bool, entry: ImportedList) -> None:
        self.imported.emit()
        self.changed.emit(entry.name, "")
        self.play(entry.name, practise)

    def _announce(self, news: str, entry: ImportedList) -> None:
        self.changed.emit(entry.name, tr(news, name=isolated(entry.name)))

    def _read(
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
        self._reading.run(
            lambda _, progress: work(progress),
            partial(end, done),
            partial(end, failed or self.refused.emit),
            self.progressed.emit,
        )

    def _edit(self, change: Callable[[], _T], done: Callable[[_T], object]) -> None:
        """Change the library on the worker. One change at a time, so that no reply is dropped."""
        if self._may_change() and not self._editing.busy:
            self._editing.run(lambda *_: change(), done, self.refused.emit)
