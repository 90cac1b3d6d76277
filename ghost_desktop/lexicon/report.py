"""What the reader returns: a file's entries, and the report that the player reads."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import compress
from operator import not_
from typing import NamedTuple

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.language import language_name
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.messages import markn, tr, trn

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
    """Why an entry was skipped. Each value is the message that reports it."""

    NAME = markn("Skipped {count:,} capitalised, so taken for names ({examples}).")
    APOSTROPHE = markn("Skipped {count:,} with an apostrophe ({examples}).")
    HYPHEN = markn("Skipped {count:,} with a hyphen ({examples}).")
    PHRASE = markn("Skipped {count:,} of more than one word ({examples}).")
    SYMBOL = markn("Skipped {count:,} with digits or symbols ({examples}).")
    LETTER = markn("Skipped {count:,} with a letter that has no button ({examples}).")
    SHORT = markn("Skipped {count:,} under 3 letters ({examples}).")
    LONG = markn("Skipped {count:,} over 64 letters ({examples}).")
    REPEAT = markn("Skipped {count:,} repeated ({examples}).")
    NO_WORD = markn("Skipped {count:,} with nothing in the column of words ({examples}).")
    FLAGGED = markn("Skipped {count:,} that the dictionary marks as no word ({examples}).")
    COMMENT = markn("Skipped {count:,} marked as comments ({examples}).")


@dataclass
class Skipped:
    reason: SkipReason
    count: int = 0
    examples: tuple[str, ...] = ()

    def __str__(self) -> str:
        return trn(self.reason, self.reason, self.count, examples=", ".join(self.examples))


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
    parts: tuple[str, ...] = ()
    """The names of a workbook's sheets, or of an extension's dictionaries."""
    part: str | None = None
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

    def keep(
        self, entries: Entries, keep: list[bool], reason: SkipReason, shown: Sequence[str] = ()
    ) -> Entries:
        """The entries to `keep`. The others are skipped, under their names in `shown` if given."""
        for entry in compress(shown or entries.words, map(not_, keep)):
            self.skip(reason, entry)
        return entries if all(keep) else entries.only(keep)

    def note(self, *sentences: str) -> None:
        self.notes.append(" ".join(sentences))

    def note_title(self, title: str) -> None:
        self.note(tr("Left out the title “{text}”.", text=excerpt(title, 60)))

    def choose_part(self, parts: list[str], wanted: str | None, likeliest: str) -> str:
        """The sheet or dictionary to read. The others are offered to the player."""
        self.parts, self.part = tuple(parts), likeliest if wanted is None else wanted
        names = excerpt(", ".join(parts), 200)
        if self.part not in parts:
            cause = tr("it has no “{name}”, only {names}.", name=excerpt(self.part), names=names)
            raise GhostError(cause)
        if len(parts) > 1:
            read = tr("Of {names}, only “{name}” was read.", names=names, name=excerpt(self.part))
            self.note(read, tr("You can choose another."))
        return self.part

    @property
    def skipped(self) -> list[Skipped]:
        """The commonest reason first."""
        return sorted(self._skipped.values(), key=lambda skipped: -skipped.count)

    def details(self) -> list[str]:
        """Everything but the number of words, one finding to a line."""
        lines = [*self.notes, *map(str, self.skipped)]
        if buttons := [extra.letter for extra in self.extra_letters if extra.has_button]:
            lines.append(tr("Extra letters with buttons: {letters}.", letters=" ".join(buttons)))
        if self.folded:
            respelled = markn("Respelled {count:,} for play with plainer letters, such as e for é.")
            lines.append(trn(respelled, respelled, self.folded))
        return lines

    def lines(self) -> list[str]:
        """The whole report, as the command line prints it."""
        words = "word" if self.word_count == 1 else "words"
        language = f" as {language_name(self.language)}" if self.language else ""
        choices = {"--part": self.parts, "--column": self.columns}
        flags = [f"To choose, use {flag}." for flag in choices if len(choices[flag]) > 1]
        return [f"Read {self.word_count:,} {words}{language}.", *self.details(), *flags]


class Reading(NamedTuple):
    wordlist: WordList
    definitions: dict[str, str]
    spellings: dict[str, str]
    """The list's own spelling of each word that its language folds."""
    entries: Entries
    """As the file wrote them, so that they can be read again in another language."""
    report: Report


def excerpt(text: str, length: int = 30) -> str:
    """The start of a stranger's text, safe to show on one line of a terminal."""
    if not (shown := text[:length].strip()).isprintable():
        shown = "".join(c if c.isprintable() else " " for c in shown).strip()
    return shown + "…" if len(text) > length else shown


def spread(items: Sequence[str], count: int) -> list[str]:
    """At most `count` of `items`, evenly spaced from the first on."""
    count = min(count, len(items))
    return [items[step * len(items) // count] for step in range(count)]
