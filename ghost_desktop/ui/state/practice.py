"""One position, played out against a coach: a puzzle, an exercise or a step of the guide."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Signal

from ghost_desktop.engine.coach.practice import follow, follow_question
from ghost_desktop.engine.coach.results import Ruling
from ghost_desktop.engine.driver import Coach
from ghost_desktop.game.events import Event, RoundEnded
from ghost_desktop.game.match import Match
from ghost_desktop.game.round import Round
from ghost_desktop.storage.open_positions import Stake, close, pose, was_helped
from ghost_desktop.ui.state.driver import WindowDriver
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.services import Services


class Stage(Enum):
    EMPTY = auto()
    ASKING = auto()
    """The learner is to move."""
    SHOWING = auto()
    """The coach's reply is being played, move by move."""
    OVER = auto()


class Practice(WindowDriver):
    """Its owner listens for the result, and saves it."""

    advanced = Signal(object)
    """The learner has kept the win. It carries the Round in which they will be asked again."""
    decided = Signal(bool)
    """Carries whether the attempt is won, before its ending is shown."""
    ended = Signal(bool)
    """The same, once the ending has been shown."""
    hint_taken = Signal()

    def __init__(self, services: Services, place: Place, hints: bool = True) -> None:
        super().__init__(services, place)
        self._hints = hints
        self.question = False
        """Whether the position asks “Bluff or real?”."""
        self.letters = 0
        """If it asks for every winning letter, how many there are."""
        self._stake: Stake | None = None
        self.happened.connect(self._notice_end)
        services.stakes.charged.connect(self._notice_help)

    @property
    def stage(self) -> Stage:
        if self.coach is None:
            return Stage.EMPTY
        if self.match.round.outcome is not None:
            return Stage.OVER
        return Stage.ASKING if self.persons_turn else Stage.SHOWING

    @property
    def round(self) -> Round | None:
        return self.match.round if self.coach else None

    @property
    def persons_turn(self) -> bool:
        return self.coach is not None and super().persons_turn

    @property
    def helped(self) -> bool:
        return self.match.round.assisted

    @property
    def hints_allowed(self) -> bool:
        return self._hints and not self.question

    def begin(
        self,
        position: Round,
        coach: Coach | None = None,
        *,
        question: bool = False,
        letters: int = 0,
        hinted: bool = False,
        stake: Stake | None = None,
    ) -> None:
        """Let the learner take over from the player to move. By default the defence is perfect.

        With a `stake`, the position stays open until it is decided, and looking it up is help.
        """
        self._drop_work()
        self._stake = stake
        if stake is not None:
            pose(self._services.store, stake, replace(position, assisted=hinted))
            hinted = was_helped(self._services.store, stake)
        self.question, self.letters, self.ruling = question, letters, None
        self.coach = coach or (follow_question if question else partial(follow, rng=self.rng))
        self.enter(Match("", (replace(position, assisted=hinted),)))

    def stop(self) -> None:
        self._let_go()
        self.coach = self.ruling = None
        self.changed.emit()

    def skip_line(self) -> None:
        """Play the rest of the coach's reply with no pauses."""
        while line := self._line():
            self._make(line[0])

    def take_hint(self) -> None:
        if self.hints_allowed:
            super().take_hint()

    def mark_assisted(self) -> None:
        self.hint_taken.emit()
        super().mark_assisted()

    def _take_ruling(self, ruling: Ruling) -> None:
        if ruling.line.outcome is None:
            self.advanced.emit(ruling.line)
        else:
            self.decided.emit(ruling.wins)
            if self._stake is not None:
                close(self._services.store, self._stake)
        if ruling.line.moves == self.match.round.moves:  # the move was noted, and taken back
            self.ruling = ruling
            self.enter(Match("", (ruling.line,)))
        else:
            super()._take_ruling(ruling)

    def _notice_help(self) -> None:
        if self.coach and self._stake and was_helped(self._services.store, self._stake):
            self.match = self.match.assisted()
            self.changed.emit()

    def _notice_end(self, event: Event) -> None:
        if isinstance(event, RoundEnded):
            self.ended.emit(self.won)

    def _follow_page(self) -> None:
        if not self.in_view:
            self._let_go()
        elif self.coach is not None and self.referee is None:
            self.enter(self.match)

    def _let_go(self) -> None:
        self._drop_work()
        self.loader.release()
        self.referee = None
