"""Putting a list's words in order, most familiar first, and telling their language."""

import lzma
import zlib
from itertools import islice
from operator import le
from pathlib import Path

import chardet

from ghost_desktop import paths
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.language import ENGLISH, LANGUAGES
from ghost_desktop.lexicon.report import spread
from ghost_desktop.lexicon.wordlist import MAX_WORD_LENGTH
from ghost_desktop.messages import tr

ORDERED = ("es", "fr", "de", "it", "pt", "nl", "sv", "pl", "ru", "tr", "cs", "uk")
"""The languages, besides English, whose frequency order ships with the game."""
COVERED_SHARE = 0.5
_COVERING_WORDS = 15_000
_SORTED_SHARE = 0.8
_TELLING_WORDS = 50


def order_path(language: str) -> Path:
    return paths.resource("languages", f"{language}.txt.xz")


def common_words(language: str) -> list[str]:
    """Commonest first, with their accents. A list with no language is ranked as English."""
    if language not in ("", ENGLISH, *ORDERED):
        return []
    try:
        if language not in ORDERED:
            english = (paths.resource("words", name) for name in ("everyday.txt", "complete.txt"))
            return "".join(path.read_text("utf-8") for path in english).split()
        return lzma.decompress(order_path(language).read_bytes()).decode().split()
    except (OSError, ValueError, lzma.LZMAError) as error:
        raise GhostError(tr("Ghost's own word ranks are unreadable. Reinstall Ghost.")) from error


def by_familiarity(words: list[str], letters: str, language: str) -> tuple[list[str], bool]:
    """`words` in their language's order, unknown ones last, and whether that order misses most."""
    order = common_words(language)
    if language in ORDERED:
        order = Alphabet(letters, language).fold(" ".join(order)).split()
    unknown = dict.fromkeys(words, True)
    known = [word for word in order if unknown.pop(word, False)]
    rest = list(unknown)
    missed = len(known) < COVERED_SHARE * len(words)
    if missed and not language and len(known) < _COVERING_WORDS:  # The list is not English.
        known, rest = [], list(words)
    if (missed or language) and (_is_sorted(rest) or _is_sorted([w[::-1] for w in rest])):
        # Left as it is, a weak computer would know only the words that start with a.
        rest.sort(key=lambda word: len(word) << 32 | zlib.crc32(word.encode()))
    return known + rest, missed and not (language and len(known) >= _COVERING_WORDS)


def _is_sorted(words: list[str]) -> bool:
    rising = sum(map(le, words, islice(words, 1, None)))
    return max(rising, len(words) - 1 - rising) >= _SORTED_SHARE * (len(words) - 1)


def likely_language(words: list[str]) -> str:
    """The one in which `words` are commonest, else the one that they look like, else none."""
    sample = [
        word for word in spread(words, 1000) if len(word) <= MAX_WORD_LENGTH and word.isalpha()
    ]
    text, known = " ".join(sample), {}
    for code in dict.fromkeys((ENGLISH, *LANGUAGES)):
        alphabet = Alphabet(LANGUAGES[code].letters, code)
        if sum(c not in f"{alphabet.letters} " for c in alphabet.fold(text)) < 0.04 * len(text):
            left = dict.fromkeys(alphabet.lower(text).casefold().split(), True)
            known[code] = [at for at, w in enumerate(common_words(code), 1) if left.pop(w, False)]
    best = max(known, key=lambda code: sum(rank**-0.25 for rank in known[code]), default="")
    covered = len(known.get(best, ())) > COVERED_SHARE * len(set(sample))
    if len(sample) >= _TELLING_WORDS and not covered:
        code = str(chardet.detect(text.lower().encode())["language"])
        return code if code in known else ""
    return best if covered or ENGLISH not in known else ""
