"""The names and folders that every build step shares."""

import shutil
import subprocess
import tomllib
from pathlib import Path

from ghost_desktop import __version__
from ghost_desktop.errors import GhostError

ROOT = Path(__file__).resolve().parents[2]
TEMPLATES = Path(__file__).resolve().parent / "templates"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

TITLE = "Ghost"
NAME = "ghost-desktop"
VERSION = __version__
_METADATA = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
DESCRIPTION: str = _METADATA["description"]


def call(*command: str | Path, folder: Path | None = None) -> str:
    """What a build tool prints. Its complaints go straight to standard error."""
    tool = Path(command[0]).name
    try:
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=False)
    except FileNotFoundError:
        raise GhostError(f"This step needs {tool}, which is not installed.") from None
    output = done.stdout.decode(errors="replace").strip()
    if done.returncode:
        raise GhostError(f"{tool} failed with status {done.returncode}. {output}".strip())
    return output


def empty_folder(path: Path) -> Path:
    if path.exists():
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path
