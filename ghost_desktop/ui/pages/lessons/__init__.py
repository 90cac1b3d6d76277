"""The Lessons page: a method for each kind of mistake, and exercises to practise it."""

from ghost_desktop.ui.pages.lessons.page import LessonsPage
from ghost_desktop.ui.state.lessons import Studying
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> LessonsPage:
    return LessonsPage(Studying(parts), parts.navigator, parts.sound)
