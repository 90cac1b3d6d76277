"""A round under review: the move that is picked, and which answers have been told."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ghost_desktop.engine.coach.results import Mark, Step, TurningPoint
from ghost_desktop.engine.coach.review import review, turning_point
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Challenge
from ghost_desktop.game.round import Round
from ghost_desktop.lexicon.definitions.meanings import NO_DEFINITION
from ghost_desktop.progress import Progress
from ghost_desktop.ui.jobs.engine import Engine
from ghost_desktop.ui.jobs.worker import LatestJob, Worker
from ghost_desktop.ui.state.match import MatchState
from ghost_desktop.ui.state.own_words import OwnWords

_LIST_CHANGED = "The word list has changed since this round, so the verdicts may differ."


class _Judged(NamedTuple):
    steps: tuple[Step, ...] = ()
    point: TurningPoint | None = None
    meanings: tuple[tuple[str, str], ...] = ()
    note: str = ""


class Reviewing(QObject):
    changed = Signal()
    progressed = Signal(float)

    def __init__(
        self, parent: QObject, worker: Worker, match: MatchState, own_words: OwnWords
    ) -> None:
        super().__init__(parent)
        self._job, self._match, self._own_words = LatestJob(worker), match, own_words
        self.round: Round | None = None
        self.turn = 0
        self._judged = _Judged()
        self._told: set[int] = set()
        own_words.changed.connect(self.changed)

    @property
    def busy(self) -> bool:
        return self._job.busy

    @property
    def steps(self) -> tuple[Step, ...]:
        """Empty until the round has been judged, or if it cannot be."""
        return self._judged.steps

    @property
    def point(self) -> TurningPoint | None:
        return self._judged.point

    @property
    def note(self) -> str:
        """Why the verdicts are missing, or may differ from those of the day."""
        return self._judged.note

    @property
    def position(self) -> Round:
        """That in which the picked move was made."""
        assert self.round is not None
        return self.round.before(self.turn)

    @property
    def last_word(self) -> str | None:
        return self.round.outcome.word if self.round and self.round.outcome else None

    @property
    def blocked(self) -> bool:
        return self.last_word in self._own_words.blocked

    def open(self, round_: Round) -> None:
        if round_ == self._match.match.round:
            self._match.mark_assisted()
        if round_ != self.round or not self.steps:
            self.round, self.turn = round_, 0
            self._judged, self._told = _Judged(), set()
            self._job.run(
                lambda engine, progress: _judge(engine, round_, progress),
                self._take,
                self._give_up,
                self.progressed.emit,
            )
            self.changed.emit()

    def cancel(self) -> None:
        self._job.cancel()
        self._give_up(GhostError("Cancelled."))

    def pick(self, turn: int) -> None:
        if self.round is not None and turn != self.turn and 0 <= turn < len(self.round.moves):
            self.turn = turn
            self.changed.emit()

    def tell(self) -> None:
        """The player has asked for the picked move's answer, or has had their try."""
        self._told.add(self.turn)
        self.changed.emit()

    def hides_answer(self, turn: int) -> bool:
        """Whether a move's answer waits to be asked for.

        That of a missed win does. So does any that could give away a person's later one.
        """
        step = self.steps[turn]
        if turn in self._told or not step.answer:
            return False
        return step.missed or any(map(self._is_riddle, self.steps[turn + 1 :]))

    def hides_mark(self, turn: int) -> bool:
        """Whether even its mark waits: it is a bluff that a person has still to find."""
        following = self.steps[turn + 1 : turn + 2]
        riddle = any(self._is_riddle(step) and Challenge() in step.saving for step in following)
        return riddle and turn not in self._told and self.steps[turn].mark is not Mark.NONE

    def meaning(self, word: str | None) -> str:
        """Empty for no word."""
        return dict(self._judged.meanings).get(word or "", "")

    def toggle_block(self) -> None:
        assert self.last_word is not None
        (self._own_words.unlist if self.blocked else self._own_words.block)(self.last_word)

    def _is_riddle(self, step: Step) -> bool:
        assert self.round is not None
        seat = self.round.setup.seats[self.round.seat_at(step.turn)]
        return step.missed and seat.is_person and step.turn not in self._told

    def _take(self, judged: _Judged) -> None:
        self._judged = judged
        if judged.point is not None:
            self.turn = judged.point.turn
        self.changed.emit()

    def _give_up(self, error: GhostError) -> None:
        self._take(_Judged(note=f"{error} The moves are here, but they have not been judged."))


def _judge(engine: Engine, round_: Round, progress: Progress) -> _Judged:
    words = round_.setup.words
    analysis = engine.analysis(
        engine.referee(words, round_.setup.rules, progress), len(round_.order)
    )
    steps = review(analysis, round_)
    named = {step.word for step in steps}
    entries = {word: engine.look_up(word, words) for word in named if word}
    meanings = ((w, f"{e.spelling}: {e.meaning or NO_DEFINITION}") for w, e in entries.items())
    changed = engine.identify(words, progress).identity != words.identity
    note = _LIST_CHANGED if changed and words.identity else ""
    return _Judged(steps, turning_point(analysis, round_), tuple(meanings), note)
