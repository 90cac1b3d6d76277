"""The dictionary as one set of rules sees it."""

import re
from collections.abc import Iterator

from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.vocabulary import Vocabulary
from ghost_desktop.messages import mark, tr
from ghost_desktop.progress import Progress, no_progress


class Referee:
    """Slow to make, since it may build an index. Every question after that is instant."""

    def __init__(
        self, dictionary: Dictionary, rules: Rules, progress: Progress = no_progress
    ) -> None:
        self.rules = rules
        self.alphabet = dictionary.wordlist.alphabet
        self.letters = open_letters(rules, self.alphabet)
        """The letters that may be played."""
        self.dictionary = dictionary
        self.playable = dictionary.playable(rules.min_length, rules.without)
        """The ranks of the words that exist under these rules, most familiar first."""
        if not len(self.playable):
            raise no_words(dictionary.name, rules, self.alphabet)
        index = rules.variant.index_of(dictionary, progress)
        self.vocabulary = Vocabulary(dictionary, index, self.playable)
        self.longest = dictionary.trie.longest

    def ends_round(self, fragment: str) -> bool:
        return self.vocabulary.is_word(fragment)

    def word_for(self, fragment: str) -> str | None:
        """Return the most familiar word that fits, or None if the fragment is dead."""
        return self.vocabulary.word_for(fragment)

    def example(self, fragment: str) -> str | None:
        """Return the most familiar word that fits and is not an adult word, if there is one."""
        first, wordlist = self.word_for(fragment), self.dictionary.wordlist
        if first not in wordlist.adult:
            return first
        text = "\n" + wordlist.text
        for found in re.finditer(re.escape(self.rules.variant.anchored(fragment)), text):
            start = text.rfind("\n", 0, found.start() + 1) + 1
            word = text[start : text.find("\n", start)]
            if self.ends_round(word) and word not in wordlist.adult:
                return word
        return None

    def is_full(self, fragment: str) -> bool:
        """Return whether no word is longer than this fragment."""
        return len(fragment) >= self.longest

    def why_boarded(self, text: str) -> str:
        """Name the first boarded-up letter in the text. Empty if it has none."""
        letter = next((letter for letter in text if letter in self.rules.without), "")
        return letter and tr(
            "{letter} is boarded up, and so is every word that has it.",
            letter=self.alphabet.capital(letter),
        )

    def is_answer(self, word: str) -> bool:
        """Return whether this word meets a challenge."""
        return self.ends_round(word) or self.is_answer_only(word)

    def is_answer_only(self, word: str) -> bool:
        """Return whether it meets a challenge but ends no round. A longer word must contain it."""
        listed = self.rules.counts(word) and word in self.dictionary.wordlist.answer_only
        return listed and not self.ends_round(word) and self.word_for(word) is not None

    def read_answer(self, typed: str, fragment: str) -> str:
        """What was typed, or else a word that fits and differs from it only in its accents."""
        word = self.alphabet.fold(typed)
        fits = self.rules.variant.fits
        if self.is_answer(word) and fits(word, fragment):
            return word
        twins = (twin for twin in self._spellings(word) if self.is_answer(twin))
        return next((twin for twin in twins if fits(twin, fragment)), word)

    def meant_answer(self, typed: str, fragment: str) -> str:
        """Return the word meant by typing all of it, only the rest, or both one after the other."""
        typed, fits = typed.strip(), self.rules.variant.fits
        whole, rest, repeated = (
            self.read_answer(text, fragment)
            for text in (typed, fragment + typed, self.alphabet.fold(typed).removeprefix(fragment))
        )
        for word in (whole, rest, repeated):
            if fits(word, fragment) and self.is_answer(word):
                return word
        return whole if fits(whole, fragment) or self.is_answer(whole) else rest

    def _spellings(self, word: str) -> Iterator[str]:
        """The beginnings of words that read as `word` does once both have lost their accents."""
        bare = {letter: _bare(letter) for letter in self.letters}
        paths = [("", _bare(word))]
        while paths:
            start, rest = paths.pop()
            if not rest:
                yield start
            paths += [
                (start + letter, rest.removeprefix(plain))
                for letter, plain in reversed(bare.items())
                if plain
                and rest.startswith(plain)
                and self.dictionary.trie.find(start + letter) is not None
            ]


def open_letters(rules: Rules, alphabet: Alphabet) -> str:
    """Return the letters that are not boarded up. Raises GhostError if a strange one is."""
    for letter in rules.without:
        if letter not in alphabet.letters:
            message = tr(
                "“{letter}” cannot be boarded up: it is not a letter of this dictionary.",
                letter=letter,
            )
            raise GhostError(message)
    return "".join(letter for letter in alphabet.letters if letter not in rules.without)


def no_words(name: str, rules: Rules, alphabet: Alphabet) -> GhostError:
    """Return the error for a list in which no word counts."""
    if rules.without:
        message = mark("The list “{name}” has no word of {length} or more letters without {out}.")
    else:
        message = mark("The list “{name}” has no word of {length} or more letters.")
    out = ", ".join(alphabet.capital(rules.without))
    return GhostError(tr(message, name=name, length=rules.min_length, out=out))


def _bare(text: str) -> str:
    """Without any accent, and with Hebrew's final forms as plain letters."""
    return Alphabet("", "he").fold(text)
