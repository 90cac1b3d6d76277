"""The summary of a finished match."""

from ghost_desktop.ui.pages.summary.page import SummaryPage
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.summary import Summaries


def build(parts: Parts) -> SummaryPage:
    return SummaryPage(Summaries(parts), parts.lobby, parts.navigator, parts.sound)
