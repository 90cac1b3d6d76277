"""Compiles the tries that ship with the plain dictionaries, which a start waits for."""

from ghost_desktop import paths
from ghost_desktop.lexicon.index.build import build_trie
from ghost_desktop.lexicon.index.cache import file_name
from ghost_desktop.lexicon.index.file import read_index, write_index
from ghost_desktop.lexicon.lists.builtin import PLAIN, builtin_list


def compile_tries_if_stale() -> None:
    """Bring the plain dictionaries' tries in resources/compiled up to date."""
    folder = paths.resource("compiled")
    wanted = {
        folder / file_name(words, "trie"): words for words in map(builtin_list, PLAIN.values())
    }
    for path, wordlist in wanted.items():
        if read_index(path, wordlist) is None:
            write_index(path, build_trie(wordlist), wordlist)
    for path in set(folder.glob("*.trie")) - wanted.keys():
        path.unlink(missing_ok=True)
