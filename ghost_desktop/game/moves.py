"""What a player can do, and the ways in which it can be refused."""

from dataclasses import dataclass, field

from ghost_desktop.errors import GhostError
from ghost_desktop.game.variant import Way
from ghost_desktop.messages import tr


@dataclass(frozen=True)
class Extend:
    """Add a letter to one board, making `fragment` there."""

    fragment: str
    aim: str | None = None
    """The word that a computer had in mind. None for a person, a bluff or a guess."""
    board: int = 0
    way: Way = field(default=Way.END, compare=False)
    """Set by `Rules.moves`, so it is right in every move that a round has recorded."""

    @property
    def letter(self) -> str:
        return self.fragment[0 if self.way.front else -1]


@dataclass(frozen=True)
class Call:
    """Having seen the deal, choose who adds the first letter."""

    first: bool
    """Whether the caller does."""


@dataclass(frozen=True)
class Challenge:
    """Ask whoever added the last letter for a word."""


@dataclass(frozen=True)
class Answer:
    """Name a word when challenged."""

    word: str
    vouched: bool = False
    """The player says that it is real although the dictionary lacks it."""


@dataclass(frozen=True)
class Concede:
    """Give up: on one's turn, or when challenged."""

    timed_out: bool = False
    """Whether the clock did it for the player."""


Move = Extend | Call | Challenge | Answer | Concede


class IllegalMove(GhostError):
    """A refused move. It costs nothing, and the player may try again."""


class OutOfTurn(IllegalMove):
    """This kind of move cannot be made now."""


class BadLetter(IllegalMove):
    """The move does not add one letter of the alphabet in a way that the variant allows."""


class FragmentFull(IllegalMove):
    """The fragment is as long as the longest word."""


class AnswerTooShort(IllegalMove):
    pass


class AnswerDoesNotFit(IllegalMove):
    pass


class AnswerUnknown(IllegalMove):
    """The answer fits and could be a word, but the dictionary lacks it."""

    def __init__(self, word: str) -> None:
        super().__init__(tr("“{word}” is not in the dictionary.", word=word))
        self.word = word
