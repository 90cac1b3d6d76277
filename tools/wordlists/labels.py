"""The model-labelled lists in this folder: words separated by spaces, with # comments."""

from collections.abc import Iterable
from pathlib import Path

from tools.glosses.inflection import with_ending


def labelled(name: str) -> set[str]:
    lines = (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def inflected(stems: Iterable[str]) -> set[str]:
    """The stems with their regular noun and verb forms, and -ier and -iest for those in -y."""
    words = set()
    for stem in stems:
        words.add(stem)
        for ending in ("s", "ed", "ing", *(("er", "est") if stem.endswith("y") else ())):
            words.update(with_ending(stem, ending))
    return words


def barred(name: str) -> set[str]:
    """The whole words that a list of offensive stems rules out."""
    return inflected(labelled(name)) - labelled("innocent")
