"""Lessons, puzzles, survival, the player's blunders and the explorer."""

from ghost_desktop.ui.pages.train.page import TrainPage
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.training import Training


def build(parts: Parts) -> TrainPage:
    return TrainPage(Training(parts), parts.players, parts.navigator, parts.sound)
