"""The guided rounds: a few short positions, each of which teaches one thing by doing it."""

from PySide6.QtCore import QObject

from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Words
from ghost_desktop.ui.state.guide_tasks import Task, guide_tasks
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Practice, Stage
from ghost_desktop.ui.state.services import Services


class Guide(QObject):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._players, self._words = services.players, services.players.current.words
        self._bookmarks = services.bookmarks
        self.game, number = self._bookmarks.get(Place.GUIDE, (Game.GHOST, 0))
        self.practice = Practice(services, Place.GUIDE, hints=False)
        self.practice.happened.connect(self._follow_reply)
        self.practice.changed.connect(self._move_bookmark)
        services.players.switched.connect(self._follow_words)
        self.begin(number)

    @property
    def tasks(self) -> list[Task]:
        return guide_tasks(self.game, self._players.current.examples)

    @property
    def task(self) -> Task:
        return self.tasks[self.number]

    @property
    def finished(self) -> bool:
        return self.number == len(self.tasks) - 1 and self.practice.stage is Stage.OVER

    def open(self, game: Game) -> None:
        """Go on with this game's guide if it is under way, or else start it."""
        if game is not self.game or self.finished:
            self.game = game
            self.begin(0)

    def begin(self, number: int) -> None:
        self.number = number
        self.practice.begin(self.task.position(Words(self._words)), self.task.coach)

    def _move_bookmark(self) -> None:
        self._bookmarks[Place.GUIDE] = self.game, 0 if self.finished else self.number

    def _follow_words(self) -> None:
        if self._words != self._players.current.words:
            self._words = self._players.current.words
            self.begin(0)

    def _follow_reply(self) -> None:
        if self.practice.stage is Stage.ASKING:
            self.begin(self.number + 1)
