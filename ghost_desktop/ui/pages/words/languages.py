"""The languages, as the Words page offers them."""

from PySide6.QtWidgets import QComboBox

from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.ui.widgets.forms import choice


def language_choice() -> QComboBox:
    named = sorted((language.name, code) for code, language in LANGUAGES.items())
    return choice("Language", [("None, or another", ""), *named])
