"""The kinds of mistake. Each has a lesson."""

from enum import StrEnum

from ghost_desktop.messages import mark, tr


class Theme(StrEnum):
    """A kind of mistake, listed in the order of the lessons. The values are saved."""

    COUNTING = "counting"
    HIDDEN_WORD = "hidden-word"
    ENDINGS = "endings"
    SMELLING = "smelling-a-bluff"
    CORNERED = "cornered"
    ANSWERING = "answering"
    TWO_ENDS = "two-ends"
    TWO_BOARDS = "two-boards"
    SETTLING = "settling"

    @property
    def label(self) -> str:
        return tr(_LABELS[self])


_LABELS = {
    Theme.COUNTING: mark("Counting the letters"),
    Theme.HIDDEN_WORD: mark("The hidden word"),
    Theme.ENDINGS: mark("Changing the ending"),
    Theme.SMELLING: mark("Smelling a bluff"),
    Theme.CORNERED: mark("When to bluff"),
    Theme.ANSWERING: mark("Finding a word"),
    Theme.TWO_ENDS: mark("Using both ends"),
    Theme.TWO_BOARDS: mark("Counting two boards"),
    Theme.SETTLING: mark("Settling a board"),
}
