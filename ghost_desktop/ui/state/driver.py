"""The driver as the window runs it: on the worker, with pauses, and only while it is in view."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from ghost_desktop.engine import spelling
from ghost_desktop.engine.coach.hints import hint
from ghost_desktop.engine.coach.review import call_verdict
from ghost_desktop.engine.driver import Driver, Work
from ghost_desktop.engine.engine import Engine
from ghost_desktop.errors import GhostError
from ghost_desktop.game.events import Dealt, Event, MatchEnded, MoveMade, RoundBegan, RoundEnded
from ghost_desktop.game.moves import Call, Challenge, Concede, Extend, IllegalMove, Move
from ghost_desktop.game.setup import Words
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.ui.state.clock import Clock
from ghost_desktop.ui.state.loading import Loader
from ghost_desktop.ui.state.lookups import Lookups
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.stakes import Lookup
from ghost_desktop.ui.state.worker import LatestJob
from ghost_desktop.ui.style.sound import Effect

_T = TypeVar("_T")


class WindowDriver(QObject, Driver):
    changed = Signal()
    """Draw again."""
    happened = Signal(object)
    """Carries each Event of the match, after `changed`."""
    refused = Signal(object)
    """Carries the GhostError that says why a person's move was not made."""
    hinted = Signal()
    """There is more to read in `hint`."""
    call_judged = Signal(str)
    """Carries `call_verdict`, after `changed`."""

    def __init__(self, services: Services, place: Place) -> None:
        """No computer moves unless the page at `place` is in view."""
        super().__init__(services)
        self._services, self._place, self.rng = services, place, services.rng
        self.loader = Loader(services.worker)
        self.lookups = Lookups(services)
        self.clock = Clock(self)
        """It runs on a person's turn in a round that has one, but never against a coach."""
        self.hint: tuple[str, ...] = ()
        """All the steps of this position's hint, once one has been asked for."""
        self.hint_board: int | None = None
        """The board of the letter that it names."""
        self.hints_taken = 0
        self.call_verdict = ""
        """Whether the call was right, once a called round has ended and the worker has said."""
        self._job, self._hinting = LatestJob(services.worker), LatestJob(services.worker)
        self._position: object = None
        self._chosen: Move | None = None
        self._pause = QTimer(self, singleShot=True)

        self._pause.timeout.connect(self._reply_if_due)
        self.clock.second_passed.connect(self._note_spent)
        self.clock.ran_out.connect(lambda: self.play(Concede(timed_out=True)))
        self.loader.loaded.connect(self._loaded)
        self.loader.failed.connect(self._load_failed)
        services.navigator.went.connect(self._follow_page)

    @property
    def in_view(self) -> bool:
        return self._services.navigator.place is self._place

    @property
    def won(self) -> bool:
        """Whether the round has ended well for the learner, or else for a person in it."""
        round_ = self.match.round
        people = {seat for seat in round_.order if self.match.seats[seat].is_person}
        if round_.outcome is None:
            return False
        return self.ruling.wins if self.ruling else bool(people - {round_.outcome.loser})

    def shows(self, event: Event) -> bool:
        """Return whether the event is in view, and has not been skipped over."""
        return self.in_view and event.match.assisted().rounds == self.match.assisted().rounds

    def play(self, move: Move) -> None:
        """Take a person's move, or drop it if it is not their turn.

        While the dictionary loads, one letter is held on the board, to be judged afterwards.
        """
        if not self.persons_turn or self._job.busy:
            return
        if self.referee is not None:
            try:
                super().play(move)
            except IllegalMove as error:
                self.refused.emit(error)
        elif isinstance(move, Extend) and self.match.round.held is None:
            self.enter(self.match.holding(move))

    def mark_assisted(self) -> None:
        self.enter(self.match.assisted())

    def take_hint(self) -> None:
        """Give the next step of this position's hint, if the player accepts what it costs."""
        round_ = self.match.round
        if self._can_hint and not self.hints_allowed:
            self.refused.emit(GhostError(tr("You are playing this match without hints.")))
        elif self._can_hint:
            self._services.stakes.look_up(Lookup(round_.setup.words, round_.position), self._hint)

    @property
    def hints_allowed(self) -> bool:
        return self.match.seats[self.match.round.to_move].hints

    @property
    def _can_hint(self) -> bool:
        return self.persons_turn and self.referee is not None and not self._job.busy

    def _hint(self) -> None:
        def work(engine: Engine, progress: Progress) -> tuple[tuple[str, ...], int | None]:
            if listed:
                return listed, None
            found = hint(engine.analysis_of(round_, progress), round_)
            return found.steps, found.move.board if isinstance(found.move, Extend) else None

        def give(found: tuple[tuple[str, ...], int | None]) -> None:
            self.hint, self.hint_board = found
            self.hinted.emit()

        if self._can_hint:
            self.mark_assisted()
            self.hints_taken += 1
            round_ = self.match.round
            assert self.referee is not None
            listed = spelling.hint(round_, self.referee, self.ticked)
            self._hinting.run(work, give)

    def _drop_work(self) -> None:
        """Forget all that was owed to the last position, so that no late answer lands in this."""
        for job in (self._job, self._hinting):
            job.cancel()
        self._pause.stop()
        self.clock.stop()
        self._position, self._chosen, self.hint, self.hints_taken = None, None, (), 0
        self.call_verdict = ""

    def _tell(self, events: tuple[Event, ...]) -> None:
        round_ = self.match.round
        self.loader.need(round_.setup.words, round_.setup.rules)
        self.referee = self.loader.referee
        if self._position != self._position_now():
            self._drop_work()
        self.changed.emit()
        for event in events:
            self.happened.emit(event)
            if self.shows(event) and (effect := _effect_of(event, self.won)):
                self._services.sound.play(effect)

    def _position_now(self) -> object:
        match = self.match
        round_ = replace(match.round, assisted=False, spent=0, lenient=False, ghost_rating=None)
        return match.id, len(match.rounds), round_, id(self.referee)

    def _note_spent(self, seconds: int) -> None:
        self.match = self.match.having_spent(seconds)

    def _advance(self) -> None:
        if self.referee is None or self._position == self._position_now():
            return
        self._position, match, referee = self._position_now(), self.match, self.referee

        def prepare(engine: Engine, progress: Progress) -> None:
            if self.coach is None:
                engine.opponents(referee).prepare(match)
            else:
                engine.analysis(referee, len(match.round.order))

        if (held := match.round.held) is not None:
            self.enter(match.holding(None))
            self.play(replace(held, fragment=referee.alphabet.fold(held.fragment)))
        elif self.persons_turn:
            self._hinting.run(prepare, lambda _: None)
            if self.coach is None and match.round.seconds_allowed:
                self.clock.start(match.round.seconds_allowed, match.round.spent)
        else:
            self._judge_call()
            super()._advance()

    def _judge_call(self) -> None:
        def show(verdict: str) -> None:
            self.call_verdict = verdict
            self.changed.emit()
            self.call_judged.emit(verdict)

        round_ = self.match.round
        called = any(isinstance(move, Call) for move in round_.moves)
        if called and round_.outcome and self.coach is None and not round_.setup.words.targets:
            self._hinting.run(
                lambda engine, progress: call_verdict(engine.analysis_of(round_, progress), round_),
                show,
                lambda _: None,  # its list has changed
            )

    def _work(self, work: Work[_T], done: Callable[[_T], object]) -> None:
        self._job.run(work, done, self.refused.emit)

    def _reply(self, choose: Work[Move]) -> None:
        def receive(move: Move) -> None:
            self._chosen = move
            self._reply_if_due()

        self._pause.start(self._services.pause_ms)
        self._work(choose, receive)

    def _reply_if_due(self) -> None:
        if self._chosen is not None and self.in_view and not self._pause.isActive():
            self._make(self._chosen)

    def _follow_page(self) -> None:
        if self.in_view and self._chosen is not None:
            self._pause.start(self._services.pause_ms)

    def _loaded(self, words: Words) -> None:
        self.enter(self.match)

    def _load_failed(self, error: GhostError) -> None:
        self.refused.emit(error)


def _effect_of(event: Event, won: bool) -> Effect | None:
    """Return the event's sound, which never betrays a bluff. `won` is how an ended round went."""
    match, round_ = event.match, event.match.round
    match event:
        case Dealt():
            return Effect.TILE
        case MoveMade() if round_.spelt:
            return Effect.STAR
        case RoundEnded() if round_.spelt:
            return None
        case MoveMade() if isinstance(round_.moves[-1], Extend):
            return Effect.TILE
        case MoveMade() if isinstance(round_.moves[-1], Challenge):
            return Effect.CHALLENGE
        case RoundBegan() if match.match_point:
            return Effect.MATCH_POINT
        case RoundEnded() if match.winner is None:
            return Effect.ROUND_WON if won else Effect.ROUND_LOST
        case MatchEnded():
            return Effect.MATCH_WON if won else Effect.MATCH_LOST
    return None
