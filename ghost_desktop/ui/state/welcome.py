"""What a player is told on arriving."""

from dataclasses import replace

from PySide6.QtCore import QObject

from ghost_desktop.game.events import Event, RoundEnded
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.state.match import MatchState
from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.news import News, Notice
from ghost_desktop.ui.state.players import Players


class Welcome(QObject):
    def __init__(
        self, parent: QObject, players: Players, state: MatchState, navigator: Navigator, news: News
    ) -> None:
        super().__init__(parent)
        self._players, self._state, self._navigator, self._news = players, state, navigator, news
        state.happened.connect(self._notice_play)
        news.dismissed.connect(self._notice_dismissal)

    def offer_guide(self) -> None:
        """Until the player takes it, dismisses it or finishes a round."""
        if not (self._players.current.guided or self._state.match.begun or self._news.notice):
            text = "New to Ghost? Learn it in one guided round, or just press a letter."
            self._news.mention(text, "Show me how", self._take_guide)

    def tell_damage(self, store: Store) -> None:
        database = store.database
        if (place := database.set_aside) is not None:
            self._news.tell(
                "Your saved games were damaged. Ghost has kept all that it could read,"
                f" and the damaged file is {place}"
            )
        elif store.damaged_match:
            self._news.tell(
                f"A saved match is damaged and cannot go on. It stays in {database.path}"
            )

    def _take_guide(self) -> None:
        self._navigator.go(Place.GUIDE)

    def _notice_dismissal(self, notice: Notice | None) -> None:
        if notice is not None and notice.action == self._take_guide:
            self._stop_offering()

    def _notice_play(self, event: Event) -> None:
        if isinstance(event, RoundEnded):
            self._stop_offering()

    def _stop_offering(self) -> None:
        if not self._players.current.guided:
            self._players.update(replace(self._players.current, guided=True))
