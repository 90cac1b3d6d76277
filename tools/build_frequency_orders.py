"""Write resources/languages from wordfreq: `python -m tools.build_frequency_orders`.

Each file is a language's commonest playable words, one a line, commonest first, packed with xz.
"""

import lzma
from itertools import islice

import wordfreq

from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.lexicon.reader.ranking import ORDERED, order_path
from ghost_desktop.lexicon.reader.words import MIN_WORD_LENGTH

WORDS = 56_000
FEWER_WORDS = {"cs": 25_000, "uk": 25_000}
"""These numbers keep the files within 2.2 MB, which is what the installers have room for."""
_PACKING = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 2**21, "pb": 0}]


def commonest(code: str) -> list[str]:
    alphabet = Alphabet(LANGUAGES[code].letters, code)
    playable = (
        word
        for word in wordfreq.iter_wordlist(code)
        if len(word) >= MIN_WORD_LENGTH and not alphabet.fold(word).strip(alphabet.letters)
    )
    return list(islice(playable, FEWER_WORDS.get(code, WORDS)))


def main() -> None:
    for code in ORDERED:
        path, words = order_path(code), commonest(code)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(lzma.compress("\n".join(words).encode(), filters=_PACKING))
        print(f"{code}: {len(words):,} words, {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
