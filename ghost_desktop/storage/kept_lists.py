"""Copies of the word lists that unfinished matches need, whatever becomes of the originals."""

import contextlib
from collections.abc import Collection
from pathlib import Path

from ghost_desktop.errors import GhostError
from ghost_desktop.files import write_whole
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.storage.database import cannot_write


class KeptLists:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "match-lists"

    def find(self, identity: str) -> WordList | None:
        with contextlib.suppress(OSError, GhostError):
            wordlist = WordList.from_bytes(self._path(identity).read_bytes())
            if wordlist.identity == identity:
                return wordlist
        return None

    def keep(self, wordlist: WordList, others: Collection[str]) -> None:
        """Hold this list and those with the `others` identities, and drop the rest.

        Raises GhostError if it cannot be written.
        """
        try:
            path, whole = self._path(wordlist.identity), wordlist.to_bytes()
            if not path.exists() or path.read_bytes() != whole:
                write_whole(path, [whole])
        except OSError as error:
            raise GhostError(cannot_write(self._folder, error)) from error
        self.keep_only({wordlist.identity, *others})

    def keep_only(self, identities: Collection[str]) -> None:
        with contextlib.suppress(OSError):
            for path in self._folder.glob("*.words"):
                if path.stem not in identities:
                    path.unlink()

    def _path(self, identity: str) -> Path:
        return self._folder / f"{identity}.words"
