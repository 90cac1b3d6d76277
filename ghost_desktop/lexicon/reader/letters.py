"""Choosing a list's letter buttons, and spelling its words with them."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import chain

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import LATIN, MAX_LETTERS, fold_letter
from ghost_desktop.lexicon.reader.entries import Entries
from ghost_desktop.lexicon.reader.report import ExtraLetter, Findings, SkipReason

BUTTON_SHARE = 0.005

_GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
_RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
_AFTER_Z = "æøåäöüß"


@dataclass(frozen=True)
class Buttons:
    letters: str = LATIN
    extras: tuple[ExtraLetter, ...] = ()


def choose_buttons(words: list[str], wanted: str | None) -> Buttons:
    """The basic alphabet, plus the `wanted` letters or else those that are common enough."""
    script = _main_script(words)
    holders = [word for word in words if not word.isascii()] if script == "LATIN" else words
    seen = Counter(chain.from_iterable(map(set, holders)))
    basic = _basic_alphabet(script, set(seen))
    shares = {c: count / len(words) for c, count in seen.items() if c not in basic}
    extras = sorted(filter(_can_be_button, shares), key=lambda c: (-shares[c], c))
    if wanted is None:
        # Final sigma is only sigma's shape at the end of a word.
        chosen = [c for c in extras if shares[c] >= BUTTON_SHARE and c != "ς"]
    else:
        wanted = unicodedata.normalize("NFC", wanted.lower())
        chosen = [c for c in extras if c in wanted]
    room = MAX_LETTERS - len(basic)
    if room < 0 or (wanted is not None and len(chosen) > room):
        raise GhostError(
            f"it needs {len(basic) + len(chosen):,} letters, and the game has room for "
            f"{MAX_LETTERS} buttons."
        )
    chosen = chosen[:room]
    return Buttons(
        _in_order(basic, chosen), tuple(ExtraLetter(c, shares[c], c in chosen) for c in extras)
    )


def _script(letter: str) -> str:
    return unicodedata.name(fold_letter(letter)[:1] or letter, "").partition(" ")[0]


def _main_script(words: list[str]) -> str:
    scripts: Counter[str] = Counter({"LATIN": 0})
    for initial, count in Counter(word[0] for word in words).items():
        scripts[_script(initial)] += count
    return scripts.most_common(1)[0][0]


def _basic_alphabet(script: str, seen: set[str]) -> str:
    if script == "LATIN":
        return LATIN
    own = {c for c in seen if _script(c) == script and _can_be_button(c)}
    if script == "GREEK":
        return _GREEK
    if script == "CYRILLIC" and own <= {*_RUSSIAN, "ё"}:
        return _RUSSIAN
    return "".join(sorted(c for c in own if script == "HANGUL" or fold_letter(c) == c))


def _can_be_button(letter: str) -> bool:
    """A loose accent or a typographic form, such as the ligature ﬁ, is always folded."""
    return not unicodedata.combining(letter) and unicodedata.is_normalized("NFKC", letter)


def _in_order(basic: str, extras: list[str]) -> str:
    if basic == LATIN:
        return basic + "".join(sorted(extras, key=lambda c: (_AFTER_Z.find(c), fold_letter(c), c)))
    return "".join(sorted([*basic, *extras], key=lambda c: (fold_letter(c), c not in basic, c)))


def spell_with(letters: str, entries: Entries, findings: Findings) -> tuple[Entries, int]:
    """The entries that fold onto `letters`, and how many of them had to be folded."""
    strangers = set("".join(entries.words)).difference(letters)
    if not strangers:
        return entries, 0
    folds = {ord(c): fold_letter(c).lower() for c in strangers}
    words, keep, folded = [], [], 0
    for entry in entries.words:
        word = entry.translate(folds) if entry.strip(letters) else entry
        fits = word is entry or not word.strip(letters)
        if not fits:
            findings.skip(SkipReason.LETTER, entry)
        folded += fits and word is not entry
        words.append(word)
        keep.append(fits)
    return entries.respelled(words).only(keep), folded
