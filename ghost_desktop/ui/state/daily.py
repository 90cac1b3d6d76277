"""The day that is being played, for the current player."""

from dataclasses import replace
from datetime import date
from itertools import islice

from PySide6.QtCore import QObject, Signal

from ghost_desktop.engine.coach.daily import follow_alike, follow_every_letter
from ghost_desktop.engine.engine import Engine
from ghost_desktop.engine.puzzle_supply import Posed, daily_answers, daily_positions
from ghost_desktop.errors import GhostError
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Words
from ghost_desktop.progress import Progress
from ghost_desktop.storage import daily_log
from ghost_desktop.storage.daily_log import DailyLog, Day
from ghost_desktop.storage.open_positions import Contest, Stake
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Practice, Stage
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.worker import LatestJob


class Daily(QObject):
    changed = Signal()
    """The day, its results or the player have changed."""
    failed = Signal(str)
    explained = Signal(str)
    """The answers to a finished day's missed positions."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.practice = practice = Practice(services, Place.DAILY, hints=False)
        self._store, self._job = services.store, LatestJob(services.worker)
        self._posed: list[Posed] = []
        self._seen_on: date | None = None
        self.day = Day(self.today, None)
        self.number = 0
        """Which of the day's positions is on the board, from 0."""
        practice.advanced.connect(lambda round_: self._keep(replace(self.day, position=round_)))
        practice.decided.connect(self._record)
        services.players.switched.connect(self._forget)

    @property
    def today(self) -> date:
        return daily_log.now().date()

    @property
    def over(self) -> bool:
        """Whether it is time for the result card."""
        return self.day.finished and self.practice.stage is Stage.EMPTY

    def days(self) -> dict[date, Day]:
        return self._log.days()

    def streaks(self) -> tuple[int, int]:
        return daily_log.streaks(self.days().values(), daily_log.now())

    def streak_that_day(self) -> int:
        """Return the streak as the open day left it."""
        so_far = (day for day in self.days().values() if day.date <= self.day.date)
        return daily_log.streaks(so_far, self.day.started)[0] if self.day.started else 0

    def visit(self) -> None:
        """Open today's, unless the page has already been seen today or a day is half played."""
        midway = not self.day.finished and bool(self.day.results or self.day.position)
        if self._seen_on is None or (self._seen_on != self.today and not midway):
            self.open(self.today)
        else:
            self.changed.emit()

    def open(self, wanted: date) -> None:
        moment = daily_log.now()
        self._seen_on = moment.date()
        self.day = self._log.day(wanted, moment)
        self._posed = []
        self._job.cancel()
        self.practice.stop()
        self.number = len(self.day.results)
        self.changed.emit()
        if not self.day.finished:
            self._find()

    def go_on(self) -> None:
        self.number = len(self.day.results)
        if self.day.finished:
            self._seen_on = self.today  # its result is shown even if midnight has passed
            self.practice.stop()
        elif self.number >= len(self._posed):
            self.practice.stop()
            self._find()
        else:
            puzzle, position = self._posed[self.number]
            saved = self.day.position
            if saved is not None and _continues(saved, position):
                position = saved
            player = self._store.player
            stake = Stake(player.id, Contest.DAILY, f"{player.words} {self.day.date} {self.number}")
            coach = follow_every_letter if puzzle.letters else follow_alike
            self.practice.begin(
                position,
                None if puzzle.question else coach,
                question=puzzle.question,
                letters=puzzle.letters,
                stake=stake,
            )
        self.changed.emit()

    def explain_misses(self) -> None:
        day, words = self.day, Words(self._store.player.words)

        def find(engine: Engine, progress: Progress) -> str:
            posed = daily_positions(engine, words, day.date, progress)
            missed = [each for each, solved in zip(posed, day.results, strict=True) if not solved]
            return daily_answers(engine, missed, progress)

        self._job.run(find, self.explained.emit, self._fail)

    @property
    def _log(self) -> DailyLog:
        return DailyLog.of(self._store)

    def _find(self) -> None:
        """Pose the first four positions, and the fifth only once the player has come to it."""
        day, words = self.day, Words(self._store.player.words)
        count = max(len(day.results) + 1, daily_log.POSITIONS - 1)

        def find(engine: Engine, progress: Progress) -> list[Posed]:
            return list(islice(daily_positions(engine, words, day.date, progress), count))

        self._job.run(find, self._begin, self._fail)

    def _begin(self, posed: list[Posed]) -> None:
        self._posed = posed
        self.go_on()

    def _fail(self, error: GhostError) -> None:
        self._seen_on = None
        self.failed.emit(str(error))

    def _record(self, solved: bool) -> None:
        self._keep(self.day.with_result(solved and not self.practice.helped))

    def _keep(self, day: Day) -> None:
        self.day = day
        self._log.save(day)
        self.changed.emit()

    def _forget(self) -> None:
        self._seen_on = None
        self._job.cancel()
        self.practice.stop()


def _continues(saved: Round, posed: Round) -> bool:
    """Return whether a saved round began as this one. An earlier release may have posed another."""
    same_start = (saved.deal, saved.moves[: len(posed.moves)]) == (posed.deal, posed.moves)
    return same_start and saved.setup.words == posed.setup.words
