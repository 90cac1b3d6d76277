"""The current player's rating, ladder, statistics and history."""

from ghost_desktop.ui.pages.progress.page import ProgressPage
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.progress import PlayerProgress


def build(parts: Parts) -> ProgressPage:
    return ProgressPage(PlayerProgress(parts), parts.players, parts.navigator)
