"""Lessons, puzzles, survival, the player's blunders and the explorer."""

from ghost_desktop.game.setup import Setup
from ghost_desktop.storage.training_log import LessonLog
from ghost_desktop.ui.pages.train.page import TrainPage
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.practice import Practice
from ghost_desktop.ui.state.training import Blunders, RatedPuzzles, Survival


def build(parts: Parts) -> TrainPage:
    store, worker = parts.store, parts.worker

    def practice() -> Practice:
        return Practice(parts, worker, parts.computers)

    def planned() -> Setup:
        return parts.match.match.planned

    return TrainPage(
        RatedPuzzles(practice(), store, worker, planned),
        Survival(practice(), store, worker, planned),
        Blunders(practice(), store, worker),
        lambda: LessonLog(store.database, store.player.id).done(),
        lambda: parts.match.match.round.outcome is None and bool(parts.match.match.round.fragment),
        parts.players,
        parts.navigator,
        parts.sound,
    )
