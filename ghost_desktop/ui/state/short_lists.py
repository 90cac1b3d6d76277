"""Which imported lists can be played as words to practise, and the words of such a match."""

from ghost_desktop.errors import GhostError
from ghost_desktop.game.setup import Words
from ghost_desktop.game.targets import Targets
from ghost_desktop.lexicon.alphabet import Alphabet
from ghost_desktop.lexicon.definitions.meanings import BANK_WORDS
from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, PLAIN


def suits_practice(language: str, word_count: int) -> bool:
    """Return whether a list is short, and has a built-in dictionary to referee it."""
    return language in PLAIN and word_count <= BANK_WORDS


def practice_words(name: str) -> Words | None:
    """Return the ordinary dictionary with this list as its targets, if the list suits that."""
    if name in BUILT_IN:
        return None
    try:
        entry = library.named(name)
        if not suits_practice(entry.language, entry.word_count):
            return None
        wordlist = library.open_list(name).wordlist
    except GhostError:  # playing on the list alone says what is wrong with it
        return None
    alphabet = Alphabet(LANGUAGES[entry.language].letters, entry.language)
    unfit = wordlist.adult | wordlist.slurs
    folded = dict.fromkeys(map(alphabet.fold, wordlist.words()))
    words = tuple(w for w in folded if w not in unfit and set(w) <= set(alphabet.letters))
    targets = Targets(entry.name, entry.identity, words)
    return Words(PLAIN[entry.language], targets=targets) if words else None
