"""What a word means: an imported list's own definition first, then the built-in one."""

from ghost_desktop.lexicon.definitions.english import define
from ghost_desktop.lexicon.lists.library import own_definition

NO_DEFINITION = "no definition"


def meaning(word: str, identity: str) -> str | None:
    """One line for a word, spelled as in the list with this identity."""
    return own_definition(identity, word) or define(word)
