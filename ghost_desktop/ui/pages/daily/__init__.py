"""Five positions a day, and the streak."""

from ghost_desktop.ui.pages.daily.page import DailyPage
from ghost_desktop.ui.state.daily import Daily
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.practice import Practice


def build(parts: Parts) -> DailyPage:
    practice = Practice(parts, parts.worker, parts.computers)
    daily = Daily(practice, parts.store.database, parts.players, parts.worker)
    return DailyPage(daily, parts.players, parts.navigator, parts.sound)
