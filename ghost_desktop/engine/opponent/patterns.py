"""Which letters follow which in the words that a computer knows: its ear for the language."""

import random
import re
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
_SHORTEST_BLUFF, _LONGEST_BLUFF = 3, 6
"""A shorter fragment nearly always fits some word, and a longer one is plainly misspelt."""
_RARE_PAIR = 1 / 8000
"""A pair of letters is rare below this share of all pairs."""
_USUAL = 0.06
"""A letter is usual beside two others if it takes this share of the places there."""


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

    def looks_false(self, fragment: str) -> bool:
        """Return whether none of the commonest words fits it."""
        return (
            len(fragment) >= _SHORTEST_BLUFF
            and self._variant.anchored(fragment) not in self._commonest
        )

    def bluff(self, fragment: str, rng: random.Random, avoid: Container[str]) -> str | None:
        """Return a next fragment that looks like the start of a word, and not like a typo.

        Where known words go on from the fragment in only one way, a wrong letter is easily seen,
        so it must then borrow five letters from another word, and not just four.
        """
        if not _SHORTEST_BLUFF <= len(fragment) + 1 <= _LONGEST_BLUFF:
            return None
        borrowed = 4 if len(self._shares(fragment, len(fragment) + 1)) > 1 else 5
        return self._spliced(fragment, borrowed, rng, avoid)

    def _spliced(
        self, fragment: str, length: int, rng: random.Random, avoid: Container[str]
    ) -> str | None:
        """Add a usual letter, so that this many at the new end stand inside a known word."""
        usual, looks = self._shares(fragment, min(2, length - 1)), {}
        for move, share in self._shares(fragment, length - 1).items():
            run = move[-length:] if move.startswith(fragment) else move[:length]
            if usual.get(move, 0) >= _USUAL and re.search(f"{re.escape(run)}..", self._text):
                looks[move] = share * usual[move]
        return _draw(looks, rng, avoid)

    def plausible(self, fragment: str, rng: random.Random, avoid: Container[str]) -> str | None:
        """Return a next fragment for one that fits no known word, if a good one comes to mind."""
        return self._spliced(fragment, 4, rng, avoid)

    def guess(self, fragment: str, rng: random.Random, avoid: Container[str]) -> str | None:
        """Like `plausible`, but it settles for a known run of three letters, or of two."""
        guesses = (self._spliced(fragment, length, rng, avoid) for length in (4, 3, 2))
        return next(filter(None, guesses), None)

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
