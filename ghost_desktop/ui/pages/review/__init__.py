"""The Review page: a round, move by move."""

from ghost_desktop.ui.pages.review.page import ReviewPage
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.practice import Practice
from ghost_desktop.ui.state.review import Reviewing
from ghost_desktop.ui.widgets.practice import PracticeView


def build(parts: Parts) -> ReviewPage:
    reviewing = Reviewing(parts, parts.worker, parts.match, parts.own_words)
    practice = Practice(parts, parts.worker, parts.computers)
    attempt = PracticeView(practice, parts.sound, "Back to the review")
    return ReviewPage(reviewing, attempt, parts.navigator)
