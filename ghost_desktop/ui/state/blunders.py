"""Keeps the positions in which a player threw away a familiar win, so that they come back."""

from ghost_desktop.engine.coach.results import Mark, Step
from ghost_desktop.engine.coach.review import review
from ghost_desktop.engine.engine import Engine
from ghost_desktop.game.events import Event, RoundEnded
from ghost_desktop.progress import Progress
from ghost_desktop.storage import daily_log
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.ui.state.services import Services
from ghost_desktop.ui.state.worker import LatestJob


def collect_blunders(services: Services, event: Event) -> None:
    """After a round, keep each saved player's last blunder: the one that decided it for them."""
    store = services.store
    match, round_ = event.match, event.match.round
    players = [round_.setup.seats[round_.seat_at(turn)].player for turn in range(len(round_.moves))]
    if not isinstance(event, RoundEnded) or all(player is None for player in players):
        return

    def find(engine: Engine, progress: Progress) -> list[Step]:
        steps = review(engine.analysis_of(round_, progress), round_)
        return [step for step in steps if step.mark is Mark.BLUNDER]

    def keep(steps: list[Step]) -> None:
        last = {players[step.turn]: step for step in steps if step.theme}
        for player in store.players:
            if (step := last.get(player.id)) and step.theme:
                log = BlunderLog(store.database, player.id)
                log.add(round_.before(step.turn), daily_log.now().date())
                log.note_theme(match.id, len(match.rounds) - 1, step.theme)

    LatestJob(services.worker).run(find, keep, lambda _: None)  # its list may have gone
