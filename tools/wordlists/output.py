"""Writes the built lists into resources/words."""

from collections.abc import Mapping, Sequence

from ghost_desktop.files import write_whole
from ghost_desktop.paths import resource


def write_lists(built: Mapping[str, Sequence[str]]) -> None:
    """Write each list under its name, one word a line, and print its size."""
    for name, words in built.items():
        write_whole(resource("words", f"{name}.txt"), (f"{word}\n".encode() for word in words))
        print(f"{name}: {len(words):,} words")
