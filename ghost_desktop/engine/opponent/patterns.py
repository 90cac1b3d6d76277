"""Which letters follow which in the words that a computer knows: its ear for the language."""

import random
from collections import Counter
from collections.abc import Container, Iterable

from ghost_desktop.game.variant import Variant

COMMON_WORDS = 20_000
"""The patterns come from this many words at most. More would hardly change them."""
_EDGE = "\n"
_COMMONEST_LETTERS = 60_000
_FEW = 3
_SAMPLE = 400
"""How many places to count for a common run of letters, from the most familiar words on."""
_SHORT_FRAGMENT = 3
_RARE_PAIR = 1 / 8000
"""A pair of letters is rare below this share of all pairs."""
_USUAL = 0.04
"""A letter is usual beside two others if it takes this share of the places there."""
_UNSEEN = 0.02
"""The share allowed for a letter that has never been seen beside three or four others."""


class Patterns:
    def __init__(self, words: Iterable[str], variant: Variant) -> None:
        self._text = _EDGE + _EDGE.join(words) + _EDGE
        self._commonest = self._text[:_COMMONEST_LETTERS]
        self._variant = variant

    def is_narrow(self, fragment: str) -> bool:
        """Whether hardly any of the commonest words fit it."""
        return len(self._commonest.split(self._variant.anchored(fragment), _FEW)) <= _FEW

    def is_gibberish(self, fragment: str) -> bool:
        """Whether its runs of letters are too unlike those of the known words to be believed."""
        text = self._variant.anchored(fragment)
        strange = [run for run in _runs(text, 3) if run not in self._text]
        if len(strange) > 1 or any(run[0] == _EDGE or len(set(run)) == 1 for run in strange):
            return True
        suspects = strange if len(fragment) > _SHORT_FRAGMENT else [fragment]
        rare = _RARE_PAIR * len(self._text)
        return any(self._text.count(pair) < rare for run in suspects for pair in _runs(run, 2))

    def bluff(self, fragment: str, rng: random.Random, avoid: Container[str]) -> str | None:
        """A next fragment whose new letter is usual there, and makes a known run of four."""
        return _draw(self._convincing(fragment, self._shares(fragment, 2)), rng, avoid)

    def plausible(self, fragment: str, rng: random.Random, avoid: Container[str]) -> str | None:
        """Like `bluff`, but it settles for a known run of three."""
        two = self._shares(fragment, 2)
        return _draw(self._convincing(fragment, two), rng, avoid) or _draw(two, rng, avoid)

    def guess(self, fragment: str, rng: random.Random, avoid: Container[str]) -> str | None:
        """Like `plausible`, but it settles for a known pair."""
        return self.plausible(fragment, rng, avoid) or _draw(self._shares(fragment, 1), rng, avoid)

    def _convincing(self, fragment: str, two: dict[str, float]) -> dict[str, float]:
        three, four = self._shares(fragment, 3), self._shares(fragment, 4)
        return {
            move: two[move] * share * four.get(move, _UNSEEN)
            for move, share in three.items()
            if two.get(move, 0) >= _USUAL
        }

    def _shares(self, fragment: str, length: int) -> dict[str, float]:
        """Next fragments, with how often the new letter stands beside the `length` nearest."""
        shares: dict[str, float] = {}
        for way in self._variant.ways():
            if way.reverse:
                continue
            if way.front:
                beside = [piece[-1:] for piece in self._text.split(fragment[:length], _SAMPLE)[:-1]]
            else:
                run = self._variant.anchored(fragment)[-length:]
                beside = [piece[:1] for piece in self._text.split(run, _SAMPLE)[1:]]
            shares |= {way.apply(fragment, c): share for c, share in _letter_shares(beside)}
        return shares


def _runs(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(len(text) - length + 1)]


def _letter_shares(neighbours: list[str]) -> list[tuple[str, float]]:
    """The edges of words count towards the whole, but are not letters."""
    return [(c, count / len(neighbours)) for c, count in Counter(neighbours).items() if c.strip()]


def _draw(weights: dict[str, float], rng: random.Random, avoid: Container[str]) -> str | None:
    moves = [move for move in weights if move not in avoid]
    return rng.choices(moves, [weights[move] for move in moves])[0] if moves else None
