"""The Explorer page: the solver's verdict on every letter, from any fragment."""

from ghost_desktop.ui.pages.explorer.page import ExplorerPage
from ghost_desktop.ui.state.explorer import Exploring
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> ExplorerPage:
    return ExplorerPage(Exploring(parts), parts.navigator)
