"""What the game suggests after a round."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ghost_desktop.game.setup import Skill
from ghost_desktop.messages import tr
from ghost_desktop.storage.statistics import CLEAR_RUN, suggested_level
from ghost_desktop.ui.state.parts import Parts


class Offer(NamedTuple):
    text: str
    take: Callable[[], object]


class Offers:
    def __init__(self, parts: Parts) -> None:
        self._store, self._state = parts.store, parts.match

    def current(self) -> Offer | None:
        match, setup = self._state.match, self._state.match.planned
        if match.round.outcome is None or setup.terms.ladder:
            return None
        if match.rote_opening and not setup.terms.dealt:
            text = tr("Play dealt openings from now on")
            return Offer(text, partial(self._state.set_dealt, True))
        level = setup.duel_level
        if level and (better := suggested_level(self._store, level)):
            if better > level:
                text = tr("{n} wins in a row. Try level {level}?", n=CLEAR_RUN, level=better)
            else:
                text = tr("{n} losses in a row. Try level {level}?", n=CLEAR_RUN, level=better)
            ghost = int(setup.seats[0].is_person)
            return Offer(text, partial(self._state.set_skill, ghost, Skill(better)))
        return None
