"""What a word means: an imported list's own definition first, then the built-in one."""

from ghost_desktop.lexicon.definitions import define
from ghost_desktop.lexicon.library import own_definition

NO_DEFINITION = "no definition"


def meaning(word: str, identity: str) -> str:
    """One line for a word of the list with this identity. It says so if there is none."""
    return own_definition(identity, word) or define(word) or NO_DEFINITION
