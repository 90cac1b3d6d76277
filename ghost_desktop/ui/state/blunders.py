"""Keeps the positions in which a player threw away a familiar win, so that they come back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ghost_desktop.game.events import Event, RoundEnded
from ghost_desktop.progress import Progress
from ghost_desktop.storage import daily_log
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.jobs.worker import LatestJob, Worker

if TYPE_CHECKING:
    from ghost_desktop.engine.coach.results import Step
    from ghost_desktop.ui.jobs.engine import Engine


def collect_blunders(store: Store, worker: Worker, event: Event) -> None:
    """After a round, each saved player's last blunder: the one that decided it for them."""
    match, round_ = event.match, event.match.round
    players = [round_.setup.seats[round_.seat_at(turn)].player for turn in range(len(round_.moves))]
    if not isinstance(event, RoundEnded) or all(player is None for player in players):
        return

    def review(engine: Engine, progress: Progress) -> list[Step]:
        return engine.blunders(round_, progress)

    def keep(steps: list[Step]) -> None:
        last = {players[step.turn]: step for step in steps if step.theme}
        for player in store.players:
            if (step := last.get(player.id)) and step.theme:
                log = BlunderLog(store.database, player.id)
                log.add(round_.before(step.turn), daily_log.now().date())
                log.note_theme(match.id, len(match.rounds) - 1, step.theme)

    LatestJob(worker).run(review, keep, lambda _: None)  # a list that has gone has no puzzles
