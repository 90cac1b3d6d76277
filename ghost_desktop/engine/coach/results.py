"""What the coach hands to the window. Importing this does not import NumPy."""

from dataclasses import dataclass
from enum import StrEnum

from ghost_desktop.game.moves import Move


@dataclass(frozen=True)
class Hint:
    steps: tuple[str, ...]
    """Whether the player can still win, then a good move, then the word behind it."""
    move: Move
    word: str | None
    """The word that the last step names."""


class Mark(StrEnum):
    BEST = "best"
    BLUNDER = "blunder"
    BLUFF = "bluff"
    MISSED_CHALLENGE = "missed-challenge"
    NEUTRAL = "neutral"
    """The position was already lost, and this was neither the longest defence nor a bluff."""


@dataclass(frozen=True)
class Step:
    """One move of a reviewed round."""

    turn: int
    mark: Mark
    threw_win: bool
    comment: str
    saving: tuple[Move, ...]
    """Every move that won here, most familiar first. One answer stands for all that fit."""
    word: str | None
    """The word that the comment names: behind `saving[0]` if the win was thrown away, and
    otherwise behind the move that was made."""
    obscure: bool
    """Whether there were wins, and each of them needed an obscure word."""


class Status(StrEnum):
    OPEN = "open"
    WORD = "word"
    DEAD = "dead"


@dataclass(frozen=True)
class Option:
    """A move to a live fragment, as its player sees it."""

    fragment: str
    wins: bool
    letters_left: int
    """Letters still to be played, this one included. 1 means that it completes a word."""
    word: str
    """The most familiar word that the round can end on without the verdict changing hands."""
    obscure: bool
    """Whether the win needs an obscure word or, for a losing move, whether `word` is one."""


@dataclass(frozen=True)
class Exploration:
    fragment: str
    """What was typed, in lower case with accents folded."""
    status: Status
    winning: bool
    """Whether the player to move escapes the loss. Always so after a word or a dead fragment."""
    summary: str
    options: tuple[Option, ...]
    """Wins, most familiar first, then losses, longest first."""


@dataclass(frozen=True)
class Crib:
    words: tuple[str, ...]
    """In the alphabet's order."""
    summary: str
    for_mover: bool
    """Whether it is for the player to move, and not for the other one."""


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Puzzle:
    fragment: str
    grade: Grade


@dataclass(frozen=True)
class Judgement:
    wins: bool
    comment: str
