"""The ghosts' lines, read from resources/voices. A voice is loaded when it first speaks."""

import json
import zlib
from collections.abc import Iterator
from functools import cache

from ghost_desktop import paths
from ghost_desktop.game.setup import GHOST_NAMES


def character(level: int | None) -> str:
    """The name of a ghost's files. None is the host, who keeps the score for people."""
    return "host" if level is None else GHOST_NAMES[level - 1].lower()


def introduction(level: int) -> str:
    """One line in the ghost's own voice, which hints at its style."""
    return _voice(character(level))["introduction"][0]


def farewell(level: int) -> str:
    """What it says to a player who has climbed the whole ladder."""
    return _voice(character(level))["farewell"][0]


def lines(level: int | None, occasion: str, seed: str) -> Iterator[str]:
    """Templates: the ghost's own, from a place that `seed` picks, and then the spare ones."""
    own = _voice(character(level)).get(occasion, [])
    start = zlib.crc32(f"{seed} {occasion}".encode()) % max(len(own), 1)
    yield from own[start:] + own[:start]
    if level is not None:
        yield from _voice("spare").get(occasion, [])


@cache
def _voice(name: str) -> dict[str, list[str]]:
    voice: dict[str, list[str]] = json.loads(paths.resource("voices", f"{name}.json").read_bytes())
    return voice
