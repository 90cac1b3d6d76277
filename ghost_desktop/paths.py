"""Where the shipped resources and the player's files live."""

import os
import sys
from pathlib import Path

import platformdirs

HOME_VARIABLE = "GHOST_DESKTOP_HOME"
_NAME = "ghost-desktop"
_FOLDERS = platformdirs.PlatformDirs(_NAME, appauthor=False)
_PACKAGE = Path(__file__).resolve().parent
_RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def resource(*parts: str) -> Path:
    """A shipped file: inside the package in a wheel or bundle, beside it in a checkout."""
    return _RESOURCES.joinpath(*parts)


def data_dir() -> Path:
    """Settings, saves and imported lists. The folder may not exist yet."""
    return data_dirs()[0]


def data_dirs() -> list[Path]:
    """The data folder, and then any other in which an earlier version left saved games."""
    if (home := _in_home("")) or sys.platform != "darwin":
        return [home or _FOLDERS.user_data_path]
    # platformdirs obeys XDG_DATA_HOME on macOS too, which a shell may set and Finder does not.
    usual = Path.home() / "Library/Application Support" / _NAME
    places = (usual, _FOLDERS.user_data_path, Path.home() / ".local/share" / _NAME)
    return [each for each in dict.fromkeys(places) if (each / "ghost.sqlite3").exists()] or [usual]


def cache_dir() -> Path:
    """Files that can be rebuilt. The folder may not exist yet."""
    return _in_home("cache") or _FOLDERS.user_cache_path


def log_dir() -> Path:
    """The error log. The folder may not exist yet."""
    return _in_home("logs") or _FOLDERS.user_log_path


def _in_home(name: str) -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser() / name if home else None
