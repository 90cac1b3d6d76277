"""One attempt at a won position, played out against the perfect defence. It saves nothing."""

from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from ghost_desktop.engine.coach.practice import follow, follow_question
from ghost_desktop.engine.coach.results import Ruling
from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.progress import Progress
from ghost_desktop.ui.jobs.engine import Engine
from ghost_desktop.ui.jobs.worker import LatestJob, Worker
from ghost_desktop.ui.state.computers import Computers
from ghost_desktop.ui.state.lookups import Lookups


class Stage(Enum):
    EMPTY = auto()
    ASKING = auto()
    """The learner is to move."""
    SHOWING = auto()
    """The defence, or the refutation, is being played move by move."""
    OVER = auto()


class Practice(QObject):
    changed = Signal()
    moved = Signal(object)
    """A Move has appeared on the board."""
    advanced = Signal(object)
    """The learner has kept the win, and will be asked again in this Round."""
    decided = Signal(bool)
    """Whether the attempt is won. It comes once, before the ending is shown."""
    ended = Signal(bool)
    """The same, once the ending has been shown."""
    hint_taken = Signal()
    hint_given = Signal(str)
    refused = Signal(str)
    defined = Signal(object)

    def __init__(self, parent: QObject, worker: Worker, computers: Computers) -> None:
        """`computers` sets the pace and the luck."""
        super().__init__(parent)
        self._computers, self.rng = computers, computers.rng
        self._job, self._hinting = LatestJob(worker), LatestJob(worker)
        self._lookups = Lookups(worker)
        self._hints_given = 0
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._step)
        self.stage = Stage.EMPTY
        self.round: Round | None = None
        self.referee: Referee | None = None
        self.ruling: Ruling | None = None
        """That of the learner's last move."""
        self.question = self.hinted = self.hints_allowed = False

    def begin(
        self, position: Round, *, question: bool = False, hints: bool = True, hinted: bool = False
    ) -> None:
        """The player to move is the learner. `hinted` says that a hint was taken earlier."""
        self.stop()
        self.question, self.hinted, self.hints_allowed = question, hinted, hints and not question
        words, rules = position.setup.words, position.setup.rules

        def ask(referee: Referee) -> None:
            self.round, self.referee, self.stage = position, referee, Stage.ASKING
            self.changed.emit()

        self._job.run(lambda engine, progress: engine.referee(words, rules, progress), ask)

    def stop(self) -> None:
        self._pause.stop()
        self._job.cancel()
        self._lookups.cancel()
        self._drop_hints()
        self.stage, self.round, self.referee, self.ruling = Stage.EMPTY, None, None, None
        self.changed.emit()

    def play(self, move: Move) -> None:
        round_, question = self.round, self.question
        if self.stage is not Stage.ASKING or self._job.busy:
            return
        assert round_ is not None

        def work(engine: Engine, progress: Progress) -> Ruling:
            analysis = engine.analysis_of(round_, progress)
            if question:
                return follow_question(analysis, round_, move)
            return follow(analysis, round_, move, self.rng)

        self._job.run(work, self._take, self._refuse)

    def take_hint(self) -> None:
        if self.stage is Stage.ASKING and self.hints_allowed and not self._job.busy:
            round_ = self.round
            assert round_ is not None
            self.hinted = True
            self._hints_given += 1
            self.hint_taken.emit()
            self._hinting.run(lambda engine, progress: engine.hint(round_, progress), self._hint)

    def _hint(self, steps: tuple[str, ...]) -> None:
        """The first step only says that there is a win, which the learner knows."""
        self.hint_given.emit(" ".join(steps[1 : 1 + self._hints_given] or steps))

    def _drop_hints(self) -> None:
        self._hinting.cancel()
        self._hints_given = 0

    def _refuse(self, error: GhostError) -> None:
        self.refused.emit(str(error))

    def _take(self, ruling: Ruling) -> None:
        self.ruling, self.stage = ruling, Stage.SHOWING
        self._drop_hints()
        if ruling.line.outcome is None:
            self.advanced.emit(ruling.line)
        else:
            self.decided.emit(ruling.wins)
        self._step()

    def _step(self) -> None:
        assert self.round is not None
        assert self.ruling is not None
        line, turn = self.ruling.line, len(self.round.moves)
        if turn + 1 < len(line.moves):
            self.round = line.before(turn + 1)
            self._pause.start(self._computers.pause_ms)
        else:
            self.round = line
            self.stage = Stage.ASKING if line.outcome is None else Stage.OVER
        self.changed.emit()
        self.moved.emit(line.moves[turn])
        if self.round.outcome is not None:
            if word := self.round.outcome.word:
                self._lookups.define(word, line.setup.words, self.defined.emit)
            self.ended.emit(self.ruling.wins)
