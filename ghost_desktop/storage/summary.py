"""What history and statistics need of a round, kept in columns so that they parse no record."""

import contextlib
import sqlite3
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from ghost_desktop.game.ladder import stars
from ghost_desktop.game.match import Match
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.standing import Status, standing
from ghost_desktop.storage.records import DamagedRecord, dump, load_round

CUSTOM_LEVEL = 0


class Kind(StrEnum):
    """How a round is counted. Only fair rounds make the win rates and streaks."""

    FAIR = "fair"
    ASSISTED = "assisted"
    HOUSE_RULES = "house rules"
    ABANDONED = "abandoned"
    PAUSED = "paused"
    """Unfinished, on the ladder. `history.KIND` calls it abandoned once its room has moved on."""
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
    ghost_rating: int | None
    """None unless the round counts for the rating, once it is finished, left or forfeited."""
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
    """The whole position: its boards, joined by spaces."""
    reason: str | None
    word: str | None
    ladder: bool
    game: str
    boards: int
    forfeited: bool
    """Whether help has made it a loss for the rating."""


def summarise(match: Match) -> Summary:
    """Return the columns of the match's last round."""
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
        round_.ghost_rating if standing(round_).moves_rating else None,
        sum(star << place for place, star in enumerate(stars(match))),
        dump(setup.seats),
        "".join(map(str, sorted(round_.order))),
        round_.charged,
        outcome is not None and match.is_out(outcome.loser),
        setup.rules.variant,
        setup.rules.min_length,
        setup.rules.bluffs,
        setup.words.name,
        setup.words.identity,
        setup.words.language,
        " ".join(round_.position),
        outcome.reason if outcome else None,
        (outcome.word or outcome.example) if outcome else None,
        setup.terms.ladder,
        setup.rules.game,
        setup.rules.boards,
        standing(round_).forfeited,
    )


def rebuild_summaries(connection: sqlite3.Connection) -> None:
    """Make every round's columns again from its record. A damaged record keeps its own."""

    def read(sql: str, *values: object) -> sqlite3.Cursor:
        return connection.execute(sql, values)

    update = f"UPDATE rounds SET {' = ?, '.join(Summary._fields)} = ? WHERE rowid = ?"
    sql = "SELECT match_id, number, rowid, record, stars, went_out FROM rounds ORDER BY 1, 2"
    for match_id, rows in groupby(read(sql).fetchall(), key=lambda row: row[0]):
        rounds: tuple[Round, ...] = ()
        for _, number, row_id, record, old_stars, went_out in rows:
            with contextlib.suppress(DamagedRecord, TypeError):
                rounds += (load_round(record, read),)
                summary = summarise(Match(match_id, rounds))
                if number != len(rounds) - 1:  # these two need every earlier round
                    summary = summary._replace(stars=old_stars, went_out=went_out)
                read(update, *summary, row_id)


def _kind(round_: Round) -> Kind:
    if not any(round_.setup.seats[seat].is_person for seat in round_.order):
        return Kind.UNPLAYED
    if round_.outcome is None:
        if not (round_.can_undo or standing(round_).forfeited):
            return Kind.UNPLAYED
        return Kind.PAUSED if round_.setup.terms.ladder and not round_.lenient else Kind.ABANDONED
    if round_.setup.words.targets:
        return Kind.HOUSE_RULES
    apart = {Status.ASSISTED: Kind.ASSISTED, Status.HOUSE_RULES: Kind.HOUSE_RULES}
    return apart.get(standing(round_).status, Kind.FAIR)
