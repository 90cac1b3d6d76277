"""The lesson that is being taken, and those that the current player has done."""

from random import Random

from PySide6.QtCore import QObject, Signal

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.exercises import Exercise, draw, follow_exercise, solution_text
from ghost_desktop.engine.coach.lessons import LESSONS, ExerciseKind
from ghost_desktop.engine.coach.results import Ruling
from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.engine.engine import Engine
from ghost_desktop.game.moves import IllegalMove, Move
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress
from ghost_desktop.storage.training_log import LessonLog
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Practice
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.worker import LatestJob


class Studying(QObject):
    changed = Signal()
    """Another lesson or exercise is on the page."""
    progressed = Signal(float)
    helped = Signal(str)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._services, self._job = services, LatestJob(services.worker)
        self.practice = Practice(services, Place.LESSONS)
        self.rng = Random()
        self.theme: Theme | None = None
        """None while a lesson is being chosen."""
        self.plan: list[ExerciseKind] = []
        self.number = 0
        """The exercise's place in the plan."""
        self.exercise: Exercise | None = None
        self._seen: list[str] = []
        self.practice.decided.connect(self._record)
        self.practice.happened.connect(self.practice.skip_line)
        services.players.switched.connect(self.stop)
        if bookmark := services.bookmarks.get(Place.LESSONS):
            self.theme, self.plan, self._seen, number, seed = bookmark
            self._pose(number, seed)

    @property
    def solved(self) -> Ruling | None:
        return self.practice.ruling

    @property
    def done(self) -> set[Theme]:
        return lessons_done(self._services)

    @property
    def on_last(self) -> bool:
        return self.number == len(self.plan) - 1

    @property
    def following(self) -> Theme | None:
        """The first other lesson that is not done."""
        passed = {self.theme, *self.done}
        return next((theme for theme in Theme if theme not in passed), None)

    def begin(self, theme: Theme) -> None:
        """Start a lesson, unless it is already under way."""
        if theme is not self.theme or (self.solved and self.on_last):
            self.theme, self.plan, self._seen = theme, LESSONS[theme].plan(self.rng), []
            self._pose(0, self.rng.random())

    def stop(self) -> None:
        self._job.cancel()
        self._services.bookmarks.pop(Place.LESSONS, None)
        self.theme = self.exercise = None
        self.practice.stop()
        self.changed.emit()

    def go_on(self) -> None:
        if self.solved is None:
            return
        if not self.on_last:
            self._pose(self.number + 1, self.rng.random())
        elif (theme := self.following) is not None:
            self.begin(theme)
        else:
            self.stop()

    def show_me(self) -> None:
        if (exercise := self.exercise) is not None and not self.solved:
            self._job.run(
                lambda engine, progress: solution_text(
                    engine.analysis_of(exercise.position, progress), exercise
                ),
                self.helped.emit,
            )

    def _pose(self, number: int, seed: float) -> None:
        kind, seen, rng = self.plan[number], self._seen.copy(), Random(seed)
        self._services.bookmarks[Place.LESSONS] = self.theme, self.plan, seen, number, seed
        words = Words(self._services.players.current.words)

        def work(engine: Engine, progress: Progress) -> Exercise:
            referee = engine.referee(words, Rules(kind.variant, boards=kind.boards), progress)
            return draw(engine.analysis(referee, kind.players), kind.recipe, rng, seen)

        self.number, self.exercise = number, None
        self.practice.stop()
        self._job.run(work, self._take_exercise, self.practice.refused.emit, self.progressed.emit)
        self.changed.emit()

    def _take_exercise(self, exercise: Exercise) -> None:
        def coach(analysis: Analysis, round_: Round, move: Move) -> Ruling:
            ruling = follow_exercise(analysis, exercise, move)
            if not ruling.wins:
                raise IllegalMove(tr("{comment} Try again.", comment=ruling.comment))
            return ruling

        self.exercise = exercise
        self._seen.append(" ".join(exercise.position.position))
        self.practice.begin(exercise.position, coach)
        self.changed.emit()

    def _record(self) -> None:
        if self.on_last and self.theme is not None:
            LessonLog.of(self._services.store).mark_done(self.theme.value)
            self._services.bookmarks.pop(Place.LESSONS, None)


def lessons_done(services: Services) -> set[Theme]:
    saved = LessonLog.of(services.store).done()
    return {theme for theme in Theme if theme.value in saved}
