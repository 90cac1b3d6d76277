"""Five positions a day, and the streak."""

from ghost_desktop.ui.pages.daily.page import DailyPage
from ghost_desktop.ui.state.daily import Daily
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> DailyPage:
    return DailyPage(Daily(parts), parts.players, parts.navigator, parts.sound)
