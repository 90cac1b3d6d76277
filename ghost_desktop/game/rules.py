"""The options that a round is played under, and the moves that they allow."""

from collections.abc import Iterator
from dataclasses import dataclass

from ghost_desktop.errors import GhostError
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.variant import Variant
from ghost_desktop.messages import tr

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

    def __post_init__(self) -> None:
        if self.min_length not in MIN_LENGTHS:
            raise GhostError(tr("The minimum length must be 3 to 6, not {n}.", n=self.min_length))
        if self.boards not in BOARD_COUNTS:
            raise GhostError(tr("The number of boards must be 1 to 3, not {n}.", n=self.boards))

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
