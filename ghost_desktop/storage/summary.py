"""What history and statistics need of a round, kept in columns so that they parse no record."""

from enum import StrEnum
from typing import NamedTuple

from ghost_desktop.game.ladder import stars
from ghost_desktop.game.match import Match
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.storage.records import dump_seats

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
    player: int | None
    """The round's only person, if they are a saved player."""
    level: int | None
    """The computer's level when one person faces one computer."""
    won: bool | None
    """Whether the round's only person avoided losing. None with no person, or several."""
    bluffed: bool
    was_bluffed: bool
    caught: bool
    rated: bool
    """Whether it counts for the rating, once it is finished or abandoned."""
    stars: int
    """The ladder stars of the match that it ended, a bit for each."""
    seats: str
    playing: str
    """The seats in the round, a digit each."""
    loser: int | None
    went_out: bool
    """Whether it put its loser out of the match."""
    variant: str
    min_length: int
    bluffs: bool
    dictionary: str
    identity: str
    language: str
    fragment: str
    reason: str | None
    word: str | None


def summarise(match: Match) -> Summary:
    """Of the match's last round."""
    round_ = match.round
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
        setup.seats[people[0]].player if len(people) == 1 else None,
        level,
        won,
        bluffed,
        was_bluffed,
        caught,
        setup.rated and not round_.assisted and not round_.house_rules,
        sum(star << place for place, star in enumerate(stars(match))),
        dump_seats(setup.seats),
        "".join(map(str, sorted(round_.order))),
        outcome.loser if outcome else None,
        outcome is not None and match.is_out(outcome.loser),
        setup.rules.variant,
        setup.rules.min_length,
        setup.rules.bluffs,
        setup.words.name,
        setup.words.identity,
        setup.words.language,
        round_.fragment,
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
