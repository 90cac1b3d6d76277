"""The current player's two languages: that of the window, and that of the words."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from ghost_desktop import messages
from ghost_desktop.lexicon.language import language_name
from ghost_desktop.lexicon.lists.builtin import PLAIN
from ghost_desktop.messages import in_own_language, tr
from ghost_desktop.ui.state.players import Players
from ghost_desktop.ui.widgets.basics import card, column
from ghost_desktop.ui.widgets.forms import choice, labelled, select


class LanguageCard(QWidget):
    def __init__(self, players: Players) -> None:
        super().__init__()
        self._players = players
        spoken = ((in_own_language(code, "English"), code) for code in messages.languages())
        spelt = ((language_name(code), name) for code, name in PLAIN.items())
        self.interface = choice(tr("Interface language"), spoken)
        self.interface.setObjectName("language")  # so it keeps the focus when the window is rebuilt
        self.words = choice(tr("Language of the words"), spelt)
        rows = labelled(tr("Interface"), self.interface), labelled(tr("Words"), self.words)
        self.setLayout(column(card(tr("Language"), *rows, spacing=6)))
        self._refresh()
        players.changed.connect(self._refresh)
        self.interface.activated.connect(self._choose)
        self.words.activated.connect(self._choose)

    def _choose(self) -> None:
        language, words = self.interface.currentData(), self.words.currentData()
        self._players.update(replace(self._players.current, language=language, words=words))

    def _refresh(self) -> None:
        select(self.interface, self._players.current.language)
        select(self.words, self._players.current.words)
