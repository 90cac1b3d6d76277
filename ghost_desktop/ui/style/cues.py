"""Which sound goes with an event. None depends on whether a letter was a bluff."""

from ghost_desktop.game.events import Dealt, Event, MatchEnded, MoveMade, RoundBegan, RoundEnded
from ghost_desktop.game.moves import Challenge, Extend
from ghost_desktop.ui.style.sound import Effect


def effect_of(event: Event, won: bool) -> Effect | None:
    """`won` says whether a round that has ended went well for the listener."""
    match, round_ = event.match, event.match.round
    match event:
        case Dealt():
            return Effect.TILE
        case MoveMade() if isinstance(round_.moves[-1], Extend):
            return Effect.TILE
        case MoveMade() if isinstance(round_.moves[-1], Challenge):
            return Effect.CHALLENGE
        case RoundBegan() if match.match_point:
            return Effect.MATCH_POINT
        case RoundEnded() if match.winner is None:
            return Effect.ROUND_WON if won else Effect.ROUND_LOST
        case MatchEnded():
            return Effect.MATCH_WON if won else Effect.MATCH_LOST
    return None
