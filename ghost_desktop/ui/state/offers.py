"""What the game suggests after a round."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ghost_desktop.game.moves import Answer
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Skill
from ghost_desktop.messages import tr
from ghost_desktop.storage.statistics import CLEAR_RUN, suggested_level
from ghost_desktop.ui.state import twin
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts


class Offer(NamedTuple):
    text: str
    take: Callable[[], object]


def current_offer(parts: Parts) -> Offer | None:
    match, setup = parts.match.match, parts.match.match.planned
    on_classic_ladder = setup.terms.ladder and setup.rules.game is Game.GHOST
    if match.winner is not None and on_classic_ladder and twin.is_invited(parts.store):
        text = tr("Try Twin Ghost: two boards at once")
        return Offer(text, partial(parts.navigator.go, Place.LADDER, Game.TWIN))
    if match.round.outcome is None or setup.terms.ladder:
        return None
    last = match.round.moves[-1]
    if targets := match.round.setup.words.targets:
        done = len(parts.match.ticked) == len(targets.words)
        return Offer(tr("Start the list again"), parts.match.clear_ticks) if done else None
    if isinstance(last, Answer) and last.vouched and last.word not in parts.own_words.added:
        text = tr("Keep “{word}” in My words", word=last.word)
        return Offer(text, partial(parts.own_words.add, last.word))
    if match.rote_opening and not setup.terms.dealt:
        text = tr("Play dealt openings from now on")
        return Offer(text, partial(parts.match.set_dealt, True))
    level = setup.duel_level
    if level and (better := suggested_level(parts.store, level)):
        if better > level:
            text = tr("{n} wins in a row. Try level {level}?", n=CLEAR_RUN, level=better)
        else:
            text = tr("{n} losses in a row. Try level {level}?", n=CLEAR_RUN, level=better)
        ghost = int(setup.seats[0].is_person)
        return Offer(text, partial(parts.match.set_skill, ghost, Skill(better)))
    return None
