"""The Hunspell dictionaries that LibreOffice, Firefox or the system have put on this computer."""

import json
import os
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from ghost_desktop.lexicon.language import LANGUAGES, language_name, language_of

_OFFICE_USER = "4/user/uno_packages/cache/uno_packages/*/*"
_OFFICE_SHARED = "share/extensions/dict-*"
_PLACES = {
    "linux": (
        "/usr/share/hunspell",
        "/usr/share/myspell",
        "/usr/local/share/hunspell",
        "~/.local/share/hunspell",
        f"/opt/libreoffice*/{_OFFICE_SHARED}",
        f"/usr/lib*/libreoffice/{_OFFICE_SHARED}",
        f"~/.config/libreoffice/{_OFFICE_USER}",
        "~/.mozilla/firefox/*/extensions",
        "~/.config/mozilla/firefox/*/extensions",
        "~/snap/firefox/common/.mozilla/firefox/*/extensions",
    ),
    "darwin": (
        "~/Library/Spelling",
        "/Library/Spelling",
        "/Applications/LibreOffice.app/Contents/Resources/extensions/dict-*",
        f"~/Library/Application Support/LibreOffice/{_OFFICE_USER}",
        "~/Library/Application Support/Firefox/Profiles/*/extensions",
    ),
    "win32": (
        f"$PROGRAMFILES/LibreOffice/{_OFFICE_SHARED}",
        f"$PROGRAMFILES (x86)/LibreOffice/{_OFFICE_SHARED}",
        f"$APPDATA/LibreOffice/{_OFFICE_USER}",
        "$APPDATA/Mozilla/Firefox/Profiles/*/extensions",
        "$LOCALAPPDATA/Packages/Mozilla.Firefox_*/LocalCache/Roaming/Mozilla/Firefox/Profiles/*"
        "/extensions",
    ),
}
_FILES = ("*.aff", "*/*.aff", "*.xpi")
_LONGEST_MANIFEST = 100_000
_NO_DICTIONARY = (
    *(OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error),
    *(ValueError, LookupError, TypeError, AttributeError),
)
"""What reading an add-on raises when it is damaged, or is of another kind."""


class Installed(NamedTuple):
    code: str
    """Such as es_ES."""
    path: Path
    language: str

    @property
    def title(self) -> str:
        return f"{language_name(self.language)} ({self.code})" if self.language else self.code

    @property
    def list_name(self) -> str:
        """The name that it is imported under. It is English, so that any window finds it again."""
        return f"{LANGUAGES[self.language].name} ({self.code})" if self.language else self.code


def installed_dictionaries() -> list[Installed]:
    """By title. Where regions share one file, as es_ES and es_MX may, only one is listed."""
    found: dict[Path, Installed] = {}
    named = (Installed(code, path, language_of(code)) for path in _files() for code in _codes(path))
    for each in sorted(named, key=_main_region_first):
        found.setdefault(each.path.resolve(), each)
    return sorted({each.code: each for each in found.values()}.values(), key=attrgetter("title"))


def _main_region_first(each: Installed) -> tuple[bool, bool, str]:
    language, _, region = each.code.lower().replace("-", "_").partition("_")
    return each.path.is_symlink(), region not in ("", language), each.code


def _codes(path: Path) -> list[str]:
    """A Firefox add-on's manifest names its dictionaries, if any. Any other file's name is one."""
    if path.suffix != ".xpi":
        return [path.stem]
    try:
        with zipfile.ZipFile(path) as add_on, add_on.open("manifest.json") as file:
            dictionaries = json.loads(file.read(_LONGEST_MANIFEST))["dictionaries"]
            return [code for code, words in dictionaries.items() if words in add_on.namelist()]
    except _NO_DICTIONARY:
        return []


def _files() -> Iterator[Path]:
    for place in _PLACES.get(sys.platform, _PLACES["linux"]):
        # What comes before the first wildcard is a path, whatever characters it expands to.
        fixed, _, _ = place.partition("*")
        start = fixed.rpartition("/")[0] if fixed != place else place
        folder = Path(os.path.expanduser(os.path.expandvars(start)))  # noqa: PTH111  # never raises
        for pattern in _FILES if folder.is_absolute() else ():
            with suppress(OSError):
                for path in folder.glob(f"{place.removeprefix(start)}/{pattern}".lstrip("/")):
                    words = path.with_suffix(".dic") if path.suffix == ".aff" else path
                    if words.is_file():
                        yield words
