"""The Settings page."""

from ghost_desktop.ui.pages.settings.page import SettingsPage
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> SettingsPage:
    return SettingsPage(parts.preferences, parts.navigator)
