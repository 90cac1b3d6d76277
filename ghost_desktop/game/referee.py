"""The dictionary as one set of rules sees it."""

from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.vocabulary import Vocabulary
from ghost_desktop.progress import Progress, no_progress


class Referee:
    """Slow to make, since it may build an index. Every question after that is instant."""

    def __init__(
        self, dictionary: Dictionary, rules: Rules, progress: Progress = no_progress
    ) -> None:
        self.dictionary = dictionary
        self.rules = rules
        self.playable = dictionary.playable(rules.min_length)
        """The ranks of the words that exist under these rules, most familiar first."""
        if not len(self.playable):
            raise GhostError(
                f"The list “{dictionary.name}” has no word of {rules.min_length} or more letters."
            )
        index = dictionary.index(rules.variant.both_ends, progress)
        self.vocabulary = Vocabulary(dictionary, index, self.playable)
        self.letters = dictionary.letters
        self.longest = dictionary.trie.longest

    def ends_round(self, fragment: str) -> bool:
        return self.vocabulary.is_word(fragment)

    def word_for(self, fragment: str) -> str | None:
        """The most familiar word that fits, or None if the fragment is dead."""
        return self.vocabulary.word_for(fragment)

    def is_answer(self, word: str) -> bool:
        """Whether the dictionary has this word. An answer-only word needs a word that it begins."""
        return self.ends_round(word) or (
            len(word) >= self.rules.min_length
            and word in self.dictionary.wordlist.answer_only
            and self.word_for(word) is not None
        )
