"""The Lessons page: a method for each kind of mistake, and exercises to practise it."""

from ghost_desktop.ui.pages.lessons.page import LessonsPage
from ghost_desktop.ui.state.lessons import Studying
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> LessonsPage:
    studying = Studying(parts, parts.worker, parts.store.database, parts.players)
    return LessonsPage(studying, parts.navigator, parts.sound)
