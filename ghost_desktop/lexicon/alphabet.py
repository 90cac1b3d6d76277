"""The letters of a dictionary, and how typed text is folded onto them."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from ghost_desktop.lexicon.language import LANGUAGES, Language
from ghost_desktop.lexicon.language import LATIN as LATIN

MAX_LETTERS = 64
_NO_LANGUAGE = Language("")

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


@cache
def fold_letter(letter: str) -> str:
    """A lower-case letter without its accent: é gives e, ß gives ss, ж stays ж."""
    parts = unicodedata.normalize("NFKD", letter)
    return "".join(_SPELLED_OUT.get(c, c) for c in parts if not unicodedata.combining(c))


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
            return f"“{typed}” is not a letter of this dictionary."
        if len(folded) == 1:
            return ""
        count = "two" if len(folded) == 2 else len(folded)
        return f"“{typed}” is {count} letters here: {', then '.join(self.capital(folded))}."

    @property
    def right_to_left(self) -> bool:
        by_script = unicodedata.bidirectional(self.letters[0]) in ("R", "AL")
        return self._rules.right_to_left or by_script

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
    return {ord(pair[backwards]): pair[not backwards] for pair in pairs.split()}
