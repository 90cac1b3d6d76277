"""Builds the Spanish lists in resources/words from Debian's hunspell-es and wordfreq.

Run it from the top of the checkout: python -m tools.build_spanish
"""

import argparse
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import wordfreq

from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.dictionary import FAMILIAR_WORDS
from ghost_desktop.lexicon.language import LANGUAGES, SPANISH
from ghost_desktop.lexicon.lists.builtin import EVERYDAY_ES
from ghost_desktop.lexicon.lists.screening import beginnings, rare_beginnings
from tools.wordlists.cutting import print_unread
from tools.wordlists.hunspell import Form, read_forms
from tools.wordlists.labels import labelled
from tools.wordlists.output import write_lists

HUNSPELL_FILE = Path("/usr/share/hunspell/es_ES.dic")

# Frequencies are shares of all the words in a text.
LEAST_WITH_A_PRONOUN = 1e-7
"""A verb with a pronoun attached, such as dámelo, is kept only if it is as common as this."""
OF_A_CHILDS_WORD = 4e-5
OF_ITS_PLURAL = 1e-5
ENGLISH_IN_SPANISH = 0.01
"""About this share of the text that wordfreq counts as Spanish is English."""

ALPHABET = Alphabet(LANGUAGES[SPANISH].letters, SPANISH)
fold = ALPHABET.fold


def build(dic: Path) -> dict[str, list[str]]:
    """The words of each file, by its name. Only the dictionary itself keeps its accents."""
    counted = wordfreq.get_frequency_dict(SPANISH)
    forms = [form for form in read_forms(dic) if form.word.islower() and form.word.isalpha()]
    for stem in sorted(labelled("es/added") | labelled("es/childhood")):
        forms += (Form(word, stem, "") for word in (stem, *_plurals(stem, counted)))
    slurs, adult = (_with_forms(labelled(f"es/{name}"), forms) for name in ("slurs", "adult"))
    kept = {form.word for form in forms if _worth_keeping(form, counted)} - labelled("es/junk")
    spellings = _by_frequency(kept, _frequencies(counted))
    ranked = [word for word in spellings if _playable(word) and word not in slurs]
    answer_only = _answer_only(ranked)
    return {
        EVERYDAY_ES: [spellings[word] for word in ranked if word not in answer_only],
        f"{EVERYDAY_ES}-answer-only": [spellings[word] for word in sorted(answer_only)],
        "adult-es": sorted(adult - slurs),
        "slurs-es": sorted(slurs),
        "rude-es": sorted(labelled("es/rude")),
    }


def _plurals(word: str, counted: Mapping[str, float]) -> list[str]:
    """The regular plural of a noun, if wordfreq has met it."""
    if word[-1] in "aeiouáéó" or word in ("app", "email", "fan", "podcast", "récord", "tuit"):
        guesses = [word + "s"]
    else:
        last_syllable = fold(word[-2:]).replace("z", "c")
        guesses = [word[:-2] + last_syllable + "es"]
    return [guess for guess in guesses if guess in counted]


def _with_forms(words: set[str], forms: Iterable[Form]) -> set[str]:
    """These words and all that the source makes of them, as play spells them."""
    plurals = {word + ("s" if word[-1] in "aeiou" else "es") for word in words}
    made = {form.word for form in forms if form.stem in words}
    return set(map(fold, words | plurals | made)) - set(map(fold, labelled("es/innocent")))


def _worth_keeping(form: Form, counted: Mapping[str, float]) -> bool:
    """Every stem is kept, and of its hundreds of forms those that people have been seen to use."""
    has_a_pronoun = not form.flag.isascii()
    if has_a_pronoun:
        return counted.get(form.word, 0) >= LEAST_WITH_A_PRONOUN
    return form.word == form.stem or form.word in counted


def _frequencies(counted: Mapping[str, float]) -> dict[str, float]:
    """wordfreq's counts, less what names and English add, and with a child's words raised."""
    english = wordfreq.get_frequency_dict("en")
    frequencies = {
        word: max(0.0, share - ENGLISH_IN_SPANISH * english.get(word, 0))
        for word, share in counted.items()
    }
    frequencies |= dict.fromkeys(labelled("es/rare"), 0.0)
    for word in labelled("es/childhood"):
        frequencies[word] = frequencies.get(word, 0) + OF_A_CHILDS_WORD
        for plural in _plurals(word, counted):
            frequencies[plural] += OF_ITS_PLURAL
    return frequencies


def _by_frequency(words: Iterable[str], frequencies: Mapping[str, float]) -> dict[str, str]:
    """Each word as play spells it, commonest first, and the commonest way to write it."""
    written = defaultdict(list)
    for word in sorted(words):
        written[fold(word)].append(word)

    def frequency(word: str) -> float:
        return frequencies.get(word, 0)

    def place(word: str) -> tuple[float, int, str]:
        # Ties go to a hash, which favours no part of the alphabet.
        return -sum(map(frequency, written[word])), zlib.crc32(word.encode()), word

    return {word: max(written[word], key=frequency) for word in sorted(written, key=place)}


def _playable(word: str) -> bool:
    return len(word) >= 3 and not word.strip(ALPHABET.letters)


def _answer_only(ranked: Sequence[str]) -> set[str]:
    """The labelled words, rare words that begin a common one, and obscure that begin a familiar."""
    obscure = beginnings(ranked[:FAMILIAR_WORDS]).intersection(ranked[FAMILIAR_WORDS:])
    return obscure | rare_beginnings(ranked, labelled("es/answer_only")).intersection(ranked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hunspell", type=Path, default=HUNSPELL_FILE)
    dic = parser.parse_args().hunspell
    if not dic.is_file():
        parser.error(f"{dic} is missing. Install Debian's hunspell-es package.")
    built = build(dic)
    write_lists(built)
    print_unread([fold(word) for word in built[EVERYDAY_ES]], labelled("es/round_ending"))


if __name__ == "__main__":
    main()
