"""The built-in and imported lists, and the ways to add one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from ghost_desktop.lexicon.language import LANGUAGES, language_name
from ghost_desktop.lexicon.lists.builtin import COMPLETE, EVERYDAY, EVERYDAY_ES
from ghost_desktop.lexicon.lists.installed import Installed
from ghost_desktop.lexicon.lists.library import MAX_NAME_LENGTH
from ghost_desktop.messages import mark, number, tr, trc
from ghost_desktop.text import isolated
from ghost_desktop.ui.dialogs.asking import confirm
from ghost_desktop.ui.state.list_names import list_title
from ghost_desktop.ui.state.word_lists import ListRow, WordLists
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, column, literal, panel, row
from ghost_desktop.ui.widgets.forms import choice, labelled, select, text_field
from ghost_desktop.ui.widgets.page import scrolling
from ghost_desktop.ui.widgets.table import Table

_ABOUT = {
    EVERYDAY: mark("Built in: the English words that people know."),
    COMPLETE: mark("Built in: every English word that Ghost has, rare ones too."),
    EVERYDAY_ES: mark("Built in: the Spanish words that people know."),
}
_DAMAGED = mark(
    "This list's record, list.json, is damaged. Repair keeps its words if they are whole."
)
_NEWER = mark("A newer version of Ghost saved this list. Update Ghost to play with it.")


def language_choice() -> QComboBox:
    named = sorted((language_name(code), code) for code in LANGUAGES)
    return choice(tr("Language"), [(tr("None, or another"), ""), *named])


class ListsView(QWidget):
    def __init__(
        self, lists: WordLists, choose_file: Callable[[], None], paste: Callable[[], None]
    ) -> None:
        super().__init__()
        self._lists = lists
        columns = {tr("List"): 0, tr("Language"): 120, tr("Words"): 90, tr("In use"): 84}
        self.table = Table(tr("Word lists"), columns, self._cells)
        self.about = Label(role="muted", wrap=True)
        self.name = text_field(tr("Name"), longest=MAX_NAME_LENGTH)
        self.language = language_choice()
        self.rename = Button(tr("Rename"), self._rename)
        self.change = Button(tr("Change"), self._change_language, name=tr("Change the language"))
        self.use = Button(tr("Play with this list"), self._use, "primary")
        self.alone = Button(tr("Play on it alone"), lambda: lists.play(self.table.current.name))
        self.repair = Button(
            tr("Repair"), lambda: lists.repair(self.table.current.damaged), "primary"
        )
        self.remove = Button(tr("Remove…"), self._remove)
        name = labelled(tr("Name"), self.name, sized(self.rename, 120), width=100)
        language = labelled(tr("Language"), self.language, sized(self.change, 120), width=100)
        self._form = panel(column(name, language, spacing=6))
        self._installed = column(spacing=6, margin=(0, 0, 2, 0))
        self._none = Label(tr("Looking…"), "small", wrap=True)
        actions = row(self.use, self.alone, self.repair, STRETCH, self.remove)
        left = column(self.table, self.about, self._form, actions, grow=self.table)
        right = column(
            Button(tr("Import a file…"), choose_file),
            Button(tr("Paste words"), paste),
            Label(tr("Spelling dictionaries on this computer"), "muted", wrap=True),
            scrolling(column(self._none, self._installed, STRETCH, spacing=0)),
            spacing=8,
        )
        self.setLayout(row(left, sized(panel(right), 220), spacing=18))
        self.setFocusProxy(self.table)
        self.table.picked.connect(self._show_choice)
        self.table.activated.connect(self._use)
        self.name.returnPressed.connect(self._rename)
        self.language.currentIndexChanged.connect(self._offer_change)
        lists.changed.connect(self._show_change)
        lists.working.connect(lambda what: self.setEnabled(not what))
        lists.find_installed(self._show_installed)

    def reload(self, pick: str = "") -> None:
        pick = pick or (self.table.current.name if self.table.current else self._lists.in_use)
        rows = self._lists.rows()
        self.table.show_rows(rows, next((at for at, r in enumerate(rows) if r.name == pick), 0))

    def _show_change(self, name: str, _news: str) -> None:
        self.reload(name)
        self.setFocus()

    def _cells(self, listed: ListRow) -> tuple[str, ...]:
        if listed.damaged:
            return tr("A newer list") if listed.damaged.newer else tr("Damaged list"), "", "", ""
        language = language_name(listed.language) if listed.language else trc("language", "None")
        in_use = tr("Yes") if listed.name == self._lists.in_use else ""
        return list_title(listed.name), language, number(listed.words), in_use

    def _show_choice(self) -> None:
        listed: ListRow = self.table.current
        damaged = listed.damaged
        about = (_NEWER if damaged.newer else _DAMAGED) if damaged else _ABOUT.get(listed.name, "")
        ticks = self._lists.ticks(listed.name)
        self.about.setText(tr(about) if about else ticks)
        self.about.setVisible(bool(about or ticks))
        self.use.setText(tr("Practise it") if ticks else tr("Play with this list"))
        self.alone.setVisible(bool(ticks))
        self._form.setVisible(not about)
        self.name.setText(listed.name)
        select(self.language, listed.language)
        self._offer_change()
        self.use.setVisible(damaged is None)
        self.repair.setVisible(damaged is not None and not damaged.newer)
        self.remove.setVisible(listed.name not in _ABOUT)

    def _show_installed(self, found: list[Installed]) -> None:
        self._none.setText(tr("None was found. Those of LibreOffice and Firefox appear here."))
        self._none.setVisible(not found)
        for each in found:
            play = Button(literal(each.title), partial(self._lists.play_installed, each))
            play.setAccessibleName(tr("Play in {dictionary}", dictionary=each.title))
            play.setToolTip(tr("Import it and play. It is at {path}.", path=each.path))
            self._installed.addWidget(play)

    def _offer_change(self) -> None:
        self.change.setEnabled(self.language.currentData() != self.table.current.language)

    def _use(self) -> None:
        if not self.table.current.damaged:
            self._lists.play(self.table.current.name, practise=True)

    def _rename(self) -> None:
        self._lists.rename(self.table.current.name, self.name.text())

    def _change_language(self) -> None:
        self._lists.set_language(self.table.current.name, self.language.currentData())

    def _remove(self) -> None:
        listed: ListRow = self.table.current
        name = isolated(listed.name)
        question = tr("Remove “{name}”?", name=name) if name else tr("Remove this list?")
        question += " " + tr("Your history stays, and a match in play keeps its words.")
        remove = partial(self._lists.remove, listed)
        confirm(self, tr("Remove a word list"), question, tr("Remove"), tr("Keep it"), remove)
