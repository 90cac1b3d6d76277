"""Hands out a position's hint one step at a time."""

from collections.abc import Callable

from ghost_desktop.game.round import Round
from ghost_desktop.ui.jobs.worker import LatestJob, Worker


class Hints:
    def __init__(self, worker: Worker) -> None:
        self._job = LatestJob(worker)
        self._position: object = None
        self._given, self._text = 0, ""

    def ask(self, round_: Round, show: Callable[[str], object]) -> None:
        def give(steps: tuple[str, ...]) -> None:
            step = min(self._given, len(steps))
            # The word makes sense only beside its letter.
            self._text = f"Hint {step} of {len(steps)}: {' '.join(steps[min(step - 1, 1) : step])}"
            show(self._text)

        self.text_for(round_)
        self._given += 1
        self._job.run(lambda engine, progress: engine.hint(round_, progress), give)

    def text_for(self, round_: Round) -> str:
        """The step on show. Naming another position forgets the last, and drops its reply."""
        position = (round_.setup, round_.deal, round_.moves)
        if position != self._position:
            self._job.cancel()
            self._position, self._given, self._text = position, 0, ""
        return self._text
