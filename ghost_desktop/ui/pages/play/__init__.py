"""The Play page: the match on its board."""

from ghost_desktop.ui.pages.play.page import PlayPage
from ghost_desktop.ui.pages.play.result_panel import ResultPanel
from ghost_desktop.ui.state.lookups import Lookups
from ghost_desktop.ui.state.offers import Offers
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> PlayPage:
    offers, ending = Offers(parts), ResultPanel(Lookups(parts))
    return PlayPage(parts.match, parts.navigator, parts.sound, offers, ending)
