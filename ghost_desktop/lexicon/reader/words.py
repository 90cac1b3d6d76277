"""Which entries are words, which letters get a button, and how the words are spelled with them."""

import re
import unicodedata
from collections import Counter
from itertools import chain, compress, islice
from operator import eq, lt, ne

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import MAX_LETTERS, Alphabet, fold_letter
from ghost_desktop.lexicon.language import LANGUAGES, LATIN
from ghost_desktop.lexicon.report import Entries, ExtraLetter, Report, SkipReason
from ghost_desktop.lexicon.wordlist import MAX_WORD_LENGTH
from ghost_desktop.messages import markn, tr, trn

MIN_WORD_LENGTH = 3
BUTTON_SHARE = 0.005

_APOSTROPHES = "'’‘`´ʼ"
_MARKS = {SkipReason.PHRASE: " ", SkipReason.APOSTROPHE: _APOSTROPHES, SkipReason.HYPHEN: "-‐‑–"}
_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“")
_NOTE = r"^[\[(][^][()]*[])] +| +[\[(][^][()]*[])]$|\[[^][]*\]$"
_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC"}
_RUSSIAN = LANGUAGES["ru"].letters
_AFTER_Z = "æøåäöüß"


def is_plain(text: str) -> bool:
    """Whether `text` is only a to z and newlines, so that no entry needs a closer look."""
    return text.isascii() and not text.encode().translate(None, b"abcdefghijklmnopqrstuvwxyz\n")


def letters_only(entries: Entries, report: Report) -> Entries:
    """The entries that are made of letters, once their quotes and bracketed notes are gone."""
    words = [word if word.isalpha() else _unwrapped(word) for word in entries.words]
    keep = [(word.isalpha() and "ʼ" not in word) or _is_word(word, report) for word in words]
    return entries._replace(words=words).only(keep)


def _unwrapped(entry: str) -> str:
    entry = entry[1:-1].strip() if len(entry) > 2 and entry[0] + entry[-1] in _QUOTES else entry
    return re.sub(_NOTE, "", entry) if len(entry) < 200 else entry


def _is_word(entry: str, report: Report) -> bool:
    """Whether all that is not a letter in `entry` is an accent. If not, it is skipped."""
    odd = {c for c in set(entry) if unicodedata.category(c)[0] not in "LM" or c in _APOSTROPHES}
    if entry and not odd:
        return True
    reasons = (reason for reason, marks in _MARKS.items() if odd.intersection(marks))
    report.skip(next(reasons, SkipReason.SYMBOL), entry)
    return False


def lower_case(entries: Entries, language: str, keep_names: bool, report: Report) -> Entries:
    """The entries in lower case, without names if the list is mostly lower case."""
    words = entries.words
    lowered = Alphabet(language=language).lower("\n".join(words)).split()
    keep = list(map(eq, words, lowered))
    spellings = lowered
    capital_nouns = language and LANGUAGES[language].capital_nouns
    if capital_nouns and 2 * sum(map(str.isupper, words)) < len(words):
        spellings = words if any(keep) else lowered
        keep = [word[1:] == low[1:] for word, low in zip(words, lowered, strict=True)]
    elif language == "tr" and "".join(words).replace("İ", "i").islower():
        keep_names = True  # It was put in lower case by a program that does not know İ.
    entries = entries._replace(words=lowered, spellings=spellings if language else ())
    if keep_names or all(keep):
        return entries
    if 2 * sum(keep) <= len(keep):
        if not (all(map(str.isupper, words)) or all(map(str.istitle, words))):
            report.note(tr("The list is not mostly lower case, so a capital marks no name."))
        return entries
    return report.keep(entries, keep, SkipReason.NAME, words)


def playable_length(entries: Entries, report: Report) -> Entries:
    if set(map(len, entries.words)) <= set(range(MIN_WORD_LENGTH, MAX_WORD_LENGTH + 1)):
        return entries
    long_enough = [len(word) >= MIN_WORD_LENGTH for word in entries.words]
    entries = report.keep(entries, long_enough, SkipReason.SHORT)
    return report.keep(entries, [len(w) <= MAX_WORD_LENGTH for w in entries.words], SkipReason.LONG)


