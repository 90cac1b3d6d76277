"""Hands out a position's hint one step at a time."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ghost_desktop.game.round import Round
from ghost_desktop.progress import Progress
from ghost_desktop.ui.jobs.engine import Engine
from ghost_desktop.ui.jobs.worker import LatestJob

if TYPE_CHECKING:
    from ghost_desktop.game.referee import Referee


class Hints:
    def __init__(self, lane: LatestJob, backstage: Engine, show: Callable[[str], object]) -> None:
        self._lane, self._backstage, self._show = lane, backstage, show
        self._given = 0
        self.text = ""
        """The step that is on show."""

    def ask(self, round_: Round, referee: Referee) -> None:
        def steps(_: Progress) -> tuple[str, ...]:
            from ghost_desktop.engine.coach.hints import hint

            return hint(self._backstage.analysis(referee, len(round_.order)), round_).steps

        self._given += 1
        self._lane.run(steps, self._give)

    def forget(self) -> None:
        """The position has changed."""
        self._lane.cancel()
        self._given, self.text = 0, ""

    def _give(self, steps: tuple[str, ...]) -> None:
        step = min(self._given, len(steps))
        # The word makes sense only beside its letter.
        self.text = f"Hint {step} of {len(steps)}: {' '.join(steps[min(step - 1, 1) : step])}"
        self._show(self.text)
