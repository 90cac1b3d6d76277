"""Where the shipped resources and the player's files live."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "GHOST_DESKTOP_HOME"
_FOLDERS = platformdirs.PlatformDirs("ghost-desktop", appauthor=False)
_PACKAGE = Path(__file__).resolve().parent
_RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"


def resource(*parts: str) -> Path:
    """A shipped file: inside the package in a wheel or bundle, beside it in a checkout."""
    return _RESOURCES.joinpath(*parts)


def data_dir() -> Path:
    """Settings, saves and imported lists. The folder may not exist yet."""
    return _in_home("") or _FOLDERS.user_data_path


def cache_dir() -> Path:
    """Files that can be rebuilt. The folder may not exist yet."""
    return _in_home("cache") or _FOLDERS.user_cache_path


def log_dir() -> Path:
    """The error log. The folder may not exist yet."""
    return _in_home("logs") or _FOLDERS.user_log_path


def _in_home(name: str) -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser() / name if home else None
