"""The dictionary as one set of rules sees it."""

from collections.abc import Iterator

from ghost_desktop.errors import GhostError
from ghost_desktop.game.plain_referee import PlainReferee
from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.vocabulary import Vocabulary
from ghost_desktop.progress import Progress, no_progress


class Referee(PlainReferee):
    """Slow to make, since it may build an index. Every question after that is instant."""

    def __init__(
        self, dictionary: Dictionary, rules: Rules, progress: Progress = no_progress
    ) -> None:
        super().__init__(dictionary.wordlist, rules)
        self.dictionary = dictionary
        self.playable = dictionary.playable(rules.min_length)
        """The ranks of the words that exist under these rules, most familiar first."""
        if not len(self.playable):
            raise GhostError(
                f"The list “{dictionary.name}” has no word of {rules.min_length} or more letters."
            )
        index = rules.variant.index_of(dictionary, progress)
        self.vocabulary = Vocabulary(dictionary, index, self.playable)
        self.longest = dictionary.trie.longest

    def to_keep(self) -> PlainReferee:
        """For a page to hold on to. A built-in list is short enough to do without its index."""
        built_in = self.dictionary.name in BUILT_IN
        return PlainReferee(self.dictionary.wordlist, self.rules) if built_in else self

    def ends_round(self, fragment: str) -> bool:
        return self.vocabulary.is_word(fragment)

    def word_for(self, fragment: str) -> str | None:
        return self.vocabulary.word_for(fragment)

    def is_full(self, fragment: str) -> bool:
        return len(fragment) >= self.longest

    def read_answer(self, typed: str, fragment: str) -> str:
        """What was typed, or else a word that fits and differs from it only in its accents."""
        word = super().read_answer(typed, fragment)
        fits = self.rules.variant.fits
        if self.is_answer(word) and fits(word, fragment):
            return word
        twins = (twin for twin in self._spellings(word) if self.is_answer(twin))
        return next((twin for twin in twins if fits(twin, fragment)), word)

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


def _bare(text: str) -> str:
    """Without any accent, and with Hebrew's final forms as plain letters."""
    return Alphabet("", "he").fold(text)
