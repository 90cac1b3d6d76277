"""The player's own two lists: words added, and words blocked."""

import unicodedata

from PySide6.QtWidgets import QFrame, QListWidget, QWidget

from ghost_desktop.game.rules import MIN_LENGTHS
from ghost_desktop.ui.dialogs.screen import Screen, text_field
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.widgets.basics import Button, Label, column, row


class WordColumn(QFrame):
    def __init__(self, screen: "MyWordsScreen", blocked: bool) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._screen, self._blocked = screen, blocked
        title, verb, note = (
            ("Blocked words", "Block", "These neither end a round nor answer a challenge.")
            if blocked
            else ("Added words", "Add", "These count as real words, and rank as the rarest.")
        )
        self.field = text_field(f"Word to {verb.lower()}")
        self.field.setPlaceholderText(f"A word to {verb.lower()}")
        self.words = QListWidget(sortingEnabled=True)
        self.words.setAccessibleName(title)
        self.remove = Button("Take off the list", self._remove)
        entry = row(self.field, Button(verb, self._add, "primary"))
        heading = (Label(title, "strong"), Label(note, "small", wrap=True))
        self.setLayout(column(*heading, entry, self.words, self.remove, margin=16))
        self.field.returnPressed.connect(self._add)

    def reload(self) -> None:
        store, place = self._screen.controller.store, self.words.currentRow()
        self.words.clear()
        self.words.addItems(store.blocked_words if self._blocked else store.added_words)
        self.words.setCurrentRow(min(max(place, 0), self.words.count() - 1))
        self.remove.setEnabled(self.words.count() > 0)

    def _add(self) -> None:
        word = unicodedata.normalize("NFC", self.field.text().strip().lower())
        if len(word) < MIN_LENGTHS[0]:
            self._screen.complain(f"A word needs at least {MIN_LENGTHS[0]} letters.")
        elif not word.isalpha():
            self._screen.complain(f"“{word}” is not one word: use letters only.")
        else:
            self._screen.controller.store.list_word(word, self._blocked)
            self.field.clear()
            self._screen.apply(f"{'Blocked' if self._blocked else 'Added'} “{word}”.")

    def _remove(self) -> None:
        word = self.words.currentItem().text()
        self._screen.controller.store.unlist_word(word)
        self._screen.apply(f"Took “{word}” off the list.")


class MyWordsScreen(Screen):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, controller, "My words")
        self.added, self.blocked = WordColumn(self, blocked=False), WordColumn(self, blocked=True)
        self.lay_out(row(self.added, self.blocked, spacing=14), size=(780, 540))
        self._reload()
        self.message.say("Both lists apply to matches, from the next round.", "muted")

    def apply(self, news: str) -> None:
        self.controller.configure()
        self._reload()
        self.tell(news)

    def _reload(self) -> None:
        self.added.reload()
        self.blocked.reload()
