"""What passes between the reader's stages, and what they tell the player."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import compress
from typing import NamedTuple

from ghost_desktop.lexicon.language import LANGUAGES

EXAMPLES = 5
NO_COUNT = -1e308


class Entries(NamedTuple):
    """A file's entries, as parallel columns. A column is empty where the file has none."""

    words: list[str]
    counts: Sequence[float] = ()
    definitions: Sequence[str] = ()
    spellings: Sequence[str] = ()
    """The words before they were folded."""

    def only(self, keep: list[bool]) -> "Entries":
        return Entries._make(list(compress(column, keep)) for column in self)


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
    FLAGGED = "that the dictionary marks as no word"
    COMMENT = "marked as comments"


@dataclass
class Skipped:
    reason: SkipReason
    count: int = 0
    examples: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.count:,} {self.reason} ({', '.join(self.examples)})"


class ExtraLetter(NamedTuple):
    """A letter beyond the list's basic alphabet."""

    letter: str
    share: float
    """The share of the words that hold it, 0 to 1."""
    has_button: bool


@dataclass
class Report:
    """What the reader kept, skipped and decided. Each stage adds what it notices."""

    word_count: int = 0
    samples: tuple[str, ...] = ()
    language: str = ""
    encoding: str | None = None
    """None for a file that is not text."""
    extra_letters: tuple[ExtraLetter, ...] = ()
    folded: int = 0
    """How many words were respelled with letters that have buttons."""
    notes: list[str] = field(default_factory=list)
    """Plain sentences on how the file was understood."""
    columns: tuple[str, ...] = ()
    """A label for each column of a table; empty for any other list."""
    column: int | None = None
    """The column that gave the words; None if there is no table or every column did."""
    header: bool | None = None
    """Whether the first row was left out as a heading; None if it is plainly a word."""
    _skipped: dict[SkipReason, Skipped] = field(default_factory=dict)

    def skip(self, reason: SkipReason, entry: str) -> None:
        skipped = self._skipped.get(reason) or self._skipped.setdefault(reason, Skipped(reason))
        skipped.count += 1
        if skipped.count <= EXAMPLES:
            skipped.examples += (excerpt(entry),)

    def leave_out(self, what: str, text: str) -> None:
        self.notes.append(f"Left out the {what} “{excerpt(text, 60)}”.")

    @property
    def skipped(self) -> list[Skipped]:
        """The commonest reason first."""
        return sorted(self._skipped.values(), key=lambda skipped: -skipped.count)

    def lines(self) -> list[str]:
        language = f" as {LANGUAGES[self.language].name}" if self.language else ""
        lines = [f"Read {counted(self.word_count, 'word')}{language}.", *self.notes]
        lines += [f"Skipped {skipped}." for skipped in self.skipped]
        if buttons := [extra.letter for extra in self.extra_letters if extra.has_button]:
            lines.append(f"Extra letters with buttons: {' '.join(buttons)}.")
        if self.folded:
            lines.append(
                f"Respelled {counted(self.folded, 'word')} with letters that have buttons."
            )
        return lines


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
