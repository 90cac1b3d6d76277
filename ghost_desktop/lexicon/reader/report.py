"""What the reader kept, skipped and decided, for the preview and for standard error."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

EXAMPLES = 5


class SkipReason(StrEnum):
    """Why an entry was skipped. Each value reads on from a number."""

    NAME = "capitalised, so taken for names"
    APOSTROPHE = "with an apostrophe"
    HYPHEN = "with a hyphen"
    PHRASE = "of more than one word"
    SYMBOL = "with digits or symbols"
    LETTER = "with a letter that has no button"
    SHORT = "under 3 letters"
    LONG = "over 64 letters"
    REPEAT = "repeated"
    NO_WORD = "with nothing in the column of words"
    COMMENT = "marked as comments"


@dataclass(frozen=True)
class Skipped:
    reason: SkipReason
    count: int
    examples: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.count:,} {self.reason} ({', '.join(self.examples)})"


@dataclass(frozen=True)
class ExtraLetter:
    """A letter beyond the list's basic alphabet."""

    letter: str
    share: float
    """The share of the words that hold it, 0 to 1."""
    has_button: bool


@dataclass(frozen=True)
class Report:
    word_count: int
    samples: tuple[str, ...]
    letters: str
    """Every letter button, in order."""
    extra_letters: tuple[ExtraLetter, ...]
    folded: int
    """How many words were respelled with letters that have buttons."""
    skipped: tuple[Skipped, ...]
    notes: tuple[str, ...]
    """Plain sentences on how the file was understood."""
    columns: tuple[str, ...]
    """A label for each column of a table; empty for any other list."""
    column: int | None
    """The column that gave the words; None if there is no table or every column did."""
    header: bool | None
    """Whether the first row was left out as a heading; None if it is plainly a word."""

    def lines(self) -> list[str]:
        lines = [f"Read {counted(self.word_count, 'word')}.", *self.notes]
        lines += [f"Skipped {skipped}." for skipped in self.skipped]
        if buttons := [extra.letter for extra in self.extra_letters if extra.has_button]:
            lines.append(f"Extra letters with buttons: {' '.join(buttons)}.")
        if self.folded:
            lines.append(f"Folded the accents of {counted(self.folded, 'word')}.")
        return lines


class Findings:
    """What the reader's stages have noticed so far."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self.columns: tuple[str, ...] = ()
        self.column: int | None = None
        self.header: bool | None = None
        self._counts: dict[SkipReason, int] = {}
        self._examples: dict[SkipReason, list[str]] = {}

    def skip(self, reason: SkipReason, entry: str) -> None:
        count = self._counts[reason] = self._counts.get(reason, 0) + 1
        if count <= EXAMPLES:
            self._examples.setdefault(reason, []).append(excerpt(entry))

    def leave_out(self, what: str, text: str) -> None:
        self.notes.append(f"Left out the {what} “{excerpt(text, 60)}”.")

    def skipped(self) -> tuple[Skipped, ...]:
        """The commonest reason first."""
        counts = sorted(self._counts.items(), key=lambda item: -item[1])
        return tuple(Skipped(why, count, tuple(self._examples[why])) for why, count in counts)


def excerpt(text: str, length: int = 30) -> str:
    """The start of a stranger's text, safe to show on one line of a terminal."""
    shown = "".join(c if c.isprintable() else " " for c in text[:length]).strip()
    return shown + "…" if len(text) > length else shown


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def spread(items: Sequence[str], count: int) -> list[str]:
    """At most `count` of `items`, evenly spaced from the first on."""
    count = min(count, len(items))
    return [items[step * len(items) // count] for step in range(count)]
