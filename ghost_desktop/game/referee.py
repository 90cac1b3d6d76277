"""The dictionary as one set of rules sees it."""

from ghost_desktop.errors import GhostError
from ghost_desktop.game.plain_referee import PlainReferee
from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.dictionary import Dictionary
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

    def ends_round(self, fragment: str) -> bool:
        return self.vocabulary.is_word(fragment)

    def word_for(self, fragment: str) -> str | None:
        return self.vocabulary.word_for(fragment)

    def is_full(self, fragment: str) -> bool:
        return len(fragment) >= self.longest
