"""The letters of a dictionary, and how typed text is folded onto them."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from ghost_desktop.lexicon.language import LANGUAGES, Language
from ghost_desktop.lexicon.language import LATIN as LATIN
from ghost_desktop.messages import tr
from ghost_desktop.text import has_right_to_left

MAX_LETTERS = 64
_NO_LANGUAGE = Language("")

_SPELLED_OUT = "ßss æae œoe øo đd ðd þth łl ıi ħh ςσ"
"""Each letter that Unicode does not split into a base and an accent, and then its plain form."""


@cache
def fold_letter(letter: str) -> str:
    """A lower-case letter without its accent: é gives e, ß gives ss, ж stays ж."""
    parts = unicodedata.normalize("NFKD", letter)
    return "".join(c for c in parts if not unicodedata.combining(c)).translate(_table(_SPELLED_OUT))


@dataclass(frozen=True)
class Alphabet:
    """How one list's letters are typed and shown."""

    letters: str = LATIN
    """The letter buttons, in order."""
    language: str = ""
    """A key of LANGUAGES, or empty."""

    def lower(self, text: str) -> str:
        if pairs := self._rules.capitals:
            text = unicodedata.normalize("NFC", text).translate(_table(pairs, backwards=True))
        return text.lower()

    def fold(self, text: str) -> str:
        """`text` as the list spells it.

        Case and surrounding spaces go, and so does every accent that is not itself one of the
        letters. Characters that cannot be folded stay, for the caller to refuse.
        """
        same = _table(self._rules.same)
        lowered = unicodedata.normalize("NFC", self.lower(text.strip())).translate(same)
        return "".join(c if c in self.letters else fold_letter(c) for c in lowered).translate(same)

    def capital(self, text: str) -> str:
        """Capitals for display, one for each letter, so that ß does not become SS."""
        own = text.translate(_table(self._rules.capitals))
        return "".join(c.upper() if len(c.upper()) == 1 else c for c in own)

    def why_not_a_letter(self, typed: str) -> str:
        """What to tell a player whose key is not one letter here. Empty if it is one."""
        folded = self.fold(typed)
        if not folded or not set(folded) <= set(self.letters):
            return tr("“{typed}” is not a letter of this dictionary.", typed=typed)
        if len(folded) == 2:
            a, b = map(self.capital, folded)
            return tr("“{typed}” is two letters here: {a}, then {b}.", typed=typed, a=a, b=b)
        if len(folded) > 2:
            letters = ", ".join(self.capital(folded))
            return tr("“{typed}” is several letters here: {letters}.", typed=typed, letters=letters)
        return ""

    @property
    def right_to_left(self) -> bool:
        return has_right_to_left(self.letters[0] + self._rules.letters[0])

    @property
    def key_rows(self) -> tuple[str, ...]:
        """Each letter once, in three rows, from left to right as on a typewriter."""
        layouts = [self._rules.keys, *(language.keys for language in LANGUAGES.values())]
        keys = next((keys for keys in layouts if self.letters[0] in keys), "")
        rows = ["".join(c for c in row if c in self.letters) for row in keys.split()]
        spare = "".join(c for c in self.letters if c not in keys)
        if not rows:
            width = -(-len(spare) // 3)
            return tuple(spare[at : at + width] for at in range(0, len(spare), width))
        for letter in spare:
            rows[rows.index(min(rows, key=len))] += letter
        return tuple(rows)

    @property
    def _rules(self) -> Language:
        return LANGUAGES.get(self.language, _NO_LANGUAGE)


@cache
def _table(pairs: str, backwards: bool = False) -> dict[int, str]:
    """A table for str.translate, from entries that are a letter and then what replaces it."""
    return {ord(pair[0]): pair[1:] for pair in (pairs[::-1] if backwards else pairs).split()}
