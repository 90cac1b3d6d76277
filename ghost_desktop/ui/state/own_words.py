"""My words: those that the player has added, and those that they have blocked."""

import unicodedata

from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import MIN_LENGTHS
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.messages import tr
from ghost_desktop.text import isolated
from ghost_desktop.ui.state.saved import SavedState


def checked_word(typed: str, alphabet: Alphabet) -> str:
    """A typed word in lower case, with its accents, or a GhostError if it is not one."""
    word = unicodedata.normalize("NFC", alphabet.lower(typed.strip().replace("İ", "i")))
    if len(word) < MIN_LENGTHS[0]:
        raise GhostError(tr("A word needs at least {n} letters.", n=MIN_LENGTHS[0]))
    if not word.isalpha():
        raise GhostError(tr("“{word}” is not one word: use letters only.", word=isolated(word)))
    return word


class OwnWords(SavedState):
    @property
    def added(self) -> tuple[str, ...]:
        return self._store.added_words

    @property
    def blocked(self) -> tuple[str, ...]:
        return self._store.blocked_words

    def add(self, word: str) -> None:
        self._store.list_word(word, blocked=False)
        self.changed.emit()

    def block(self, word: str) -> None:
        self._store.list_word(word, blocked=True)
        self.changed.emit()

    def unlist(self, word: str) -> None:
        self._store.unlist_word(word)
        self.changed.emit()
