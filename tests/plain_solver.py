"""A solver on sets and dicts that shares nothing with the engine, to check the engine against."""

from collections import defaultdict
from functools import cache


class PlainSolver:
    def __init__(self, words, variant="ghost", min_length=4, players=2):
        self.words = {word for word in words if len(word) >= min_length}
        self.variant = variant
        self.players = players
        if variant == "ghost":
            self.live = {word[:end] for word in self.words for end in range(len(word) + 1)}
        else:
            self.live = {
                word[start:end]
                for word in self.words
                for start in range(len(word))
                for end in range(start, len(word) + 1)
            }
        self._longer = defaultdict(set)
        for fragment in self.live - {""}:
            self._longer[fragment[:-1]].add(fragment)
            if variant != "ghost":
                self._longer[fragment[1:]].add(fragment)
        self.result = cache(self.result)

    def next_fragments(self, fragment):
        found = self._longer.get(fragment, set())
        if self.variant == "superduperghost":
            return found | self._longer.get(fragment[::-1], set())
        return found

    def moves(self, fragment):
        """Each live next fragment, to (wins, letters left)."""
        me = (len(fragment) + 1) % self.players
        results = {move: self.result(move, me) for move in self.next_fragments(fragment)}
        return {move: (safe, end - len(fragment)) for move, (safe, end) in results.items()}

    def result(self, fragment, me):
        """Whether `me` is safe once this fragment is made, and the length of the final word."""
        if fragment in self.words:
            return len(fragment) % self.players != me, len(fragment)
        choose = max if (len(fragment) + 1) % self.players == me else min
        results = [self.result(move, me) for move in self.next_fragments(fragment)]
        return choose(results, key=lambda r: (r[0], -r[1] if r[0] else r[1]))


class PlainBoards(PlainSolver):
    """Two players on any number of boards, by searching the whole position."""

    def __init__(self, words, variant="ghost", min_length=4):
        super().__init__(words, variant, min_length)
        self.wins = cache(self.wins)

    def safe_moves(self, position):
        return [
            (*position[:board], move, *position[board + 1 :])
            for board, fragment in enumerate(position)
            for move in sorted(self.next_fragments(fragment) - self.words)
        ]

    def wins(self, position):
        return not all(map(self.wins, self.safe_moves(position)))
