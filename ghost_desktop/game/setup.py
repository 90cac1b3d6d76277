"""Who plays a round, under which rules, with which words."""

from dataclasses import dataclass

from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Rules

LEVELS = range(1, 11)
SEAT_COUNTS = range(2, 7)


@dataclass(frozen=True)
class Skill:
    """A computer's level, and the player's own values for either of the level's two settings."""

    level: int = 3
    vocabulary: int | None = None
    """How many words it knows. Any number from the dictionary's size up means all of them."""
    mistake_rate: float | None = None

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise GhostError(f"The level must be 1 to 10, not {self.level}.")
        if self.vocabulary is not None and self.vocabulary < 1:
            raise GhostError(f"The vocabulary must be at least 1 word, not {self.vocabulary}.")
        if self.mistake_rate is not None and not 0 <= self.mistake_rate <= 1:
            raise GhostError(f"The mistake rate must be 0 to 1, not {self.mistake_rate}.")

    @property
    def custom(self) -> bool:
        return self.vocabulary is not None or self.mistake_rate is not None


@dataclass(frozen=True)
class Seat:
    name: str
    skill: Skill | None = None
    """None for a person."""

    @property
    def is_person(self) -> bool:
        return self.skill is None


@dataclass(frozen=True)
class Words:
    """Which dictionary referees: a word list, and the player's changes to it."""

    name: str
    identity: str = ""
    """WordList.identity, before the changes. Empty until the list of that name has been read."""
    added: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()


@dataclass(frozen=True)
class Setup:
    rules: Rules
    words: Words
    seats: tuple[Seat, ...]

    def __post_init__(self) -> None:
        if len(self.seats) not in SEAT_COUNTS:
            raise GhostError(f"A match has 2 to 6 players, not {len(self.seats)}.")
