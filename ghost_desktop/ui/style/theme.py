"""The two colour schemes. tests/ui/test_theme.py holds their text to a contrast of 4.5:1."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication

TEXT_FAMILY, BOLD_FAMILY = "Quicksand Medium", "Quicksand"
BASE_PIXELS = 15
_LEGIBLE_PIXELS = 10

SEAT_COLOURS = ("#ffd479", "#c9b8ff", "#8fe3c0", "#ffb3c7", "#9bd4ff", "#d8ea8c")
DEALT_COLOUR = "#d5d7d9"
INK = "#241c4a"
"""The colour of text on a seat's colour, and in the ghost's speech bubble."""
BUBBLE = "#f7f4ff"


class Palette(NamedTuple):
    window: str
    card: str
    raised: str
    hover: str
    edge: str
    outline: str
    text: str
    muted: str
    accent: str
    accent_edge: str
    on_accent: str
    good: str
    bad: str


LIGHT = Palette(
    window="#f1edfc",
    card="#fcfbff",
    raised="#ffffff",
    hover="#e9e2ff",
    edge="#d3caf0",
    outline="#857cb0",
    text="#241c4a",
    muted="#595184",
    accent="#5f38d9",
    accent_edge="#41239e",
    on_accent="#ffffff",
    good="#0e6640",
    bad="#ad1f3b",
)
DARK = Palette(
    window="#16122a",
    card="#221d40",
    raised="#352e60",
    hover="#41397a",
    edge="#4a4282",
    outline="#857cb0",
    text="#f4f1ff",
    muted="#bdb5e0",
    accent="#c0adff",
    accent_edge="#8870dd",
    on_accent="#16122a",
    good="#7be3b0",
    bad="#ffa3b0",
)


@dataclass
class Look:
    """How everything is drawn just now. Only `Appearance` changes it."""

    theme: Palette = LIGHT
    scale: float = 1.0
    """It grows with the window, and with the zoom."""
    cramped: bool = False
    """Whether the window has less room than the smallest one has with no zoom."""
    short: bool = False
    """Whether it is so cramped that a board and its keys need its whole height."""
    motion: bool = True
    qwerty: bool = False


look = Look()


def scaled(pixels: float) -> int:
    """Return the present size of something that has this size in the smallest window."""
    return round(pixels * look.scale)


def bold_font(pixels: float) -> QFont:
    font = QGuiApplication.font()
    font.setFamily(BOLD_FAMILY)
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(True)
    return font


def fitted_font(text: str, width: float, pixels: float) -> QFont:
    """The bold font, made smaller if that lets `text` fit, as far as stays legible."""
    needed = QFontMetricsF(bold_font(pixels)).horizontalAdvance(text)
    return bold_font(max(_LEGIBLE_PIXELS, int(pixels * min(1, width / (needed + 2)))))
