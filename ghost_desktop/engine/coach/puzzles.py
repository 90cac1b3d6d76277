"""The puzzles of one dictionary, and how the next one is chosen. Nothing here records a result."""

import hashlib
import zlib
from collections.abc import Collection, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from random import Random

from ghost_desktop.engine.coach.analysis import Analysis, route_to
from ghost_desktop.engine.coach.grading import puzzle_positions
from ghost_desktop.engine.coach.recall import Recall, difficulty
from ghost_desktop.engine.deals import reads_rudely
from ghost_desktop.errors import GhostError
from ghost_desktop.game.variant import Way
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress, no_progress

_QUESTION = "?"
_NEAR = 60
"""A puzzle within this many points of the wanted difficulty will do."""
_TRIES = 32
_QUESTION_SHARE = 0.25


@dataclass(frozen=True)
class Puzzle:
    name: str
    """Its key in the pool: the real fragment, followed by “?” for a question."""
    fragment: str
    difficulty: int
    letters: int = 0
    """If it asks for every winning letter, how many there are."""

    @property
    def question(self) -> bool:
        """Whether it asks “Bluff or real?”, and not for a winning move."""
        return self.name.endswith(_QUESTION)


class PoolCache:
    """A pool's positions and finished puzzles. It holds no dictionary, so it is cheap to keep."""

    def __init__(self, analysis: Analysis, progress: Progress = no_progress) -> None:
        self.positions = puzzle_positions(analysis, progress)
        self.made: dict[str, Puzzle | None] = {}
        self.chosen: set[str] = set()
        """The names of the puzzles that `Pool.near` has given out."""


