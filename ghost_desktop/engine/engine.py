"""Loads dictionaries and solves games, keeping what is slow to make. Use it from one thread."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from random import Random
from typing import TypeVar

from ghost_desktop.engine import deals
from ghost_desktop.engine.cache import Cache
from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.errors import GhostError
from ghost_desktop.game.ladder import SHORT_ROOMS
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.definitions.meanings import Definition, look_up
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_list
from ghost_desktop.lexicon.lists.library import imported_lists, open_list
from ghost_desktop.lexicon.read_options import AS_IT_IS, ReadOptions
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress

_T = TypeVar("_T")
_SMALL_RESULTS = 12


def current(words: Words) -> Words:
    """Point at today's edition of a built-in list, so that improving one strands no round."""
    return _identified(words, builtin_list(words.name)) if words.name in BUILT_IN else words


def _identified(words: Words, wordlist: WordList) -> Words:
    return replace(words, identity=wordlist.identity, language=wordlist.alphabet.language)


class Engine:
    def __init__(
        self,
        find_kept: Callable[[str], WordList | None] = lambda identity: None,
        readings: Mapping[str, ReadOptions] = {},
    ) -> None:
        """`find_kept` gives a match's own copy of a list. `readings` says how to read a file."""
        self._find_kept, self._readings = find_kept, readings
        self._cache = Cache()

    def forget(self) -> None:
        """Let go of every dictionary and solver."""
        self._cache = Cache()

    def identify(self, words: Words, progress: Progress) -> Words:
        """Fill in the identity of the list that has this name now, unless `words` has one."""
        words = current(words)
        if words.identity:
            return words
        wordlist = self._open(words.name, progress)
        words = _identified(words, wordlist)
        self.dictionary(words, progress, wordlist)
        return words

    def dictionary(
        self, words: Words, progress: Progress, wordlist: WordList | None = None
    ) -> Dictionary:
        """Return the dictionary that `words` names, without the player's changes."""
        return self._cache.get(
            ("dictionary", current(words).identity),
            lambda: Dictionary.load(words.name, wordlist or self._find(words, progress), progress),
        )

    def referee(self, words: Words, rules: Rules, progress: Progress) -> Referee:
        """Raises GhostError if the list has been changed or removed."""
        words = self.identify(words, progress)

        def amended() -> Dictionary:
            plain = self.dictionary(words, progress)
            fold = plain.wordlist.alphabet.fold
            adult = plain.wordlist.adult if words.family else ()
            blocked = [*map(fold, words.blocked), *adult]
            added = [*map(fold, words.added)]
            if (targets := words.targets) is None:
                return plain.amended(added, blocked, progress)
            blocked = [word for word in blocked if word not in targets.words]
            return plain.amended([*added, *targets.words], blocked, progress, targets.on_the_way)

        def make() -> Referee:
            return Referee(self._cache.get(("amended", words), amended), rules, progress)

        if not self._cache.holds(key := ("referee", words, rules)):
            for kind in ("analysis", "dealer", "opponents"):  # or each would keep its own referee
                self._cache.trim(kind)
        return self._cache.get(key, make)

    def opponents(self, referee: Referee) -> Opponents:
        return self._cache.get(("opponents", id(referee)), lambda: Opponents(referee))

    def analysis(self, referee: Referee, players: int = 2) -> Analysis:
        key = ("analysis", id(referee), players)
        return self._cache.get(key, lambda: Analysis(referee, players))

    def analysis_of(self, round_: Round, progress: Progress) -> Analysis:
        referee = self.referee(round_.setup.words, round_.setup.rules, progress)
        return self.analysis(referee, len(round_.order))

    def remembered(self, referee: Referee, name: Hashable, make: Callable[[], _T]) -> _T:
        """Keep a small result that depends on the words and rules. It must not hold the referee."""
        key = ("small", referee.dictionary.wordlist.identity, referee.rules, name)
        return self._cache.get(key, make, _SMALL_RESULTS)

    def deck(self, referee: Referee, players: int, progress: Progress) -> tuple[str, ...]:
        key = ("deck", players)
        return self.remembered(referee, key, lambda: deals.deck(referee, players, progress))

    def dealer(self, referee: Referee, gentle: bool = False) -> Dealer:
        return self._cache.get(("dealer", id(referee), gentle), lambda: Dealer(referee, gentle))

    def deal(
        self,
        referee: Referee,
        round_: Round,
        seen: Mapping[str, int],
        rng: Random,
        progress: Progress,
    ) -> str:
        """Draw a round's opening. It is empty if the list has none."""
        setup = round_.setup
        if setup.terms.called or setup.rules.boards > 1:
            dealer = self.dealer(referee, setup.terms.ladder and setup.duel_level in SHORT_ROOMS)
            return dealer.draw(seen, rng, first=None if setup.terms.called else True)
        deck = self.deck(referee, len(round_.order), progress)
        return deals.draw(deck, seen, rng) if deck else ""

    def look_up(self, word: str, words: Words) -> Definition:
        targets = words.targets
        if targets and word in targets.words:
            return look_up(word, targets.identity, words.language)
        return look_up(word, current(words).identity, words.language)

    def _open(self, name: str, progress: Progress) -> WordList:
        return open_list(name, progress, options=self._readings.get(name, AS_IT_IS)).wordlist

    def _find(self, words: Words, progress: Progress) -> WordList:
        if words.name in BUILT_IN:
            return builtin_list(words.name)
        if (wordlist := self._find_kept(words.identity)) is not None:
            return wordlist
        renamed = [entry.name for entry in imported_lists() if entry.identity == words.identity]
        for name in (*renamed, words.name):
            try:
                wordlist = self._open(name, progress)
            except GhostError:
                continue
            if wordlist.identity == words.identity:
                return wordlist
        raise GhostError(
            tr("The word list “{name}” has been changed or removed since then.", name=words.name)
        )
