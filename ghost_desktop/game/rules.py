"""The options that a round is played under."""

from dataclasses import dataclass

from ghost_desktop.errors import GhostError
from ghost_desktop.game.variant import Variant

MIN_LENGTHS = range(3, 7)


@dataclass(frozen=True)
class Rules:
    """All that the solver depends on, but the words."""

    variant: Variant = Variant.GHOST
    min_length: int = 4
    bluffs: bool = True

    def __post_init__(self) -> None:
        if self.min_length not in MIN_LENGTHS:
            raise GhostError(f"The minimum length must be 3 to 6, not {self.min_length}.")
