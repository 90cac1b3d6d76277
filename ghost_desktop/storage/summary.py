"""What history and statistics need of a round, kept in columns so that they parse no record."""

from enum import StrEnum
from typing import NamedTuple

from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.setup import Seat

CUSTOM_LEVEL = 0


class Kind(StrEnum):
    """How a round is counted. Only fair rounds make the win rates and streaks."""

    FAIR = "fair"
    ASSISTED = "assisted"
    HOUSE_RULES = "house rules"
    ABANDONED = "abandoned"
    UNPLAYED = "unplayed"
    """No person has moved yet, or none is in it. It is in no list and no count."""


class Summary(NamedTuple):
    kind: str
    level: int | None
    """The computer's level when one person faces one computer."""
    won: bool | None
    """Whether the round's only person avoided losing. None with no person, or several."""
    bluffed: bool
    was_bluffed: bool
    caught: bool
    players: str
    variant: str
    min_length: int
    bluffs: bool
    dictionary: str
    identity: str
    fragment: str
    loser: str | None
    reason: str | None
    word: str | None


def summarise(round_: Round) -> Summary:
    setup, outcome = round_.setup, round_.outcome
    people = [seat for seat in round_.order if setup.seats[seat].is_person]
    skills = [skill for seat in round_.order if (skill := setup.seats[seat].skill)]
    level = won = None
    bluffed = was_bluffed = caught = False
    if len(people) == len(skills) == 1:
        level = CUSTOM_LEVEL if skills[0].custom else skills[0].level
    if len(people) == 1 and outcome is not None:
        me = people[0]
        won = outcome.loser != me
        # Only the letter that killed the fragment is the bluff; later ones were taken in by it.
        bluffers = {round_.seat_at(t) for t in outcome.bluffs if t - 1 not in outcome.bluffs}
        bluffed = me in bluffers
        caught = outcome.reason is Reason.BLUFF and round_.seat_at(len(round_.moves) - 2) == me
        was_bluffed = caught or bool(bluffers - {me})
    return Summary(
        _kind(round_),
        level,
        won,
        bluffed,
        was_bluffed,
        caught,
        ", ".join(_described(setup.seats[seat]) for seat in sorted(round_.order)),
        setup.rules.variant,
        setup.rules.min_length,
        setup.rules.bluffs,
        setup.words.name,
        setup.words.identity,
        round_.fragment,
        setup.seats[outcome.loser].name if outcome else None,
        outcome.reason if outcome else None,
        (outcome.word or outcome.example) if outcome else None,
    )


def _kind(round_: Round) -> Kind:
    if not any(round_.setup.seats[seat].is_person for seat in round_.order):
        return Kind.UNPLAYED
    if round_.outcome is None:
        return Kind.ABANDONED if round_.can_undo else Kind.UNPLAYED
    if round_.house_rules:
        return Kind.HOUSE_RULES
    return Kind.ASSISTED if round_.assisted else Kind.FAIR


def _described(seat: Seat) -> str:
    if seat.skill is None:
        return seat.name
    return f"{seat.name} ({'custom' if seat.skill.custom else f'level {seat.skill.level}'})"
