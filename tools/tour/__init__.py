"""Visits every screen of the game in turn, for the layout test and the screenshots."""

from collections.abc import Iterator
from pathlib import Path

from tools.driver import Driver
from tools.tour import (
    coach,
    household,
    ladder,
    night,
    playing,
    progress,
    spanish_words,
    training,
    words,
)


def tour(driver: Driver, scratch: Path) -> Iterator[str]:
    """The name of each stop, while the window shows it."""
    for part in (
        playing,
        ladder,
        training,
        coach,
        progress,
        night,
        words,
        spanish_words,
        household,
    ):
        yield from part.stops(driver, scratch)
