"""Whether a round counts, and why not. Ratings, stars and statistics read nothing else."""

from dataclasses import dataclass
from enum import Enum, auto

from ghost_desktop.game.moves import Answer
from ghost_desktop.game.round import Round
from ghost_desktop.game.setup import Setup
from ghost_desktop.lexicon.lists.builtin import PLAIN


class Status(Enum):
    RATED = auto()
    UNRATED = auto()
    ASSISTED = auto()
    HOUSE_RULES = auto()


class Why(Enum):
    """A reason that a round is not rated. The weightiest come first."""

    VOUCHED_WORD = auto()
    ADDED_WORD = auto()
    HELP = auto()
    NOT_A_DUEL = auto()
    GUEST = auto()
    OTHER_RULES = auto()
    OTHER_LIST = auto()
    PRACTICE = auto()
    NOT_DEALT = auto()


_STATUS_OF = {
    Why.VOUCHED_WORD: Status.HOUSE_RULES,
    Why.ADDED_WORD: Status.HOUSE_RULES,
    Why.HELP: Status.ASSISTED,
}
"""The reasons that arise in play. The others lie in the setup, and leave a round unrated."""


@dataclass(frozen=True)
class Standing:
    reasons: tuple[Why, ...]
    """Every reason that the round's own result is not rated, weightiest first."""
    lenient: bool = False

    @property
    def status(self) -> Status:
        return _STATUS_OF.get(self.reasons[0], Status.UNRATED) if self.reasons else Status.RATED

    @property
    def began_rated(self) -> bool:
        """Whether the setup is a rated one, whatever has happened in play."""
        return all(why in _STATUS_OF for why in self.reasons)

    @property
    def forfeited(self) -> bool:
        """Whether help has made it a loss for the rating, however it ends."""
        return self.began_rated and Why.HELP in self.reasons and not self.lenient

    @property
    def moves_rating(self) -> bool:
        return self.status is Status.RATED or self.forfeited


def standing(round_: Round) -> Standing:
    setup, last = round_.setup, round_.moves[-1] if round_.moves else None
    holds = {
        Why.VOUCHED_WORD: isinstance(last, Answer) and last.vouched,
        Why.ADDED_WORD: round_.outcome is not None and round_.outcome.word in setup.words.added,
        Why.HELP: round_.assisted,
        Why.NOT_A_DUEL: setup.duel_level is None,
        Why.GUEST: all(seat.player is None for seat in setup.seats),
        Why.OTHER_RULES: setup.rules != setup.rules.game.rules or setup.terms.clock > 0,
        Why.OTHER_LIST: setup.words.name not in PLAIN.values(),
        Why.PRACTICE: setup.words.targets is not None,
        Why.NOT_DEALT: not setup.terms.dealt,
    }
    return Standing(tuple(why for why in Why if holds[why]), round_.lenient)


def is_rated(setup: Setup) -> bool:
    """Return whether a round under this setup begins as a rated one."""
    return standing(Round(setup, ())).began_rated


def lost_if_left(round_: Round) -> bool:
    """Return whether giving up this round's match, with the round as it is, costs rating."""
    return standing(round_).status is Status.RATED and not round_.outcome and round_.can_undo
