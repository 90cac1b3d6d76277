"""The ladder's rooms, one for each level, and the stars that a match earns."""

from typing import NamedTuple

from ghost_desktop.game.match import Match
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.standing import Why, standing
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.messages import mark

SHORT_ROOMS = range(1, 4)
ROOM_NAMES = (
    mark("The Porch"),
    mark("The Pantry"),
    mark("The Parlour"),
    mark("The Card Room"),
    mark("The Library"),
    mark("The Study"),
    mark("The Loft"),
    mark("The Music Room"),
    mark("The Observatory"),
    mark("The Clock Tower"),
)
STAR_GOALS = (
    mark("Win the match"),
    mark("Win without help"),
    mark("Win without help, and lose one round at most"),
)


class Stars(NamedTuple):
    won: bool = False
    unassisted: bool = False
    convincing: bool = False
    """Won without help, and with at most one lost round."""


def room_setup(game: Game | Variant, level: int, player_seat: Seat, words: str = EVERYDAY) -> Setup:
    terms = Terms(dealt=True, lives=3 if level in SHORT_ROOMS else 5, ladder=True, called=True)
    return Setup(Game(game).rules, Words(words), (player_seat, Seat(skill=Skill(level))), terms)


def stars(match: Match) -> Stars:
    """Return the stars earned. A person must have won, with every round played in one room."""
    winner = match.winner
    if winner is None or not match.seats[winner].is_person:
        return Stars()
    rooms = {_room(round_.setup) for round_ in match.rounds}
    if len(rooms) > 1 or None in rooms:
        return Stars()
    standings = list(map(standing, match.rounds))
    assisted = any(Why.HELP in each.reasons for each in standings)
    forfeited = any(each.forfeited for each in standings)
    return Stars(True, not assisted, match.losses(winner) <= 1 and not forfeited)


def _room(setup: Setup) -> tuple[str, Game, int] | None:
    level = setup.duel_level
    return (setup.words.name, setup.rules.game, level) if level and setup.terms.ladder else None
