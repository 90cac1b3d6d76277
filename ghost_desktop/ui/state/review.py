"""A round under review: the move that is picked, and which answers have been revealed."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from ghost_desktop.engine.coach.results import Mark, Step, TurningPoint
from ghost_desktop.engine.coach.review import review, turning_point
from ghost_desktop.engine.engine import Engine
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Challenge
from ghost_desktop.game.round import Round
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.slow import SlowState
from ghost_desktop.ui.state.stakes import Lookup


class _Judged(NamedTuple):
    steps: tuple[Step, ...] = ()
    point: TurningPoint | None = None
    meanings: Mapping[str, str] = {}
    note: str = ""


class Reviewing(SlowState):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.worker)
        self._stakes, self._navigator = parts.stakes, parts.navigator
        self._own_words = parts.own_words
        self.round: Round | None = None
        self.turn = 0
        self.steps: tuple[Step, ...] = ()
        """Empty until the round has been judged, or if it cannot be."""
        self.point: TurningPoint | None = None
        self.meanings: Mapping[str, str] = {}
        """The definition of each word that a step names."""
        self.note = ""
        """Why the verdicts are missing, or may differ from those of the day."""
        self._revealed: set[int] = set()
        parts.own_words.changed.connect(self.changed)

    @property
    def position(self) -> Round:
        """The round as it stood before the picked move."""
        assert self.round is not None
        return self.round.before(self.turn)

    @property
    def last_word(self) -> str | None:
        return self.round.outcome.word if self.round and self.round.outcome else None

    @property
    def last_spelling(self) -> str:
        """The last word with its accents, or nothing if the round has none."""
        word = self.last_word
        return self.round.setup.words.spelling(word) if self.round and word else ""

    @property
    def blocked(self) -> bool:
        return self.last_word in self._own_words.blocked

    def open(self, round_: Round) -> None:
        def show() -> None:
            if round_ != self.round or not self.steps:
                self.round, self.turn, self._revealed = round_, 0, set()
                self._run(partial(_judge, round_), self._take)
                self._take(_Judged())

        turns = range(len(round_.moves) + 1)
        judged = {board for turn in turns for board in round_.before(turn).position}
        self._stakes.look_up(Lookup(round_.setup.words, judged), show, self._navigator.back)

    def pick(self, turn: int) -> None:
        if self.round is not None and turn != self.turn and 0 <= turn < len(self.round.moves):
            self.turn = turn
            self.changed.emit()

    def reveal(self) -> None:
        """Show the picked move's answer."""
        self._revealed.add(self.turn)
        self.changed.emit()

    def hides_answer(self, turn: int) -> bool:
        """Whether a move's answer waits to be asked for.

        That of a missed win does. So does any that could give away a person's later one.
        """
        step = self.steps[turn]
        if turn in self._revealed or not step.answer:
            return False
        return step.missed or any(map(self._awaits_try, self.steps[turn + 1 :]))

    def hides_mark(self, turn: int) -> bool:
        """Whether even its mark waits: it is a bluff that a person has still to find."""
        following = self.steps[turn + 1 : turn + 2]
        hidden = any(self._awaits_try(step) and Challenge() in step.saving for step in following)
        return hidden and turn not in self._revealed and self.steps[turn].mark is not Mark.NONE

    def _awaits_try(self, step: Step) -> bool:
        """Whether a person missed a win here, and has not yet tried again or seen the answer."""
        assert self.round is not None
        seat = self.round.setup.seats[self.round.seat_at(step.turn)]
        return step.missed and seat.is_person and step.turn not in self._revealed

    def _take(self, judged: _Judged) -> None:
        self.steps, self.point, self.meanings, self.note = judged
        if judged.point is not None:
            self.turn = judged.point.turn
        self.changed.emit()

    def _fail(self, error: GhostError) -> None:
        unjudged = tr("The moves are here, but they have not been judged.")
        self._take(_Judged(note=f"{error} {unjudged}"))


def _judge(round_: Round, engine: Engine, progress: Progress) -> _Judged:
    words, analysis = round_.setup.words, engine.analysis_of(round_, progress)
    steps = review(analysis, round_)
    named = {step.word for step in steps}
    meanings = {word: engine.look_up(word, words).line for word in named if word}
    note = ""
    if words.identity and engine.identify(words, progress).identity != words.identity:
        note = tr("The word list has changed since this round, so the verdicts may differ.")
    return _Judged(steps, turning_point(analysis, round_), meanings, note)
