"""The How to play page."""

from ghost_desktop.ui.pages.help.page import HelpPage
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> HelpPage:
    return HelpPage(parts.navigator)
