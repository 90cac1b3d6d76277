"""The Ladder page: a haunted house, climbed room by room."""

from ghost_desktop.ui.pages.ladder.page import LadderPage
from ghost_desktop.ui.state.ladder import Ladder
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> LadderPage:
    return LadderPage(Ladder(parts))
