"""The Review page: a round, move by move."""

from ghost_desktop.messages import tr
from ghost_desktop.ui.pages.review.page import ReviewPage
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.state.practice import Practice
from ghost_desktop.ui.state.review import Reviewing
from ghost_desktop.ui.widgets.practice import PracticeView


def build(parts: Parts) -> ReviewPage:
    reviewing = Reviewing(parts)
    practice = Practice(parts, Place.REVIEW)
    attempt = PracticeView(practice, parts.sound, tr("Back to the review"))
    return ReviewPage(reviewing, attempt, parts.navigator)
