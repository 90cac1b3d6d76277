"""When a player is shown the way to Twin Ghost."""

from typing import TYPE_CHECKING

from ghost_desktop.game.rules import Game
from ghost_desktop.storage.earned import best_stars, has_rating
from ghost_desktop.storage.store import Store

if TYPE_CHECKING:
    from ghost_desktop.ui.state.parts import Parts

_ROOM = 3


def is_invited(store: Store) -> bool:
    """Return whether they have beaten the third Classic room, and have yet to try Twin Ghost."""
    return best_stars(store, Game.GHOST)[_ROOM].won and not has_rating(store, Game.TWIN)


def needs_guide(parts: "Parts") -> bool:
    """Return whether they are about to make their first call on several boards."""
    store, match = parts.store, parts.match.match
    first_call = len(match.rounds) == 1 and match.round.awaits_call
    return first_call and match.round.setup.rules.boards > 1 and not has_rating(store, Game.TWIN)
