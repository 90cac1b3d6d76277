"""The player's own two lists: words added, and words blocked."""

from PySide6.QtWidgets import QListWidget, QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.messages import mark, tr
from ghost_desktop.text import isolated
from ghost_desktop.ui.state.own_words import OwnWords, checked_word
from ghost_desktop.ui.state.word_lists import WordLists
from ghost_desktop.ui.widgets.basics import Button, Card, Label, column, row
from ghost_desktop.ui.widgets.forms import text_field
from ghost_desktop.ui.widgets.page import Page


class WordColumn(Card):
    def __init__(self, own: OwnWords, lists: WordLists, page: Page, blocked: bool) -> None:
        super().__init__()
        self._own, self._lists, self._page, self._blocked = own, lists, page, blocked
        if blocked:
            note = tr("They neither end a round nor answer a challenge.")
            self.field = text_field(tr("Word to block"), hint=tr("A word to block"))
            title, verb, removal = (
                tr("Blocked words"),
                tr("Block"),
                tr("Take off the blocked words"),
            )
        else:
            note = tr("They count as real words, and rank as the rarest.")
            self.field = text_field(tr("Word to add"), hint=tr("A word to add"))
            title, verb, removal = tr("Added words"), tr("Add"), tr("Take off the added words")
        self.words = QListWidget(sortingEnabled=True)
        self.words.setAccessibleName(title)
        self.remove = Button(tr("Take off the list"), self._remove, name=removal)
        entry = row(self.field, Button(verb, self._add, "primary"))
        heading = (Label(title, "strong"), Label(note, "small", wrap=True))
        self.setLayout(column(*heading, entry, self.words, self.remove, spacing=8, margin=14))
        self.field.returnPressed.connect(self._add)
        own.changed.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        place = self.words.currentRow()
        self.words.clear()
        self.words.addItems(self._own.blocked if self._blocked else self._own.added)
        self.words.setCurrentRow(min(max(place, 0), self.words.count() - 1))
        self.remove.setEnabled(self.words.count() > 0)

    def _add(self) -> None:
        try:
            word = checked_word(self.field.text(), self._lists.alphabet)
        except GhostError as error:
            self._page.complain(error)
            return
        (self._own.block if self._blocked else self._own.add)(word)
        self.field.clear()
        news = mark("Blocked “{word}”.") if self._blocked else mark("Added “{word}”.")
        self._page.tell(tr(news, word=isolated(word)))

    def _remove(self) -> None:
        word = self.words.currentItem().text()
        self._own.unlist(word)
        self._page.tell(tr("Took “{word}” off the list.", word=isolated(word)))


class MyWordsView(QWidget):
    def __init__(self, own: OwnWords, lists: WordLists, page: Page) -> None:
        super().__init__()
        self.added = WordColumn(own, lists, page, blocked=False)
        self.blocked = WordColumn(own, lists, page, blocked=True)
        self.setLayout(row(self.added, self.blocked, spacing=14))
        self.setFocusProxy(self.added.field)
