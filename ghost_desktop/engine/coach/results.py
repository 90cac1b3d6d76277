"""What the coach's hints, rulings, reviews and explorations consist of."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Extend, Move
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
    """There was no other safe letter, or no way out."""
    HARD_TO_SEE = "hard-to-see"
    """It missed a win, but it took an obscure word to see the win or the loss."""
    BLUNDER = "blunder"
    """It missed a win, and familiar words show both the win and the loss."""
    BLUFF = "bluff"
    """A bluff in a position that was lost anyway."""
    NEUTRAL = "neutral"
    """The position was already lost, and this was neither forced nor a bluff."""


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
    """Whether each win needed an obscure word, or the move lost only to one."""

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
    """The verdict on the move. On one board it gives the answer; on several that is too long."""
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
    """Letters still to be played, this one included. 1 means that it completes a word. On several
    boards it is the number for this board alone."""
    word: str
    """The most familiar word that the round can end on without the verdict changing hands."""
    obscure: bool
    """Whether it takes an obscure word to force the win, or to see the loss."""
    board: int = 0

    @property
    def move(self) -> Extend:
        return Extend(self.fragment, board=self.board)

    @property
    def completes(self) -> bool:
        return self.letters_left == 1


@dataclass(frozen=True)
class Count:
    """One of several boards, as a player would count it."""

    fragment: str
    words: tuple[str, ...]
    """A word that it can end on, or none if it is dead. An open board has two: one after an odd
    number of safe letters, and one after an even number."""
    only: bool = False
    """Whether it can end on no other word."""

    @property
    def is_open(self) -> bool:
        return len(self.words) > 1

    def letters(self, word: str) -> int:
        """Return the number of safe letters on the way to this word."""
        return len(word) - len(self.fragment) - 1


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
