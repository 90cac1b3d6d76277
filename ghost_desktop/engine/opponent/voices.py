"""The ghosts' lines, read from resources/voices. A voice is loaded when it first speaks."""

import json
import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ghost_desktop import paths
from ghost_desktop.game.setup import GHOST_NAMES
from ghost_desktop.messages import trc


class Line(NamedTuple):
    """One thing that a voice can say, in English and with its fields still to fill."""

    voice: str
    template: str

    @property
    def quotes(self) -> bool:
        """Whether it has a field, such as the letter or the fragment."""
        return "{" in self.template

    def spoken(self, facts: Mapping[str, str | None] = {}) -> str:
        return trc(self.voice, self.template, **facts)


def character(level: int | None) -> str:
    """The name of a ghost's files. None is the host, who keeps the score for people."""
    return "host" if level is None else GHOST_NAMES[level - 1].lower()


def introduction(level: int) -> str:
    """One line in the ghost's own voice, which hints at its style."""
    return next(lines(level, "introduction")).spoken()


def farewell(level: int) -> str:
    """What it says to a player who has climbed the whole ladder."""
    return next(lines(level, "farewell")).spoken()


def lines(level: int | None, occasion: str, seed: str = "") -> Iterator[Line]:
    """Yield the ghost's own lines, from a place that `seed` picks, and then the spare ones."""
    own = _voice(character(level)).get(occasion, [])
    start = zlib.crc32(f"{seed} {occasion}".encode()) % max(len(own), 1)
    yield from own[start:] + own[:start]
    if level is not None:
        yield from _voice("spare").get(occasion, [])


@cache
def _voice(name: str) -> dict[str, list[Line]]:
    voice = json.loads(paths.resource("voices", f"{name}.json").read_bytes())
    return {occasion: [Line(name, text) for text in texts] for occasion, texts in voice.items()}
