"""The lives that would even out a match between two people, going by their past rounds."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ghost_desktop.game.setup import Seat, Setup
from ghost_desktop.messages import tr
from ghost_desktop.storage.earned import Rivalry

ENOUGH_ROUNDS = 5
CLEAR_LEAD = 1.5
"""How many rounds one must have won for each of the other's, with one more given to both."""


class Handicap(NamedTuple):
    text: str
    seats: tuple[Seat, ...]


def suggested_handicap(setup: Setup, player: int, rivals: Iterable[Rivalry]) -> Handicap | None:
    """Share out lives as the two have shared losses. `rivals` are those of this saved player."""
    seated = [seat.player for seat in setup.seats if seat.is_person]
    if len(seated) != 2 or len(setup.seats) != 2 or seated.count(player) != 1:
        return None
    me = seated.index(player)
    other = setup.seats[1 - me].label.casefold()
    rounds = next((rival.rounds for rival in rivals if rival.name.casefold() == other), None)
    if rounds is None or rounds.of < ENOUGH_ROUNDS:
        return None
    wins = {me: rounds.won, 1 - me: rounds.of - rounds.won}
    behind, ahead = sorted(wins, key=wins.__getitem__)
    lead = (wins[ahead] + 1) / (wins[behind] + 1)
    lives = {ahead: max(1, round(setup.terms.lives / lead)), behind: setup.terms.lives}
    if lead < CLEAR_LEAD or all(setup.lives(seat) == count for seat, count in lives.items()):
        return None
    text = tr(
        "Rounds won: {ahead} {more}, {behind} {fewer}. Play with lives at {few} to {many}?",
        ahead=setup.name(ahead),
        more=wins[ahead],
        behind=setup.name(behind),
        fewer=wins[behind],
        few=lives[ahead],
        many=lives[behind],
    )
    own = {ahead: lives[ahead], behind: 0}
    return Handicap(text, tuple(replace(s, lives=own[at]) for at, s in enumerate(setup.seats)))
