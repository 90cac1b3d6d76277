"""The lesson that is being taken, and those that the current player has done."""

from random import Random

from PySide6.QtCore import QObject, Signal

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.exercises import Exercise, Feedback, draw, feedback, solution_text
from ghost_desktop.engine.coach.lessons import LESSONS, ExerciseKind
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Concede, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.progress import Progress
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.training_log import LessonLog
from ghost_desktop.ui.jobs.engine import Engine
from ghost_desktop.ui.jobs.worker import LatestJob, Worker
from ghost_desktop.ui.state.players import Players


class Studying(QObject):
    changed = Signal()
    progressed = Signal(float)
    corrected = Signal(object)
    """Why a move was wrong or was refused. The exercise stays as it is."""
    helped = Signal(str)

    def __init__(
        self, parent: QObject, worker: Worker, database: Database, players: Players
    ) -> None:
        super().__init__(parent)
        self._job, self._database, self._players = LatestJob(worker), database, players
        self.rng = Random()
        self.theme: Theme | None = None
        """None while a lesson is being chosen."""
        self.plan: list[ExerciseKind] = []
        self.place = 0
        self.exercise: Exercise | None = None
        self.referee: Referee | None = None
        self.solved: Feedback | None = None
        self._seen: list[str] = []
        players.switched.connect(self.stop)

    @property
    def done(self) -> set[Theme]:
        saved = self._log().done()
        return {theme for theme in Theme if theme.value in saved}

    @property
    def on_last(self) -> bool:
        return self.place == len(self.plan) - 1

    @property
    def following(self) -> Theme | None:
        """The first other lesson that is not done."""
        passed = {self.theme, *self.done}
        return next((theme for theme in Theme if theme not in passed), None)

    def begin(self, theme: Theme) -> None:
        """One that is under way goes on."""
        if theme is not self.theme or (self.solved and self.on_last):
            self.theme, self.plan, self._seen = theme, LESSONS[theme].plan(self.rng), []
            self._pose(0)

    def stop(self) -> None:
        self._job.cancel()
        self.theme = self.exercise = self.referee = self.solved = None
        self.changed.emit()

    def go_on(self) -> None:
        if self.solved is None:
            return
        if not self.on_last:
            self._pose(self.place + 1)
        elif (theme := self.following) is not None:
            self.begin(theme)
        else:
            self.stop()

    def play(self, move: Move) -> None:
        if isinstance(move, Concede):
            self.show_me()
        elif (exercise := self._open_exercise()) is not None:
            kind = self.plan[self.place]
            self._job.run(
                lambda engine, progress: feedback(
                    _analysis(engine, kind, progress), exercise, move
                ),
                self._take_feedback,
                self.corrected.emit,
            )

    def show_me(self) -> None:
        if (exercise := self._open_exercise()) is not None:
            kind = self.plan[self.place]
            self._job.run(
                lambda engine, progress: solution_text(_analysis(engine, kind, progress), exercise),
                self.helped.emit,
            )

    def _open_exercise(self) -> Exercise | None:
        return None if self.solved or self._job.busy else self.exercise

    def _pose(self, place: int) -> None:
        kind, seen, rng = self.plan[place], tuple(self._seen), Random(self.rng.random())

        def work(engine: Engine, progress: Progress) -> tuple[Exercise, Referee]:
            analysis = _analysis(engine, kind, progress)
            return draw(analysis, kind.recipe, rng, seen), analysis.referee

        self.place, self.exercise, self.solved = place, None, None
        self._job.run(work, self._take_exercise, self.corrected.emit, self.progressed.emit)
        self.changed.emit()

    def _take_exercise(self, result: tuple[Exercise, Referee]) -> None:
        self.exercise, self.referee = result
        self._seen.append(self.exercise.position.fragment)
        self.changed.emit()

    def _take_feedback(self, verdict: Feedback) -> None:
        if not verdict.right:
            self.corrected.emit(f"{verdict.comment} Try again.")
            return
        self.solved = verdict
        if self.on_last and self.theme is not None:
            self._log().mark_done(self.theme.value)
        self.changed.emit()

    def _log(self) -> LessonLog:
        return LessonLog(self._database, self._players.current.id)


def _analysis(engine: Engine, kind: ExerciseKind, progress: Progress) -> Analysis:
    """Lessons are on the standard words and rules, whatever the match uses."""
    referee = engine.referee(Words(EVERYDAY), Rules(kind.variant), progress)
    return engine.analysis(referee, kind.players)
