"""Which letters follow which in the words that a computer knows: its ear for the language."""

import random
from collections import Counter
from collections.abc import Container, Iterable

from ghost_desktop.game.rules import Variant

_EDGE = "\n"
_LONGEST_CONTEXT = 4
_PLAUSIBLE_CONTEXT = 2


class Patterns:
    def __init__(self, words: Iterable[str], variant: Variant) -> None:
        self._text = _EDGE + _EDGE.join(words) + _EDGE
        self._variant = variant

    def is_gibberish(self, fragment: str) -> bool:
        """Whether it has a pair of letters that no word has, or two such runs of three."""
        text = self._anchored(fragment)
        strange = [run for run in _runs(text, 3) if run not in self._text]
        if len(strange) > 1 or any(run.startswith(_EDGE) for run in strange):
            return True
        return any(pair not in self._text for pair in _runs(text, 2))

    def plausible(self, fragment: str, rng: random.Random, avoid: Container[str]) -> str | None:
        """A next fragment that reads like part of a word, from the longest pattern that has one."""
        return self._draw(fragment, rng, avoid, _PLAUSIBLE_CONTEXT)

    def guess(self, fragment: str, rng: random.Random, avoid: Container[str]) -> str | None:
        """Like `plausible`, but it settles for what follows the last letter alone."""
        return self._draw(fragment, rng, avoid, 1)

    def _draw(
        self, fragment: str, rng: random.Random, avoid: Container[str], shortest: int
    ) -> str | None:
        for length in range(_LONGEST_CONTEXT, shortest - 1, -1):
            seen = self._continuations(fragment, length)
            if moves := [move for move in sorted(seen) if move not in avoid]:
                return rng.choices(moves, [seen[move] for move in moves])[0]
        return None

    def _continuations(self, fragment: str, length: int) -> dict[str, int]:
        """Next fragments, with how often the new letter is seen beside its neighbours."""
        pieces = self._text.split(self._anchored(fragment)[-length:])
        after = Counter(piece[:1] for piece in pieces[1:])
        seen = {fragment + letter: n for letter, n in after.items() if letter.strip()}
        if self._variant.both_ends:
            before = Counter(piece[-1:] for piece in self._text.split(fragment[:length])[:-1])
            seen |= {letter + fragment: n for letter, n in before.items() if letter.strip()}
        return seen

    def _anchored(self, fragment: str) -> str:
        return fragment if self._variant.both_ends else _EDGE + fragment


def _runs(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(len(text) - length + 1)]
