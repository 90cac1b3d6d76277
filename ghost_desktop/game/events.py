"""What can happen in a match. Each event carries the match as it was just afterwards."""

from dataclasses import dataclass

from ghost_desktop.game.match import Match


@dataclass(frozen=True)
class Event:
    """Something that has happened."""

    match: Match


class RoundBegan(Event):
    """Another round is on the board: the next one, a replay, or that of another match."""


class Dealt(Event):
    """The round has been given its opening."""


class MoveMade(Event):
    pass


class MovesTakenBack(Event):
    pass


class RoundReopened(Event):
    """An undo has cancelled a RoundEnded."""


class RoundEnded(Event):
    pass


class MatchEnded(Event):
    pass


def after_move(match: Match) -> list[Event]:
    """What the last move brought about, in order."""
    events: list[Event] = [MoveMade(match)]
    if match.round.outcome is not None:
        events.append(RoundEnded(match))
    if match.winner is not None:
        events.append(MatchEnded(match))
    return events
