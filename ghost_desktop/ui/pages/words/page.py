"""The built-in and imported lists: choosing, renaming and removing them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, COMPLETE, EVERYDAY
from ghost_desktop.lexicon.reader.report import counted
from ghost_desktop.ui.dialogs.screen import Screen, labelled, text_field
from ghost_desktop.ui.pages.words.import_list import ImportScreen, choose_list_file
from ghost_desktop.ui.state.list_names import list_title
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import STRETCH, Button, row
from ghost_desktop.ui.widgets.table import Table

_T = TypeVar("_T")
_BUILT_IN_ROWS = (
    (EVERYDAY, "Built in: words that people know"),
    (COMPLETE, "Built in: rare words too"),
)


class WordListsScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "Word lists")
        self._changing = self.lane()
        self.table = Table(
            "Word lists", {"Name": 0, "What it holds": 270, "In use": 80}, self._cells
        )
        self.name = text_field("Name", longest=library.MAX_NAME_LENGTH)
        self.use = Button("Play with this list", self._use, "primary")
        self.rename = Button("Rename", self._rename)
        self.remove = Button("Remove…", self._confirm_removal)
        add = Button("Import a list…", lambda: choose_list_file(self, self._import))
        self.lay_out(
            self.table,
            labelled("Name", self.name, self.rename),
            row(self.use, self.remove, STRETCH, add),
            size=(700, 480),
        )
        self.table.picked.connect(self._show_choice)
        self.table.activated.connect(self._use)
        self.name.returnPressed.connect(self._rename)
        self._reload()
        self.message.say("You can also drop a file on the game's window.", "muted")

    def _cells(self, entry: tuple[str, str]) -> tuple[str, ...]:
        in_use = entry[0] == self.controller.match.planned.words.name
        return list_title(entry[0]), entry[1], "✓ yes" if in_use else ""

    def _reload(self, pick: str = "") -> None:
        imported = [(e.name, counted(e.word_count, "word")) for e in library.imported_lists()]
        rows = [*_BUILT_IN_ROWS, *imported]
        pick = pick or self.controller.match.planned.words.name
        self.table.show_rows(rows, next((i for i, r in enumerate(rows) if r[0] == pick), 0))

    def _show_choice(self) -> None:
        name = self.table.current[0]
        self.name.setText(list_title(name))
        for widget in (self.name, self.rename, self.remove):
            widget.setEnabled(name not in BUILT_IN)

    def _use(self) -> None:
        self.controller.configure(words=Words(self.table.current[0]))
        self.accept()

    def _import(self, path: Path) -> None:
        screen = ImportScreen(self, self.controller, path)
        screen.accepted.connect(self.accept)
        screen.open()

    def _rename(self) -> None:
        old, new = self.table.current[0], self.name.text()
        self._change(lambda: library.rename_list(old, new).name, partial(self._renamed, old))

    def _change(self, change: Callable[[], _T], done: Callable[[_T], None]) -> None:
        """On the worker, since it waits for the disk. The screen stays open until it is made."""
        self._changing.run(lambda _: change(), done, self.complain)

    def reject(self) -> None:
        if not self._changing.busy:
            super().reject()

    def _renamed(self, old: str, new: str) -> None:
        self.controller.rename_list(old, new)
        self._reload(new)
        self.tell(f"Renamed to “{new}”.")

    def _confirm_removal(self) -> None:
        name = self.table.current[0]
        box = QMessageBox(self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setWindowTitle("Remove a word list")
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f"Remove “{name}”? Your history stays, and a match in play keeps its words.")
        box.addButton("Remove", QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton("Keep it", QMessageBox.ButtonRole.RejectRole))
        box.accepted.connect(lambda: self._remove(name))
        box.open()

    def _remove(self, name: str) -> None:
        self._change(partial(library.remove_list, name), lambda _: self._removed(name))

    def _removed(self, name: str) -> None:
        match = self.controller.match
        if match.planned.words.name == name:
            # A list that the match has not played with yet is not one that it needs.
            playing = match.round.setup.words
            keep = match.begun and bool(playing.identity)
            self.controller.configure(words=playing if keep else Words(EVERYDAY))
        self._reload()
        self.tell(f"Removed “{name}”.")
