"""The options that a round is played under, and the moves that they allow."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.variant import Variant
from ghost_desktop.messages import tr, trn

MIN_LENGTHS = range(3, 7)
BOARD_COUNTS = range(1, 4)

Position = tuple[str, ...]
"""The fragment on each board."""


@dataclass(frozen=True)
class Rules:
    """All that the solver depends on, apart from the words."""

    variant: Variant = Variant.GHOST
    min_length: int = 4
    bluffs: bool = True
    boards: int = 1
    without: str = ""
    """The letters that are boarded up: they are out, with every word that has them. Sorted."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "without", "".join(sorted(set(self.without))))
        if self.min_length not in MIN_LENGTHS:
            raise GhostError(tr("The minimum length must be 3 to 6, not {n}.", n=self.min_length))
        if self.boards not in BOARD_COUNTS:
            raise GhostError(tr("The number of boards must be 1 to 3, not {n}.", n=self.boards))

    @property
    def game(self) -> "Game":
        """The game whose ladder and rating are nearest to these rules."""
        return Game.TWIN if self.boards > 1 else Game(self.variant)

    @property
    def key(self) -> str:
        """The variant and any boarded-up letters, as saved decks and puzzles are filed."""
        return f"{self.variant}-{self.without}" if self.without else self.variant.value

    def counts(self, word: str) -> bool:
        """Return whether a listed word exists under these rules."""
        return len(word) >= self.min_length and not any(map(word.__contains__, self.without))

    @property
    def label(self) -> str:
        if self.boards == 1:
            return self.variant.label
        if self.boards == 2 and not self.variant.both_ends:
            return tr("Twin Ghost")
        return trn(
            "{game} on {count} board",
            "{game} on {count} boards",
            self.boards,
            game=self.variant.label,
        )

    @property
    def summary(self) -> str:
        """A sentence or two that say what a move is."""
        several = tr("Play on any board. A word on any board loses.")
        return self.variant.summary if self.boards == 1 else f"{self.variant.summary} {several}"

    def moves(self, position: Position, letters: str) -> Iterator[Extend]:
        """Yield every move that adds one of these letters, each once and by its plainest way."""
        for board, fragment in enumerate(position):
            made = set()
            for way in self.variant.ways():
                for letter in letters:
                    if (after := way.apply(fragment, letter)) not in made:
                        made.add(after)
                        yield Extend(after, board=board, way=way)

    def move_to(self, position: Position, fragment: str, board: int = 0) -> Extend | None:
        """Return the move that leaves this fragment on this board, or None if no move does."""
        moves = self.moves(position, fragment[:1] + fragment[-1:])
        return next((m for m in moves if (m.fragment, m.board) == (fragment, board)), None)


class Game(StrEnum):
    """The rules that have a ladder and a rating of their own. The values are saved."""

    GHOST = "ghost"
    TWIN = "twin"
    SUPERGHOST = "superghost"
    SUPERDUPERGHOST = "superduperghost"

    @property
    def rules(self) -> Rules:
        return Rules(boards=2) if self is Game.TWIN else Rules(Variant(self))

    @property
    def label(self) -> str:
        return self.rules.label
