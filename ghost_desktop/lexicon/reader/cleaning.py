"""Which entries are words: letters only, no names, a playable length, each once."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from operator import lt

from ghost_desktop.lexicon.reader.entries import Entries
from ghost_desktop.lexicon.reader.report import Findings, SkipReason
from ghost_desktop.lexicon.wordlist import MAX_WORD_LENGTH

MIN_WORD_LENGTH = 3
MAX_DEFINITION_LENGTH = 500

_APOSTROPHES = "'’‘`´ʼ"
_HYPHENS = "-‐‑–"
_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“")


def letters_only(entries: Entries, findings: Findings) -> Entries:
    """The entries that are made of letters, once any quotes around them are gone."""
    words = [word if word.isalpha() else _unquoted(word) for word in entries.words]
    return entries.respelled(words).only(
        (word.isalpha() and "ʼ" not in word) or _has_only_marks(word, findings) for word in words
    )


def _unquoted(entry: str) -> str:
    return entry[1:-1].strip() if len(entry) > 2 and entry[0] + entry[-1] in _QUOTES else entry


def _has_only_marks(entry: str, findings: Findings) -> bool:
    """Whether all that is not a letter in `entry` is an accent. If not, it is skipped."""
    odd = {c for c in set(entry) if unicodedata.category(c)[0] not in "LM" or c in _APOSTROPHES}
    if entry and not odd:
        return True
    if " " in odd:
        findings.skip(SkipReason.PHRASE, entry)
    elif odd.intersection(_APOSTROPHES):
        findings.skip(SkipReason.APOSTROPHE, entry)
    elif odd.intersection(_HYPHENS):
        findings.skip(SkipReason.HYPHEN, entry)
    else:
        findings.skip(SkipReason.SYMBOL, entry)
    return False


def lower_case(entries: Entries, keep_capitalised: bool, findings: Findings) -> Entries:
    """The entries in lower case, without names if the list is mostly lower case."""
    lowered = [word.lower() for word in entries.words]
    plain = [word == low for word, low in zip(entries.words, lowered, strict=True)]
    lower = sum(plain)
    if keep_capitalised or lower == len(plain):
        return entries.respelled(lowered)
    if 2 * lower <= len(plain):
        if lower or not _one_style(entries.words):
            findings.notes.append(
                "The list is not mostly lower case, so a capital was not taken to mark a name."
            )
        return entries.respelled(lowered)
    for word, is_lower in zip(entries.words, plain, strict=True):
        if not is_lower:
            findings.skip(SkipReason.NAME, word)
    return entries.only(plain)


def _one_style(words: list[str]) -> bool:
    return all(map(str.isupper, words)) or all(map(str.istitle, words))


def playable_length(entries: Entries, findings: Findings) -> Entries:
    lengths = list(map(len, entries.words))
    if max(lengths, default=0) > MAX_WORD_LENGTH:
        lengths = [min(length, MAX_WORD_LENGTH + 1) for length in lengths]
    unplayable: list[int] = []
    for length in set(lengths).difference(range(MIN_WORD_LENGTH, MAX_WORD_LENGTH + 1)):
        unplayable += _places(length, lengths)
    if not unplayable:
        return entries
    keep = [True] * len(lengths)
    for at in sorted(unplayable):
        keep[at] = False
        reason = SkipReason.SHORT if lengths[at] < MIN_WORD_LENGTH else SkipReason.LONG
        findings.skip(reason, entries.words[at])
    return entries.only(keep)


def _places(length: int, lengths: list[int]) -> Iterator[int]:
    """Where `length` occurs, found without a Python step for each word."""
    at = -1
    with suppress(ValueError):
        while True:
            yield (at := lengths.index(length, at + 1))


def distinct(entries: Entries, findings: Findings) -> Entries:
    """Each word once, where it first came, with its highest count and first definition."""
    words = entries.words
    # Most lists are sorted, and seeing that takes a third of the time that a set does.
    if all(map(lt, words, islice(words, 1, None))) or len(set(words)) == len(words):
        return entries
    counts, definitions = list(entries.counts), list(entries.definitions)
    firsts: dict[str, int] = {}
    keep = []
    for at, word in enumerate(words):
        first = firsts.setdefault(word, at)
        keep.append(first == at)
        if first != at:
            findings.skip(SkipReason.REPEAT, word)
            if counts:
                counts[first] = max(counts[first], counts[at])
            if definitions:
                definitions[first] = definitions[first] or definitions[at]
    return Entries(words, counts, definitions).only(keep)


def tidy_definitions(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each word's definition as one printable line. Words with none are left out."""
    return {word: line for word, text in pairs if (line := _one_line(text))}


def _one_line(text: str) -> str:
    if len(text) > MAX_DEFINITION_LENGTH:
        text = text[: MAX_DEFINITION_LENGTH - 1] + "…"
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(text.split())
