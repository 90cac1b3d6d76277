"""What a player is told on arriving."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from ghost_desktop.game.events import Event, RoundEnded
from ghost_desktop.lexicon.language import ENGLISH
from ghost_desktop.messages import in_own_language, tr
from ghost_desktop.storage.damage import FORGETTING_DAMAGE, load_damage
from ghost_desktop.ui.state.language import system_language
from ghost_desktop.ui.state.match import MatchState
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.news import Notice
from ghost_desktop.ui.state.services import Services


class Welcome(QObject):
    def __init__(self, services: Services, state: MatchState) -> None:
        super().__init__(services)
        self._store, self._players, self._state = services.store, services.players, state
        self._navigator, self._news = services.navigator, services.news
        self._preferences = services.preferences
        self._damage_notice: Notice | None = None
        state.happened.connect(self._notice_play)
        self._news.dismissed.connect(self._notice_dismissal)

    def offer_guide(self) -> None:
        """Offer the guided round, until the player takes it, dismisses it or finishes a round."""
        if not (self._players.current.guided or self._state.match.begun or self._news.notice):
            text = tr("New to Ghost? Learn it in one guided round, or just press a letter.")
            self._news.mention(text, tr("Show me how"), self._take_guide)

    def offer_language(self) -> None:
        """Offer the system's language, once, to saves that were begun in English."""
        language = system_language()
        if language == ENGLISH or self._preferences.settings.language_offered:
            return
        self._preferences.update(language_offered=True)
        if self._players.current.language != language:
            self._news.mention(
                in_own_language(language, "Ghost can be played in English. See Settings."),
                in_own_language(language, "Switch to English"),
                partial(self._take_language, language),
            )

    def tell_damage(self) -> None:
        """Tell of a rescue until that is dismissed, and of a match that could not be read."""
        database = self._store.database
        if damage := load_damage(database.read):
            self._damage_notice = self._news.tell(damage.describe())
        if self._store.damaged_match:
            self._store.damaged_match = False
            self._news.tell(
                tr(
                    "A saved match is damaged and cannot go on. It stays in {path}",
                    path=database.path,
                )
            )

    def _take_guide(self) -> None:
        self._navigator.go(Place.GUIDE)

    def _take_language(self, language: str) -> None:
        self._players.update(self._players.current.speaking(language))

    def _notice_dismissal(self, notice: Notice | None) -> None:
        if notice is not None and notice.action == self._take_guide:
            self._stop_offering()
        elif notice is not None and notice == self._damage_notice:
            self._store.database.write(FORGETTING_DAMAGE)

    def _notice_play(self, event: Event) -> None:
        if isinstance(event, RoundEnded):
            self._stop_offering()

    def _stop_offering(self) -> None:
        if not self._players.current.guided:
            self._players.update(replace(self._players.current, guided=True))