class Pool:
    """All the puzzles of one dictionary and rules. Each is made and rated when it is wanted."""

    def __init__(self, analysis: Analysis, cache: PoolCache | None = None) -> None:
        cache = cache or PoolCache(analysis)
        self.analysis = analysis
        self.positions, self._made, self._chosen = cache.positions, cache.made, cache.chosen
        self._indecent = "\n".join(["", *analysis.adult])
        self._slurs = "\n".join(["", *analysis.referee.dictionary.wordlist.slurs])
        self._directions = [way for way in analysis.variant.ways() if not way.front]
        self._index = analysis.referee.vocabulary.index
        self._recall = Recall(analysis)

    def names(self, nodes: Iterable[int]) -> Iterator[str]:
        """The names of these positions' puzzles, without those that could lead to an adult word."""
        for node in nodes:
            if self._is_decent(fragment := self._index.spell(node)):
                yield fragment + _QUESTION * (node in self.positions.surprising)

    @cached_property
    def decks(self) -> list[list[str]]:
        """The names for each kind of position, shuffled alike for everybody who has this list."""
        seed = self.analysis.referee.dictionary.wordlist.identity

        def place(name: str) -> bytes:
            return hashlib.sha256(f"{seed} {name}".encode()).digest()

        return [sorted(self.names(nodes), key=place) for nodes in self.positions]

    @cached_property
    def letters_to_find(self) -> dict[str, int]:
        """For each win, its number of winning letters, or 0 unless several win, all familiar."""
        quick, deep, _ = self.decks
        letters = {}
        for name in quick + deep:
            wins = [option for option in self.analysis.options(name) if option.wins]
            fair = len(wins) > 1 and not any(option.obscure for option in wins)
            letters[name] = len(wins) if fair else 0
        return letters

    def puzzle(self, name: str) -> Puzzle | None:
        """Return the puzzle of this name, and keep it. None if this pool has no such puzzle."""
        if name not in self._made:
            self._made[name] = self.make(name)
        return self._made[name]

    def near(self, wanted: int, seen: Collection[str], rng: Random) -> Puzzle:
        """A puzzle of about this difficulty.

        One that has been seen, or given out before, comes back only when no other is left.
        """
        for shunned in ({*seen, *self._chosen}, seen, ()):
            if puzzle := self._nearest(wanted, shunned, rng):
                self._chosen.add(puzzle.name)
                return puzzle
        name = self.analysis.referee.dictionary.name
        raise GhostError(tr("The list “{name}” has no puzzle under these rules.", name=name))

    def _nearest(self, wanted: int, seen: Container[str], rng: Random) -> Puzzle | None:
        made = [p for p in self._made.values() if p is not None and p.name not in seen]
        rng.shuffle(made)
        gaps = {}
        for puzzle in chain(made, islice(self._drawn(seen, rng), _TRIES)):
            gaps[puzzle] = abs(puzzle.difficulty - wanted)
            if gaps[puzzle] <= _NEAR:
                return puzzle
        return min(gaps, key=gaps.__getitem__, default=None)

    def _drawn(self, seen: Container[str], rng: Random) -> Iterator[Puzzle]:
        """Every unseen puzzle, in a random order that favours deep ones over their share."""
        weights = ((1 - _QUESTION_SHARE) / 2, (1 - _QUESTION_SHARE) / 2, _QUESTION_SHARE)
        decks = {
            self.names(rng.sample(sorted(nodes), len(nodes))): weight
            for nodes, weight in zip(self.positions, weights, strict=True)
        }
        while decks:
            (deck,) = rng.choices(list(decks), list(decks.values()))
            if (name := next(deck, None)) is None:
                del decks[deck]
            elif name not in seen and (puzzle := self.puzzle(name)):
                yield puzzle

    def make(self, name: str) -> Puzzle | None:
        """Like `puzzle`, but not kept. `near` favours what is kept, and would spoil a daily."""
        fragment = name.removesuffix(_QUESTION)
        node = self._index.find(fragment)
        quick, deep, surprising = self.positions
        kinds = (quick, deep) if name == fragment else (surprising,)
        if not self._is_decent(fragment) or not any(node in nodes for nodes in kinds):
            return None
        if name == fragment:
            return Puzzle(name, fragment, difficulty(self._recall.winning_chance(fragment)))
        # A bluff is rated as the real fragment that it stands in for, or its rating would tell.
        bluff = self._bluff_like(fragment)
        shown = bluff if zlib.crc32(fragment.encode()) & 1 else fragment
        rating = difficulty(self._recall.naming_chance(fragment))
        return Puzzle(name, shown, rating) if bluff and shown else None

    def _bluff_like(self, real: str) -> str | None:
        """This fragment with another last-played letter: dead, but as like a word as can be."""
        referee, variant = self.analysis.referee, self.analysis.variant
        route = route_to(referee, real)
        assert route is not None
        last = referee.rules.move_to((route[-2],), real)
        assert last is not None
        way = last.way
        made = (way.apply(route[-2], letter) for letter in referee.letters)
        looks = {
            bluff: self._likeness(bluff, way)
            for bluff in made
            if referee.word_for(bluff) is None and self._is_decent(bluff)
        }
        # A bluff must not fit a word that the dictionary leaves out, for being rare or a slur.
        left_out = (self._slurs, referee.dictionary.rarer_words)
        for bluff in sorted(looks, key=looks.__getitem__, reverse=True):
            if any(looks[bluff]) and not any(variant.anchored(bluff) in text for text in left_out):
                return bluff
        return None

    def _is_decent(self, fragment: str) -> bool:
        """Whether it reads well itself, and no move can lead from it to an adult word."""
        anchored = self.analysis.variant.anchored
        leads = any(anchored(way.apply(fragment, "")) in self._indecent for way in self._directions)
        return not leads and not reads_rudely(fragment, self.analysis.referee)

    def _likeness(self, bluff: str, way: Way) -> tuple[int, ...]:
        """How often familiar words go on from its newest four letters, and from three."""
        frequency = self.analysis.frequency
        four, three = (bluff[:size] if way.front else bluff[-size:] for size in (4, 3))
        if not frequency(three):
            return 0, 0
        return tuple(frequency(piece) - frequency(f"{piece}\n") for piece in (four, three))
