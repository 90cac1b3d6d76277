"""Deals for the call, and for several boards. docs/opponent.md says what makes one fair."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.deals import count_moves, reads_rudely
from ghost_desktop.engine.values import Values, after
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Position
from ghost_desktop.lexicon.dictionary import FAMILIAR_WORDS
from ghost_desktop.lexicon.index.graph import Index, Mask
from ghost_desktop.lexicon.vocabulary import Vocabulary

CHOICE_WORDS = 30_000
"""A letter counts towards a real choice if one of this many words fits it."""
GENTLE_WORDS, _GENTLE_FIT = 10_000, 3_000
"""A gentle deal has its true value in this many words, and fits one of that many."""
_LENGTHS = range(2, 5)
_CHOICES = {1: 1, 2: 3, 3: 4}
"""By the number of boards, the real choices that the winner must pass after the call."""
_MOST_FRAGMENTS = 3_000
"""Only this many are dealt: those that the commonest words fit."""
_MANY_LETTERS = 6
_TRIES = 300
"""It gives up after this many draws."""
_REPEATS = (20, 6)
"""It settles for a seen board after this many fair deals, on one board and on several."""
_RAREST_REPEAT = 100
"""A board should be no more than one in this many of those that a player meets."""
_LOOK_ALIKES = (300, 10)
"""How many are tried for one board, and for several."""
_POSITIONS_SEARCHED = 80
_REMEMBERED = 4096


class Dealer:
    def __init__(self, referee: Referee, gentle: bool = False) -> None:
        """A gentle dealer keeps to deals that very common words decide."""
        self.referee = referee
        self.values = Values(referee.vocabulary)
        dictionary, index = referee.dictionary, referee.vocabulary.index

        def knowing(words: int) -> Vocabulary:
            ranks = referee.playable[
                referee.playable < words * dictionary.familiar / FAMILIAR_WORDS
            ]
            return Vocabulary(dictionary, index, ranks[~dictionary.adult[ranks]])

        well_known = knowing(CHOICE_WORDS)
        bits, self._known = self.values.bits, Values(well_known)
        safe_moves, known = self.values.safe_moves, self._known.safe_moves

        @lru_cache(_REMEMBERED)
        def known_moves(fragment: str) -> dict[str, int]:
            return {m: value for m, value in safe_moves(fragment).items() if m in known(fragment)}

        self._known_moves = known_moves
        familiar = (Values(knowing(FAMILIAR_WORDS)).bits == bits) & (bits > 0)
        plain = self._known.bits > 0
        if gentle:
            common = (
                referee.vocabulary.familiar < _GENTLE_FIT * dictionary.familiar / FAMILIAR_WORDS
            )
            plain = common & (Values(knowing(GENTLE_WORDS)).bits == bits)
        plain &= Values(_ending_at_answers(well_known, referee)).bits == self._known.bits
        sure = _sure(index, bits, familiar)
        self._first_moves = sure & familiar & plain

        # What shows without counting: a fragment's length, and how many letters come to mind.
        lengths = [length for length in _LENGTHS if length < index.longest]
        looks = np.zeros(index.layer(max(lengths, default=0)).stop, np.intp)
        for length in lengths:
            letters = np.minimum(count_moves(index, length, self._known.bits > 0), _MANY_LETTERS)
            looks[index.layer(length)] = (letters > 0) * (10 * length + letters)
        alone = (bits > 1) & (referee.rules.boards == 1)  # then only its winning move must be sure
        adult = dictionary.adult.take(referee.vocabulary.familiar, mode="clip")
        dealt = (familiar & plain & (sure | alone) & ~adult)[: len(looks)]
        nodes = np.flatnonzero(dealt & (looks > 0))
        self._nodes = nodes[
            np.argsort(referee.vocabulary.familiar[nodes], kind="stable")[:_MOST_FRAGMENTS]
        ]
        self._bits, self._looks = bits[self._nodes], looks[self._nodes]
        self._branching = self._nodes[self._looks % 10 > 1]

    def draw(
        self,
        seen: Mapping[str, int],
        rng: random.Random,
        first: bool | None = None,
        choices: int | None = None,
    ) -> str:
        """Return a deal that has been seen as little as may be, or "" if the list has none.

        `first` says whether the player who starts must win it. By default a coin decides.
        With `choices`, the winner must pass that many after the call, or there is no deal.
        """
        first = rng.random() < 0.5 if first is None else first
        boards = self.referee.rules.boards
        most = _CHOICES[boards] if choices is None else choices
        met = Counter(board for deal in Counter(seen).elements() for board in deal.split())
        often = met.total() // _RAREST_REPEAT  # or a few rich boards would fill the deck
        for wanted in range(most, -1, -1) if choices is None else [most]:  # a small list has few
            found: dict[str, int] = {}
            for position in islice(self._deals(rng, first, wanted), _REPEATS[boards > 1]):
                deal = " ".join(position)
                found[deal] = seen.get(deal, 0) + any(met[board] > often for board in position)
                if not found[deal]:
                    break
            if found:
                return min(found, key=found.__getitem__)
        return ""

    def is_choice(self, position: Position) -> bool:
        """Return whether well-known words offer both a winning and a losing safe letter."""
        return len({wins for *_, wins in self.known_moves(position)}) == 2

    def asks(self, position: Position, choices: int) -> bool:
        """Return whether the defence can make the winner pass this many real choices.

        The search is cut short, so it may miss a deal that does, but passes none that does not.
        """
        return self._search(position, choices, {})

    def known_moves(self, position: Position) -> list[tuple[int, str, bool]]:
        """Return those of `Values.moves` that a well-known word fits."""
        total, value = self.values.total(position), self.values.value
        return [
            (board, move, made == total ^ value(fragment))
            for board, fragment in enumerate(position)
            for move, made in self._known_moves(fragment).items()
        ]

    def _search(
        self, position: Position, choices: int, searched: dict[tuple[Position, int], bool]
    ) -> bool:
        if choices <= 0 or len(searched) > _POSITIONS_SEARCHED:
            return choices <= 0
        if (position, choices) not in searched:
            moves = self.known_moves(position)
            if wins := [(board, move) for board, move, wins in moves if wins]:
                left = choices - (len(wins) < len(moves))
                asked = all(self._search(after(position, *win), left, searched) for win in wins)
            elif self.values.wins(position):  # only a rarer word wins
                asked = False
            else:
                moves.sort(key=lambda move: -len(self._known.safe_moves(move[1])))
                defences = (after(position, board, move) for board, move, _ in moves)
                asked = any(self._search(each, choices, searched) for each in defences)
            searched[position, choices] = asked
        return searched[position, choices]

    def _deals(self, rng: random.Random, first: bool, choices: int) -> Iterator[Position]:
        """Draw deals that the second player wins. For the first, swap a board for a look-alike."""
        spell, boards = self.referee.vocabulary.index.spell, self.referee.rules.boards
        pool = self._branching if len(self._branching) >= boards else self._nodes
        for _ in range(_TRIES if len(pool) else 0):
            others = tuple(spell(_pick(pool, rng)) for _ in range(boards - 1))
            balances = self._bits == 1 << self.values.total(others)
            if not balances.any():
                continue
            at, last = rng.randrange(boards), _pick(np.flatnonzero(balances), rng)
            position = (*others[:at], spell(int(self._nodes[last])), *others[at:])
            if not self._is_fair(position, choices):
                continue
            if not first:
                yield position
                continue
            alike = self._nodes[~balances & (self._looks == self._looks[last])].tolist()
            tried = rng.sample(alike, min(len(alike), _LOOK_ALIKES[boards > 1]))
            swapped = (after(position, at, spell(node)) for node in tried)
            yield from islice((each for each in swapped if self._is_fair(each, choices)), 1)

    def _is_fair(self, position: Position, choices: int) -> bool:
        referee, fits = self.referee, self.referee.rules.variant.fits
        apart = sum(fits(one, other) for one in position for other in position) == len(position)
        if not apart or any(reads_rudely(board, referee) for board in position):
            return False
        wins = [move for _, move, wins in self.values.moves(position) if wins]
        begins = any(self._first_moves[referee.vocabulary.index.find(move)] for move in wins)
        return (begins or not wins) and self.asks(position, choices)


def _pick(numbers: NDArray[np.intp], rng: random.Random) -> int:
    return int(numbers[int(rng.random() * len(numbers))])


def _ending_at_answers(vocabulary: Vocabulary, referee: Referee) -> Vocabulary:
    """Return it as a player has it who takes an answer-only word, such as CURIO, for an end."""
    words = filter(referee.rules.counts, referee.dictionary.wordlist.answer_only)
    found = map(vocabulary.index.find, words)
    mistaken = copy(vocabulary)
    mistaken.ends = vocabulary.ends.copy()
    mistaken.ends[[node for node in found if node is not None]] = True
    return mistaken


def _sure(index: Index, bits: NDArray[Any], familiar: Mask) -> Mask:
    """Find the safe nodes whose value a player can make good with `familiar` moves alone.

    From such a node they can reach a sure node of every lower value. And whatever the other player
    adds there, it is a sure node of a lower value, or they can bring it back to a sure node of
    this one. So a player who leaves sure boards that XOR to 0 never needs another word.
    """
    half = np.uint64(32)
    sure = np.zeros(len(index), np.bool_)
    # The low half has the values that a node can reach, and the high half those it cannot keep.
    masks = np.zeros(len(index), np.uint64)
    for _, layer in index.backward(masks, np.bitwise_or):
        bit = bits[layer].astype(np.uint32)
        reached, broken = masks[layer].astype(np.uint32), (masks[layer] >> half).astype(np.uint32)
        lower = bit - np.uint32(1)
        sure[layer] = here = (bit > 0) & (reached & lower == lower) & (broken & bit == 0)
        breaks = (bit > 0) * ((lower & ~reached) | ~here * ~(lower | bit))
        masks[layer] = breaks.astype(np.uint64) << half | bit * (here & familiar[layer])
    return sure
