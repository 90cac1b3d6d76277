"""A night's code, such as 482-130-957: five digits of chance, one for the dictionary, two for
its version, and one that checks the others. Digits can be read aloud in any language.
"""

import re
import zlib
from collections.abc import Container
from random import Random

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, EVERYDAY_ES, builtin_list
from ghost_desktop.messages import tr

DICTIONARIES = (EVERYDAY, EVERYDAY_ES)
"""Those that have nights. A code holds a place in this, so add new ones at the end."""
EDITION = 1
"""Raise it when a release changes the doors, deals, replies or points that a code gives."""
SCORE_SIGN = "⭐"
"""It stands before the score in a shared result, whatever the language."""
_CODE = re.compile(r"(?<!\d)(\d{3})[-–. ]*(\d{3})[-–. ]*(\d{3})(?!\d)", re.ASCII)
_SCORE = re.compile(SCORE_SIGN + r"\ufe0f? *(\d{1,6})(?!\d)", re.ASCII)


def new_code(dictionary: str, rng: Random, played: Container[str] = ()) -> str:
    while True:
        digits = f"{rng.randrange(10**5):05}{DICTIONARIES.index(dictionary)}{_version(dictionary)}"
        code = f"{digits[:3]}-{digits[3:6]}-{digits[6:]}{_check(digits)}"
        if _CODE.fullmatch(code) and code not in played:  # a check of 10 is no digit
            return code


def dictionary_of(code: str) -> str:
    return DICTIONARIES[int(code.replace("-", "")[5])]


def read_code(text: str) -> tuple[str, int | None]:
    """Return the code in a typed or pasted text, and any score. Raises GhostError, saying why."""
    if (found := _CODE.search(text)) is None:
        raise GhostError(tr("That has no night's code in it. A code is nine digits."))
    code, digits = "-".join(found.groups()), "".join(found.groups())
    if _check(digits[:8]) != int(digits[8]):
        raise GhostError(tr("{code} is mistyped: check each digit with your friend.", code=code))
    if int(digits[5]) >= len(DICTIONARIES) or digits[6:8] != _version(dictionary_of(code)):
        message = tr(
            "{code} is from another version of Ghost or of its dictionary, so it would not be "
            "the same night here.",
            code=code,
        )
        raise GhostError(message)
    score = _SCORE.search(text, found.end())
    return code, int(score[1]) if score else None


def _version(dictionary: str) -> str:
    return f"{(zlib.crc32(builtin_list(dictionary).identity.encode()) + EDITION) % 100:02}"


def _check(digits: str) -> int:
    """As in an ISBN, any one wrong digit changes it, and so does any swap of two."""
    return sum(place * int(digit) for place, digit in enumerate(digits, 1)) % 11
