"""The three games. No other module asks which of them is being played."""

from enum import Enum, StrEnum

from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.index.graph import Index
from ghost_desktop.messages import mark, tr
from ghost_desktop.progress import Progress, no_progress


class Way(Enum):
    """Where a letter goes, and whether the fragment is reversed first. The plainest come first."""

    END = (False, False)
    START = (True, False)
    REVERSED_END = (False, True)
    REVERSED_START = (True, True)

    @property
    def front(self) -> bool:
        return self.value[0]

    @property
    def reverse(self) -> bool:
        return self.value[1]

    def apply(self, fragment: str, letter: str) -> str:
        base = fragment[::-1] if self.reverse else fragment
        return letter + base if self.front else base + letter

    def before(self, after: str) -> str:
        """Return the fragment from which this way makes `after`."""
        base = after[1:] if self.front else after[:-1]
        return base[::-1] if self.reverse else base


class Variant(StrEnum):
    GHOST = "ghost"
    SUPERGHOST = "superghost"
    SUPERDUPERGHOST = "superduperghost"

    @property
    def label(self) -> str:
        return tr(_TRAITS[self][0])

    @property
    def summary(self) -> str:
        """A sentence that says what a move is."""
        return tr(_TRAITS[self][1])

    def ways(self) -> tuple[Way, ...]:
        """Return the ways in which a letter may be added, plainest first."""
        return _TRAITS[self][2]

    @property
    def both_ends(self) -> bool:
        """Whether a word may contain the fragment anywhere, and need not start with it."""
        return Way.START in self.ways()

    @property
    def reverses(self) -> bool:
        return Way.REVERSED_END in self.ways()

    def anchored(self, fragment: str) -> str:
        """Return the text to look for in a list that has a line break before each word."""
        return fragment if self.both_ends else f"\n{fragment}"

    def fits(self, word: str, fragment: str) -> bool:
        return self.anchored(fragment) in f"\n{word}"

    def pieces(self, fragment: str, length: int) -> list[str]:
        """Return the fragments of this length that play can build into this one, leftmost first."""
        starts = range(len(fragment) - length + 1 if self.both_ends else 1)
        pieces = [fragment[start : start + length] for start in starts]
        return pieces + [piece[::-1] for piece in pieces] if self.reverses else pieces

    def index_of(self, dictionary: Dictionary, progress: Progress = no_progress) -> Index:
        """Return the index whose edges are this game's moves."""
        return dictionary.index(self.both_ends, progress, self.reverses)


_TRAITS = {
    Variant.GHOST: (mark("Classic Ghost"), mark("Add one letter at the end."), (Way.END,)),
    Variant.SUPERGHOST: (
        mark("Superghost"),
        mark("Add one letter at either end."),
        (Way.END, Way.START),
    ),
    Variant.SUPERDUPERGHOST: (
        mark("Superduperghost"),
        mark("Reverse the fragment if you like, then add one letter at either end."),
        tuple(Way),
    ),
}
