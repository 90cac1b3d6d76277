"""The heavy objects that jobs share. Only the worker thread calls these methods."""

import ctypes
import sys
from collections.abc import Callable, Hashable, Mapping
from random import Random
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from ghost_desktop.engine import deals
from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.hints import hint
from ghost_desktop.engine.coach.results import Mark, Step
from ghost_desktop.engine.coach.review import review
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.engine.spellings import near_spellings
from ghost_desktop.errors import GhostError
from ghost_desktop.game.ladder import SHORT_ROOMS
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.definitions.meanings import Definition, look_up, word_bank
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import BUILT_IN
from ghost_desktop.lexicon.lists.library import imported_lists, open_list
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.progress import Progress
from ghost_desktop.storage.kept_lists import KeptLists
from ghost_desktop.ui.jobs.lists import amendments, built_in, current, identified

_T = TypeVar("_T")
_SMALL_RESULTS = 12
_M_MMAP_THRESHOLD, _LARGE_BLOCK = -3, 256 * 1024


class ListGone(GhostError):
    def __init__(self, name: str) -> None:
        super().__init__(f"The word list “{name}” has been changed or removed since then.")


class _Latest(Generic[_T]):
    """Holds the value that was used last, and finds any other that is still in use elsewhere."""

    def __init__(self) -> None:
        self._held: _T | None = None
        self._alive: WeakValueDictionary[Hashable, _T] = WeakValueDictionary()

    def get(self, key: Hashable, make: Callable[[], _T]) -> _T:
        value = self._alive.get(key)
        self.release()  # before making another, so that the two never add up
        self._held = self._alive[key] = make() if value is None else value
        return self._held

    def release(self) -> None:
        self._held = None


class Engine:
    def __init__(self, kept: KeptLists, readings: Mapping[str, ReadOptions]) -> None:
        """`readings` says how to read a file that the command line named."""
        self._readings = readings
        self.kept = kept
        self._plain: _Latest[Dictionary] = _Latest()
        self._amended: _Latest[Dictionary] = _Latest()
        self._referees: _Latest[Referee] = _Latest()
        self._opponents: _Latest[Opponents] = _Latest()
        self._analyses: _Latest[Analysis] = _Latest()
        self._small: dict[Hashable, Any] = {}
        _give_back_large_blocks()

    def identify(self, words: Words, progress: Progress) -> Words:
        """`words` with the identity of the list that has its name now, unless it is fixed."""
        words = current(words)
        if words.identity:
            return words
        wordlist = self._open(words.name, progress)
        words = identified(words, wordlist)
        self.dictionary(words, progress, wordlist)
        return words

    def dictionary(
        self, words: Words, progress: Progress, wordlist: WordList | None = None
    ) -> Dictionary:
        """The dictionary that `words` names, without the player's changes."""
        return self._plain.get(
            current(words).identity,
            lambda: Dictionary.load(words.name, wordlist or self._find(words, progress), progress),
        )

    def referee(self, words: Words, rules: Rules, progress: Progress) -> Referee:
        """Raises ListGone."""
        words = self.identify(words, progress)

        def amended() -> Dictionary:
            plain = self.dictionary(words, progress)
            return plain.amended(*amendments(words, plain.wordlist), progress)

        def make() -> Referee:
            self._analyses.release()
            return Referee(self._amended.get(words, amended), rules, progress)

        return self._referees.get((words, rules), make)

    def opponents(self, referee: Referee) -> Opponents:
        return self._opponents.get(id(referee), lambda: Opponents(referee))

    def analysis(self, referee: Referee, players: int = 2) -> Analysis:
        return self._analyses.get((id(referee), players), lambda: Analysis(referee, players))

    def analysis_of(self, round_: Round, progress: Progress) -> Analysis:
        referee = self.referee(round_.setup.words, round_.setup.rules, progress)
        return self.analysis(referee, len(round_.order))

    def remembered(self, referee: Referee, name: Hashable, make: Callable[[], _T]) -> _T:
        """For a small result that depends on the words and rules. It must not hold the referee."""
        key = (referee.dictionary.wordlist.identity, referee.rules, name)
        found: _T = self._small.pop(key) if key in self._small else make()
        self._small[key] = found
        if len(self._small) > _SMALL_RESULTS:
            del self._small[next(iter(self._small))]
        return found

    def deal(
        self, referee: Referee, round_: Round, seen: dict[str, int], rng: Random, progress: Progress
    ) -> str:
        """Empty if the list has no deal."""
        players, setup = len(round_.order), round_.setup
        deck = self.remembered(
            referee, ("deck", players), lambda: deals.deck(referee, players, progress)
        )
        if deck and setup.terms.ladder and setup.duel_level in SHORT_ROOMS:
            return deals.draw(deals.gentlest(deck, seen, referee), seen, rng)
        return deals.draw(deck, seen, rng) if deck else ""

    def hint(self, round_: Round, progress: Progress) -> tuple[str, ...]:
        return hint(self.analysis_of(round_, progress), round_).steps

    def blunders(self, round_: Round, progress: Progress) -> list[Step]:
        steps = review(self.analysis_of(round_, progress), round_)
        return [step for step in steps if step.mark is Mark.BLUNDER]

    def word_bank(self, referee: Referee, words: Words) -> dict[str, str]:
        return word_bank(referee.dictionary.wordlist, words.identity, referee.rules.min_length)

    def near_spellings(self, word: str, fragment: str, referee: Referee) -> list[str]:
        return near_spellings(word, fragment, referee)

    def look_up(self, word: str, words: Words) -> Definition:
        return look_up(word, current(words).identity, words.language)

    def _open(self, name: str, progress: Progress) -> WordList:
        return open_list(name, progress, options=self._readings.get(name, AS_IT_IS)).wordlist

    def _find(self, words: Words, progress: Progress) -> WordList:
        if words.name in BUILT_IN:
            return built_in(words.name)
        if (wordlist := self.kept.find(words.identity)) is not None:
            return wordlist
        renamed = [entry.name for entry in imported_lists() if entry.identity == words.identity]
        for name in (*renamed, words.name):
            try:
                wordlist = self._open(name, progress)
            except GhostError:
                continue
            if wordlist.identity == words.identity:
                return wordlist
        raise ListGone(words.name)


def _give_back_large_blocks() -> None:
    """Left alone, glibc learns to keep freed arrays, and a long sitting holds twice the memory."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
