"""The Words page: the lists, importing one, and My words."""

from ghost_desktop.ui.pages.words.page import WordsPage
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.word_lists import WordLists


def build(parts: Parts) -> WordsPage:
    return WordsPage(WordLists(parts), parts.own_words, parts.navigator)
