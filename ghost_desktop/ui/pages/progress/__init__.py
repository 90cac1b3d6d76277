"""The current player's rating, ladder, statistics and history."""

from ghost_desktop.ui.pages.progress.page import ProgressPage
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.progress import PlayerProgress


def build(parts: Parts) -> ProgressPage:
    progress = PlayerProgress(parts, parts.store, parts.worker, parts.lobby, parts.navigator)
    return ProgressPage(progress, parts.players, parts.navigator)
