"""The Play page: the match on its board."""

from ghost_desktop.ui.pages.play.page import PlayPage
from ghost_desktop.ui.pages.play.result_panel import ResultPanel
from ghost_desktop.ui.state.hints import Hints
from ghost_desktop.ui.state.lookups import Lookups
from ghost_desktop.ui.state.offers import Offers
from ghost_desktop.ui.state.parts import Parts


def build(parts: Parts) -> PlayPage:
    return PlayPage(
        parts.match,
        parts.loader,
        parts.navigator,
        parts.sound,
        Hints(parts.worker),
        Lookups(parts.worker),
        Offers(parts.store, parts.match),
        ResultPanel(Lookups(parts.worker)),
    )
