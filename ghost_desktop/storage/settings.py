"""The player's preferences. Rules, seats and the dictionary carry over from the last match."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    opener: int = 0
    """The seat that opens a new match."""
    theme: str = "system"
    qwerty: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    geometry: str = ""
    """The window's place and size, as Qt saves it, in hexadecimal."""
