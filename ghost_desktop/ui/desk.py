"""What fills the window: the game screen, the menus, and news for the player."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QMenuBar, QWidget

from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Setup, Skill, Words
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.storage.settings import Settings
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.pages.play.page import GameScreen
from ghost_desktop.ui.screens import Screens
from ghost_desktop.ui.shell.banner import Banner
from ghost_desktop.ui.shell.menus import Menus
from ghost_desktop.ui.state.match import COMPUTER, PERSON, Controller
from ghost_desktop.ui.style.appearance import Appearance
from ghost_desktop.ui.widgets.basics import Label, announce, column


class Desk(QWidget):
    def __init__(
        self, parent: QWidget, store: Store, appearance: Appearance, dictionary: str | None
    ) -> None:
        super().__init__(parent)
        self.setAcceptDrops(True)
        self.appearance = appearance
        stored_previous = store.previous
        self.controller = Controller(self, store, dictionary)
        self.screens = Screens(self, self.controller)
        self.game = GameScreen(self, self.controller)
        self.banner = Banner()
        self.not_saving = Label(role="bad", wrap=True, centre=True)
        layout = column(self.banner, self.game, self.not_saving, spacing=8)
        layout.setContentsMargins(16, 8, 18, 16)
        layout.setStretchFactor(self.game, 1)
        self.setLayout(layout)
        self._previous = stored_previous
        self._offering_undo = False
        self._news_is_for: tuple[str, int] | None = None
        self.game.options_wanted.connect(self.screens.options)
        self.game.setup_wanted.connect(self.screens.match_setup)
        self.game.ending.review_wanted.connect(self.screens.review_last)
        self.controller.changed.connect(self._refresh)
        self.controller.noticed.connect(self.mention)
        self.controller.worker.refused.connect(self._tell_error)
        self.game.refresh()
        self._refresh()
        self._tell_damage()

    def fill_menus(self, bar: QMenuBar) -> None:
        self._menus = Menus(self, bar)
        self._menus.refresh()
        self.controller.changed.connect(self._menus.refresh)

    def tell(self, news: str) -> None:
        """It stays until it is dismissed."""
        self._offering_undo = False
        self._news_is_for = None
        self.banner.tell(news)

    def mention(self, news: str) -> None:
        """It goes when the round has been played."""
        self.tell(news)
        self._news_is_for = (self.controller.match.id, len(self.controller.match.rounds))

    def apply_settings(self, settings: Settings) -> None:
        self.controller.store.save_settings(settings)
        self.appearance.apply(settings)
        self.controller.changed.emit()

    def quick_game(self) -> None:
        seats = self.controller.match.planned.seats
        self._duel(Rules(), next((seat.skill for seat in seats if seat.skill), Skill()))

    def optimal_ghost(self) -> None:
        self._duel(Rules(bluffs=False), Skill(LEVELS[-1]))

    def has_previous(self) -> bool:
        return self.controller.store.previous is not None

    def can_undo(self) -> bool:
        return self._offering_undo or self.controller.match.round.can_undo

    def undo(self) -> None:
        """Take back a move or, straight after a new match was started, that."""
        if self._offering_undo:
            self.controller.restore_previous()
        else:
            self.controller.undo()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event) is not None:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if (path := _dropped_file(event)) is not None:
            event.accept()
            self.screens.import_list(path)

    def shut_down(self) -> None:
        self.controller.close()
        for dialog in self.findChildren(QDialog):
            dialog.done(QDialog.DialogCode.Rejected)

    def _duel(self, rules: Rules, skill: Skill) -> None:
        store = self.controller.store
        store.save_settings(store.settings._replace(opener=0))
        seats = (PERSON, replace(COMPUTER, skill=skill))
        self.controller.new_match(Setup(rules, Words(EVERYDAY), seats))

    def _refresh(self) -> None:
        match, store = self.controller.match, self.controller.store
        if self._offering_undo and match.begun:
            self._offering_undo = False
            self.banner.hide()
        if self._news_is_for not in (None, (match.id, len(match.rounds))):
            self._news_is_for = None
            self.banner.hide()
        if store.previous is not self._previous:
            self._previous = previous = store.previous
            if previous is not None and previous.winner is None and not match.begun:
                self._offering_undo, self._news_is_for = True, None
                undo = self.controller.restore_previous
                self.banner.tell("A new match has started.", "Back to the previous one", undo)
        trouble = store.database.trouble
        warning = f"Not saving: {trouble}." if trouble else ""
        if warning != self.not_saving.text():
            announce(self, warning)
        self.not_saving.setText(warning)
        self.not_saving.setVisible(bool(warning))

    def _tell_error(self, error: GhostError) -> None:
        self.tell(str(error))

    def _tell_damage(self) -> None:
        store = self.controller.store
        if (place := store.database.set_aside) is not None:
            self.tell(
                f"Your saved games were damaged, so Ghost started afresh. They are in {place}"
            )
        elif store.damaged_match:
            self.tell(
                f"A saved match is damaged and cannot go on. It stays in {store.database.path}"
            )


def _dropped_file(event: QDropEvent) -> Path | None:
    urls = event.mimeData().urls()
    return Path(urls[0].toLocalFile()) if len(urls) == 1 and urls[0].isLocalFile() else None
