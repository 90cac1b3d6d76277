"""What this computer's players share. Each person's own choices are on their `Player`."""

import json
from typing import NamedTuple, TypeVar

from ghost_desktop.storage.database import Database
from ghost_desktop.storage.records import Statement

_T = TypeVar("_T")


class Settings(NamedTuple):
    theme: str = "system"
    qwerty: bool = False
    reduced_motion: bool = False
    volume: int = 60
    """0 to 100."""
    muted: bool = False
    language_offered: bool = False
    """Whether the window has opened on a system that speaks another of the game's languages."""
    geometry: str = ""
    """The window's place and size, as Qt saves it, in hexadecimal."""


def load_settings(database: Database) -> Settings:
    defaults = Settings()._asdict()
    return Settings(**{key: load_value(database, key, value) for key, value in defaults.items()})


def load_value(database: Database, key: str, default: _T) -> _T:
    """The default stands in for a value that is missing, damaged or of another type."""
    try:
        (text,) = database.read("SELECT value FROM settings WHERE key = ?", key).fetchone()
        value = json.loads(text)
    except (ValueError, TypeError):
        return default
    return value if isinstance(value, type(default)) else default


def saving_value(key: str, value: object) -> Statement:
    return "INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value))
