"""The options that a round is played under."""

from dataclasses import dataclass
from enum import StrEnum

from ghost_desktop.errors import GhostError

MIN_LENGTHS = range(3, 7)


class Variant(StrEnum):
    GHOST = "ghost"
    SUPERGHOST = "superghost"
    SUPERDUPERGHOST = "superduperghost"

    @property
    def both_ends(self) -> bool:
        return self is not Variant.GHOST

    @property
    def reverses(self) -> bool:
        return self is Variant.SUPERDUPERGHOST

    def fits(self, word: str, fragment: str) -> bool:
        return fragment in word if self.both_ends else word.startswith(fragment)

    def ways(self) -> tuple["Way", ...]:
        """How a letter may be added, plainest first."""
        return _WAYS[: 4 if self.reverses else 2 if self.both_ends else 1]

    def way(self, before: str, after: str) -> "Way | None":
        """The plainest way from one fragment to the next, or None if no move does that."""
        if after:
            for way in self.ways():
                if way.apply(before, way.letter(after)) == after:
                    return way
        return None


@dataclass(frozen=True)
class Way:
    """Where a letter goes, and whether the fragment is reversed first."""

    front: bool = False
    reverse: bool = False

    def apply(self, fragment: str, letter: str) -> str:
        base = fragment[::-1] if self.reverse else fragment
        return letter + base if self.front else base + letter

    def letter(self, after: str) -> str:
        """The letter that was added to make `after`."""
        return after[0 if self.front else -1]


_WAYS = (Way(), Way(front=True), Way(reverse=True), Way(front=True, reverse=True))


@dataclass(frozen=True)
class Rules:
    variant: Variant = Variant.GHOST
    min_length: int = 4
    bluffs: bool = True

    def __post_init__(self) -> None:
        if self.min_length not in MIN_LENGTHS:
            raise GhostError(f"The minimum length must be 3 to 6, not {self.min_length}.")
