"""The About page."""

from ghost_desktop.ui.pages.about.page import AboutPage
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> AboutPage:
    return AboutPage(parts.navigator)
