"""The order in which words come to a simulated player's mind. It needs the `lists` extra."""

import wordfreq

from ghost_desktop.lexicon.wordlist import WordList


def by_frequency(wordlist: WordList) -> list[str]:
    """The list's words, commonest in wordfreq first. Those that it lacks keep the list's order."""
    listed = dict.fromkeys(wordlist.words())
    common = map(wordlist.alphabet.fold, wordfreq.iter_wordlist(wordlist.language or "en"))
    return list(dict.fromkeys(word for word in common if word in listed) | listed)