def distinct(entries: Entries, report: Report) -> Entries:
    """Each word once, where it first came, with its highest count and first definition.

    Of two spellings, the commoner stays, or else the one that needed no folding.
    """
    words = entries.words
    # Most lists are sorted, and seeing that takes a third of the time that a set does.
    if all(map(lt, words, islice(words, 1, None))) or len(set(words)) == len(words):
        return entries
    counts, definitions, spellings = [*entries.counts], [*entries.definitions], [*entries.spellings]
    firsts: dict[str, int] = {}
    keep = [firsts.setdefault(word, at) == at for at, word in enumerate(words)]
    for at in (at for at, kept in enumerate(keep) if not kept):
        report.skip(SkipReason.REPEAT, spellings[at] if spellings else words[at])
        first = firsts[words[at]]
        if spellings and (counts[at] > counts[first] if counts else spellings[at] == words[at]):
            spellings[first] = spellings[at]
        if counts:
            counts[first] = max(counts[first], counts[at])
        if definitions:
            definitions[first] = definitions[first] or definitions[at]
    return Entries(words, counts, definitions, spellings).only(keep)


def choose_buttons(words: list[str], wanted: str | None) -> tuple[str, tuple[ExtraLetter, ...]]:
    """For a list with no language: its script's alphabet, and the `wanted` or common extras."""
    scripts: Counter[str] = Counter({"LATIN": 0})
    for initial, count in Counter(word[0] for word in words).items():
        scripts[_script(initial)] += count
    script = scripts.most_common(1)[0][0]
    holders = [word for word in words if not word.isascii()] if script == "LATIN" else words
    seen = Counter(chain.from_iterable(map(set, holders)))
    shares = {c: count / len(words) for c, count in seen.items() if _can_be_button(c)}
    # Final sigma is only sigma's shape at the end of a word.
    common = {c for c in shares if shares[c] >= BUTTON_SHARE and c != "ς"}
    common -= {c for c in common if _script(c) in _SCRIPTS - {script}}
    basic = _basic_alphabet(script, {c for c in shares if _script(c) == script}, common)
    extras = sorted(set(shares).difference(basic), key=lambda c: (-shares[c], c))
    picked = common if wanted is None else set(unicodedata.normalize("NFC", wanted.lower()))
    chosen, room = [c for c in extras if c in picked], MAX_LETTERS - len(basic)
    if room < 0 or (wanted is not None and len(chosen) > room):
        cause = markn("it needs {count:,} letters, and the game has room for {limit} buttons.")
        raise GhostError(trn(cause, cause, len(basic) + len(chosen), limit=MAX_LETTERS))
    chosen = chosen[:room]
    return _in_order(basic, chosen), tuple(ExtraLetter(c, shares[c], c in chosen) for c in extras)


def _script(letter: str) -> str:
    return unicodedata.name(fold_letter(letter)[:1] or letter, "").partition(" ")[0]


def _basic_alphabet(script: str, own: set[str], common: set[str]) -> str:
    if script in ("LATIN", "GREEK"):
        return LATIN if script == "LATIN" else LANGUAGES["el"].letters
    if script == "CYRILLIC" and len(common.difference(_RUSSIAN, "ё")) < 2:
        return _RUSSIAN
    return "".join(sorted(c for c in own if script == "HANGUL" or fold_letter(c) == c))


def _can_be_button(letter: str) -> bool:
    """A loose accent or a typographic form, such as the ligature ﬁ, is always folded."""
    return not unicodedata.combining(letter) and unicodedata.is_normalized("NFKC", letter)


def _in_order(basic: str, extras: list[str]) -> str:
    if basic == LATIN:
        return basic + "".join(sorted(extras, key=lambda c: (_AFTER_Z.find(c), fold_letter(c), c)))
    return "".join(sorted([*basic, *extras], key=lambda c: (fold_letter(c), c not in basic, c)))


def spell_with(alphabet: Alphabet, entries: Entries, report: Report) -> tuple[Entries, int]:
    """The entries that fold onto the alphabet, and how many of them had to be folded."""
    text, letters = "\n".join(entries.words), alphabet.letters
    for stranger in set(text).difference(letters, "\n"):
        if not (plain := alphabet.fold(stranger).lower()).strip(letters):
            text = text.replace(stranger, plain)
    words = text.split("\n") if entries.words else []
    keep = [not word.strip(letters) for word in words]
    folded = sum(compress(map(ne, words, entries.words), keep))
    return report.keep(
        entries._replace(words=words), keep, SkipReason.LETTER, entries.words
    ), folded
