"""The entries of a list, on their way from a file's cells to playable words."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress


@dataclass(frozen=True)
class Entries:
    """Parallel lists. `counts` and `definitions` are empty where the file has none."""

    words: list[str]
    counts: list[float]
    definitions: list[str]

    def respelled(self, words: list[str]) -> "Entries":
        return Entries(words, self.counts, self.definitions)

    def only(self, keep: Iterable[bool]) -> "Entries":
        flags = keep if isinstance(keep, list) else list(keep)
        return Entries(
            list(compress(self.words, flags)),
            list(compress(self.counts, flags)),
            list(compress(self.definitions, flags)),
        )


def is_plain(text: str) -> bool:
    """Whether `text` is only a to z and newlines, so that no entry needs a closer look."""
    return text.isascii() and not text.encode().translate(None, b"abcdefghijklmnopqrstuvwxyz\n")
