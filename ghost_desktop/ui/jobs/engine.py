"""The heavy objects that jobs share. Only the worker thread calls these methods.

The engine is imported inside them, because importing NumPy would delay the first paint.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, TypeVar

from ghost_desktop.errors import GhostError
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.alphabet import fold
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.progress import Progress
from ghost_desktop.storage.kept_lists import KeptLists

if TYPE_CHECKING:
    from ghost_desktop.engine.coach.analysis import Analysis
    from ghost_desktop.engine.opponent.knowledge import Opponents
    from ghost_desktop.game.referee import Referee
    from ghost_desktop.lexicon.dictionary import Dictionary

_T = TypeVar("_T")


class ListGone(GhostError):
    def __init__(self, name: str) -> None:
        super().__init__(f"The word list “{name}” has been changed or removed since then.")


class _Recent(Generic[_T]):
    """The values that were used last."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[Hashable, _T] = {}

    def get(self, key: Hashable, make: Callable[[], _T]) -> _T:
        value = self._values.pop(key) if key in self._values else make()
        self._values[key] = value
        if len(self._values) > self._size:
            del self._values[next(iter(self._values))]
        return value


class Engine:
    def __init__(self, kept: KeptLists) -> None:
        self.kept = kept
        self._plain: _Recent[Dictionary] = _Recent(2)
        self._amended: _Recent[Dictionary] = _Recent(2)
        self._referees: _Recent[Referee] = _Recent(2)
        self._opponents: _Recent[Opponents] = _Recent(1)
        self._analyses: _Recent[Analysis] = _Recent(2)

    def identify(self, words: Words, progress: Progress) -> Words:
        """`words` with the identity of the list that has its name now, unless it has one."""
        if words.identity:
            return words
        from ghost_desktop.lexicon.lists.library import open_list

        wordlist = open_list(words.name, progress).wordlist
        words = replace(words, identity=wordlist.identity)
        self.dictionary(words, progress, wordlist)
        return words

    def dictionary(
        self, words: Words, progress: Progress, wordlist: WordList | None = None
    ) -> Dictionary:
        """The dictionary with this identity, without the player's changes."""
        from ghost_desktop.lexicon.dictionary import Dictionary

        return self._plain.get(
            words.identity,
            lambda: Dictionary.load(words.name, wordlist or self._find(words, progress), progress),
        )

    def referee(self, words: Words, rules: Rules, progress: Progress) -> Referee:
        from ghost_desktop.game.referee import Referee

        words = self.identify(words, progress)

        def amended() -> Dictionary:
            plain = self.dictionary(words, progress)
            added = [fold(word, plain.letters) for word in words.added]
            return plain.amended(added, [fold(w, plain.letters) for w in words.blocked], progress)

        return self._referees.get(
            (words, rules), lambda: Referee(self._amended.get(words, amended), rules, progress)
        )

    def opponents(self, referee: Referee) -> Opponents:
        from ghost_desktop.engine.opponent.knowledge import Opponents

        return self._opponents.get(referee, lambda: Opponents(referee))

    def analysis(self, referee: Referee, players: int = 2) -> Analysis:
        from ghost_desktop.engine.coach.analysis import Analysis

        return self._analyses.get((referee, players), lambda: Analysis(referee, players))

    def meaning(self, word: str, identity: str) -> str:
        from ghost_desktop.lexicon.definitions.meanings import NO_DEFINITION, meaning

        return meaning(word, identity) or NO_DEFINITION

    def _find(self, words: Words, progress: Progress) -> WordList:
        from ghost_desktop.lexicon.lists.library import imported_lists, open_list

        if (wordlist := self.kept.find(words.identity)) is not None:
            return wordlist
        renamed = [entry.name for entry in imported_lists() if entry.identity == words.identity]
        for name in (*renamed, words.name, *BUILT_IN):
            try:
                wordlist = open_list(name, progress).wordlist
            except GhostError:
                continue
            if wordlist.identity == words.identity:
                return wordlist
        raise ListGone(words.name)
