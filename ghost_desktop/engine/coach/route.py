"""How play can arrive at a fragment."""

from functools import cache

from ghost_desktop.game.referee import Referee


def route_to(referee: Referee, fragment: str) -> tuple[str, ...] | None:
    """The fragments from one letter to this one, or None if the round always ends on the way."""
    if len(fragment) > referee.longest:
        return None

    @cache
    def route(here: str) -> tuple[str, ...] | None:
        if not here:
            return ()
        if referee.ends_round(here) or not (referee.rules.bluffs or referee.word_for(here)):
            return None
        for way in referee.rules.variant.ways():
            before = here[1:] if way.front else here[:-1]
            if (earlier := route(before[::-1] if way.reverse else before)) is not None:
                return (*earlier, here)
        return None

    return route(fragment)
