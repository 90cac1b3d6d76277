"""The Words page, which shows one of three views: the lists, My words or the preview."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ghost_desktop.messages import tr
from ghost_desktop.ui.dialogs.asking import ask_for_file
from ghost_desktop.ui.pages.words.lists import ListsView
from ghost_desktop.ui.pages.words.my_words import MyWordsView
from ghost_desktop.ui.pages.words.preview import PreviewView
from ghost_desktop.ui.state.navigator import Request
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.word_lists import WordLists
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import Busy, Button
from ghost_desktop.ui.widgets.page import Page, stack

_LIST_FILES = "*.txt *.csv *.tsv *.lst *.json *.xlsx *.xls *.ods *.dic *.oxt"


class WordsPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Words"))
        self._lists = lists = WordLists(parts)
        self.lists = ListsView(lists, self._choose_file, self._paste)
        self.mine = MyWordsView(parts.own_words, lists, self)
        self.preview = PreviewView(lists, self._show_lists)
        self._views = stack(self.lists, self.mine, self.preview)
        self._lists_tab = Button(tr("Lists"), self._show_lists)
        self._mine_tab = Button(tr("My words"), self._show_mine)
        self.busy = Busy()
        self.busy.cancel.clicked.connect(self._cancel)
        top = [self._lists_tab, self._mine_tab, self.back_button("quiet")]
        strut = sized(QWidget(), 1, 34)  # so that nothing jumps when the progress bar comes
        self.lay_out(self._views, beside_title=top, buttons=[self.busy, strut], grow=self._views)
        lists.working.connect(self._show_work)
        lists.progressed.connect(self.busy.show_share)
        lists.changed.connect(self._show_news)
        lists.refused.connect(self.complain)
        lists.refused.connect(self.take_focus)
        lists.imported.connect(self._show_lists)
        self._show_lists()

    def enter(self, subject: object) -> None:
        self.lists.reload()
        if isinstance(subject, Path):
            self._turn_to(self.preview)
            self.preview.open(subject)
        elif subject is Request.MY_WORDS:
            self._show_mine()
        elif subject is not None:
            self._show_lists()
            if subject is Request.CHOOSE_FILE:
                self._choose_file()
        elif self._views.currentWidget() is self.preview:
            self.preview.resume()

    def leave(self) -> None:
        """Stop reading a list, because that would keep the ghosts from thinking."""
        self.preview.pause()
        if self._lists.cancel():
            self.tell(tr("It stopped when you left this page. Nothing has changed."))

    def take_focus(self) -> None:
        self._views.setFocus()

    def _turn_to(self, view: QWidget, hint: str = "") -> None:
        self.preview.pause()
        self._lists.cancel()
        self._views.setCurrentWidget(view)
        self._lists_tab.show_chosen(view is self.lists)
        self._mine_tab.show_chosen(view is self.mine)
        self.message.say(hint, "muted")
        self._views.setFocusProxy(view)
        view.setFocus()

    def _show_lists(self) -> None:
        self._turn_to(self.lists, tr("You can also drop a file on this window."))

    def _show_mine(self) -> None:
        self._turn_to(self.mine, tr("Both lists apply to every dictionary, from the next round."))

    def _choose_file(self) -> None:
        kinds = f"{tr('All files')} (*);;{tr('Word lists')} ({_LIST_FILES})"
        dialog = QFileDialog(self, tr("Import a word list"), filter=kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        ask_for_file(dialog, lambda name: self.enter(Path(name)))

    def _paste(self) -> None:
        self._turn_to(self.preview)
        self.preview.open(self.preview.pasted())

    def _show_work(self, what: str) -> None:
        self.busy.setVisible(bool(what))
        self.busy.bar.setValue(0)
        self.tell(what)
        if what and self.lists.isVisible():
            self.busy.cancel.setFocus()

    def _show_news(self, _name: str, news: str) -> None:
        if news:
            self.tell(news)

    def _cancel(self) -> None:
        self._lists.cancel()
        if self.preview.report is None:
            self._show_lists()
        self.take_focus()
        self.tell(tr("Cancelled. Nothing has changed."))
