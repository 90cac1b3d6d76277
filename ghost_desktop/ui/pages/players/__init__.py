"""Adding, changing and removing players."""

from ghost_desktop.ui.pages.players.page import PlayersPage
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> PlayersPage:
    return PlayersPage(parts.players, parts.navigator)
