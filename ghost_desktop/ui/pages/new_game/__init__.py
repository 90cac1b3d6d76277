"""The New game page."""

from ghost_desktop.ui.pages.new_game.page import NewGamePage
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.presets import Presets


def build(parts: Parts) -> NewGamePage:
    return NewGamePage(Presets(parts), parts.players, parts.lobby, parts.navigator)
