"""What the coach's hints, rulings, reviews and explorations consist of."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Move
from ghost_desktop.game.round import Round


@dataclass(frozen=True)
class Hint:
    steps: tuple[str, ...]
    """Whether the player can still win, then a good move, then the word behind it."""
    move: Move
    word: str | None
    """The word that the last step names."""


@dataclass(frozen=True)
class Ruling:
    """The coach's answer to one move by a learner, and how the round goes on from it."""

    wins: bool
    comment: str
    line: Round
    """The round as it goes on: to the learner's next turn, or to its end."""
    moral: str = ""
    """What to say once `line` has been shown, if the round is then over."""


class Goal(Enum):
    """What an exercise asks for."""

    WIN = auto()
    """Any move that wins: a letter, a challenge or an answer."""
    BLUFF = auto()
    """Any letter that no word has there, but that looks as if one might."""


class Mark(StrEnum):
    NONE = "none"
    """An opening letter, or a move that today's word list cannot judge."""
    BEST = "best"
    FORCED = "forced"
    """There was no better choice."""
    HARD_TO_SEE = "hard-to-see"
    """It missed a win that needed an obscure word."""
    BLUNDER = "blunder"
    """It missed a win that familiar words would have forced."""
    BLUFF = "bluff"
    """A bluff in a position that was lost anyway."""
    NEUTRAL = "neutral"
    """The position was already lost, and this was neither the longest defence nor a bluff."""


@dataclass(frozen=True)
class Step:
    """One move of a reviewed round."""

    turn: int
    mark: Mark
    comment: str
    """What the move did. It never says what would have won."""
    answer: str = ""
    """What would have won, or where the winning move leads."""
    word: str | None = None
    """The word that the answer names, or else the comment."""
    theme: Theme | None = None
    """The lesson that would have helped. Every missed win has one."""
    saving: tuple[Move, ...] = ()
    """Every move that won here, most familiar first. One answer stands for all that fit."""
    obscure: bool = False
    """Whether there were wins, and each of them needed an obscure word."""

    @property
    def missed(self) -> bool:
        """Whether it is marked as a missed win, and so is worth another try."""
        return self.mark in (Mark.BLUNDER, Mark.HARD_TO_SEE)


@dataclass(frozen=True)
class TurningPoint:
    """The move that decided a round."""

    turn: int
    headline: str
    count: str
    """Whose letter ended the word that the move led to. Empty if it led to none."""
    explanation: str
    """The whole verdict on the move. Unlike the headline and the count, it gives the answer."""
    word: str | None
    """The word that is counted."""


class FragmentKind(StrEnum):
    OPEN = "open"
    WORD = "word"
    DEAD = "dead"


@dataclass(frozen=True)
class Candidate:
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
    kind: FragmentKind
    winning: bool
    """Whether the player to move escapes the loss. Always so after a word or a dead fragment."""
    summary: str
    options: tuple[Candidate, ...]
    """Wins, most familiar first, then losses, longest first. Each one's word is the one that its
    count of letters describes."""


@dataclass(frozen=True)
class Crib:
    """The fewest words that are enough to force the win from a fragment."""

    words: tuple[str, ...]
    """In the alphabet's order."""
    summary: str
    for_mover: bool
    """Whether it is for the player to move, and not for the other one."""
