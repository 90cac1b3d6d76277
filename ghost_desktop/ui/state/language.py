"""Which language the window speaks."""

import os

from PySide6.QtCore import QLocale

from ghost_desktop import messages
from ghost_desktop.lexicon.language import ENGLISH, language_of


def system_language() -> str:
    """The first of the system's languages that the game speaks. `LANGUAGE` comes before them."""
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), *QLocale.system().uiLanguages()]
    spoken = messages.languages()
    return next((code for code in map(language_of, wanted) if code in spoken), ENGLISH)
