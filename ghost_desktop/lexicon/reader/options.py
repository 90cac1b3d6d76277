"""The player's answers to what a file leaves open."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReadOptions:
    """None leaves a choice to the reader, whose Report says what it chose."""

    keep_capitalised: bool = False
    """Keep the capitalised words of a mostly lower-case list, as for German nouns."""
    letters: str | None = None
    """Which of Report.extra_letters get buttons. The basic alphabet always has them."""
    column: int | None = None
    """Which of Report.columns holds the words, counting from 0."""
    header: bool | None = None
    """Whether the first row is a heading and holds no words."""
