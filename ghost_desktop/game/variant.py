"""The three games. A variant gives its moves, its fit, its index and its names."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from ghost_desktop.progress import Progress, no_progress

if TYPE_CHECKING:  # a first move is judged before NumPy is imported
    from ghost_desktop.lexicon.dictionary import Dictionary
    from ghost_desktop.lexicon.index.graph import Index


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

    def before(self, after: str) -> str:
        """The fragment from which this way makes `after`."""
        base = after[1:] if self.front else after[:-1]
        return base[::-1] if self.reverse else base


class Variant(StrEnum):
    GHOST = "ghost"
    SUPERGHOST = "superghost"
    SUPERDUPERGHOST = "superduperghost"

    @property
    def label(self) -> str:
        return _TRAITS[self].label

    @property
    def summary(self) -> str:
        """What a move is, as a sentence."""
        return _TRAITS[self].summary

    @property
    def fit_verb(self) -> str:
        """What a word that fits does to the fragment: it “starts with” or “contains” it."""
        return "contains" if self._both_ends else "starts with"

    def ways(self) -> tuple[Way, ...]:
        """How a letter may be added, plainest first."""
        return _TRAITS[self].ways

    def way(self, before: str, after: str) -> Way | None:
        """The plainest way from one fragment to the next, or None if no move does that."""
        ways = self.ways() if after else ()
        return next((way for way in ways if way.before(after) == before), None)

    def place(self, before: str, after: str) -> str:
        """Where a move put its letter, such as “ at the start”. Empty if it had no choice."""
        way = self.way(before, after)
        if way is None or not before or not self._both_ends:
            return ""
        return " at the start" if way.front else " at the end"

    def anchored(self, fragment: str) -> str:
        """The text to look for in a list that has a line break before each word."""
        return fragment if self._both_ends else f"\n{fragment}"

    def fits(self, word: str, fragment: str) -> bool:
        return self.anchored(fragment) in f"\n{word}"

    def pieces(self, fragment: str, length: int) -> list[str]:
        """The fragments of this length that play can build on to make this one, leftmost first."""
        starts = range(len(fragment) - length + 1 if self._both_ends else 1)
        pieces = [fragment[start : start + length] for start in starts]
        return pieces + [piece[::-1] for piece in pieces] if self._reverses else pieces

    def index_of(self, dictionary: Dictionary, progress: Progress = no_progress) -> Index:
        """The index whose edges are this game's moves."""
        return dictionary.index(self._both_ends, progress).reversing(self._reverses)

    @property
    def _both_ends(self) -> bool:
        return _AT_THE_START in self.ways()

    @property
    def _reverses(self) -> bool:
        return Way(reverse=True) in self.ways()


class _Traits(NamedTuple):
    label: str
    summary: str
    ways: tuple[Way, ...]


_AT_THE_START = Way(front=True)
_EITHER_END = (Way(), _AT_THE_START)
_TRAITS = {
    Variant.GHOST: _Traits("Classic Ghost", "Add one letter at the end.", (Way(),)),
    Variant.SUPERGHOST: _Traits("Superghost", "Add one letter at either end.", _EITHER_END),
    Variant.SUPERDUPERGHOST: _Traits(
        "Superduperghost",
        "Reverse the fragment if you like, then add one letter at either end.",
        (*_EITHER_END, Way(reverse=True), Way(front=True, reverse=True)),
    ),
}
