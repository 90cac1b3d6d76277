"""The guided round."""

from ghost_desktop.ui.pages.guide.page import GuidePage
from ghost_desktop.ui.state.guide import Guide
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> GuidePage:
    return GuidePage(Guide(parts, parts.computers), parts.navigator, parts.sound)
