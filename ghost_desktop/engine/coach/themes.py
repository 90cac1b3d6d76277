"""The kinds of mistake. Each has a lesson. Importing this does not import NumPy."""

from enum import StrEnum


class Theme(StrEnum):
    """In the order in which the lessons are best taken. The values are saved."""

    COUNTING = "counting"
    HIDDEN_WORD = "hidden-word"
    ENDINGS = "endings"
    SMELLING = "smelling-a-bluff"
    CORNERED = "cornered"
    ANSWERING = "answering"
    TWO_ENDS = "two-ends"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Theme.COUNTING: "Counting the letters",
    Theme.HIDDEN_WORD: "The hidden word",
    Theme.ENDINGS: "Changing the ending",
    Theme.SMELLING: "Smelling a bluff",
    Theme.CORNERED: "When to bluff",
    Theme.ANSWERING: "Finding a word",
    Theme.TWO_ENDS: "Using both ends",
}
