"""The letters of a dictionary, and how typed text is folded onto them."""

import unicodedata
from dataclasses import dataclass

LATIN = "abcdefghijklmnopqrstuvwxyz"
MAX_LETTERS = 64

# Letters that Unicode does not split into a base and an accent.
_SPELLED_OUT = {
    "ß": "ss",
    "æ": "ae",
    "œ": "oe",
    "ø": "o",
    "đ": "d",
    "ð": "d",
    "þ": "th",
    "ł": "l",
    "ı": "i",
    "ħ": "h",
    "ς": "σ",
}


def fold_letter(letter: str) -> str:
    """A lower-case letter without its accent: é gives e, ß gives ss, ж stays ж."""
    parts = unicodedata.normalize("NFKD", letter)
    return "".join(_SPELLED_OUT.get(c, c) for c in parts if not unicodedata.combining(c))


def fold(text: str, letters: str = LATIN) -> str:
    """`text` as a dictionary with these `letters` spells it.

    Case and surrounding spaces go, and so does every accent that is not itself one of the
    letters. Characters that cannot be folded stay, for the caller to refuse.
    """
    lowered = unicodedata.normalize("NFC", text.strip().lower())
    return "".join(c if c in letters else fold_letter(c) for c in lowered)


def capital(text: str) -> str:
    """Capitals for display, one for each letter, so that ß does not become SS."""
    return "".join(c.upper() if len(c.upper()) == 1 else c for c in text)


@dataclass(frozen=True)
class Alphabet:
    """How one list's letters are typed and shown."""

    letters: str = LATIN
    """The letter buttons, in order."""
    language: str = ""

    def fold(self, text: str) -> str:
        return fold(text, self.letters)

    def capital(self, text: str) -> str:
        return capital(text)

    @property
    def right_to_left(self) -> bool:
        return unicodedata.bidirectional(self.letters[0]) in ("R", "AL")
