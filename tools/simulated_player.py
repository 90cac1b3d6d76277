"""Simple models of people playing Ghost, against which the levels are tuned."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate, count
from operator import xor

from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, Move
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Position
from ghost_desktop.game.setup import Seat, Setup, Skill, Terms, Words

PLAYER, COMPUTER = range(2)
"""The seats in a duel."""
_RECALLED = 3
_EQUALLY_FAMILIAR = 500
_OPENING_LENGTH = 2
_COMMON_LETTERS = "etaoinsrl"


@dataclass(frozen=True)
class Profile:
    name: str
    words: int
    """It knows this many of the commonest words."""
    bluff_rate: float = 0.0
    """How often it adds a common letter when it recalls no word that ends on the opponent."""
    memorises: bool = False
    """Whether it has also learned rare openings such as `bd`, and plays one whenever it can."""


TYPICAL = Profile("Typical", 25_000)
BEGINNER = Profile("Beginner", 6_000)
BLUFFER = Profile("Bluffer", 25_000, bluff_rate=0.5)
MEMORISER = Profile("Memoriser", 25_000, memorises=True)
PROFILES = (
    TYPICAL,
    BEGINNER,
    Profile("Expert", 45_000),
    BLUFFER,
    MEMORISER,
)


class SimulatedPlayer:
    """Recalls three words that fit, favouring common ones, and heads for one that would end on
    the opponent. It challenges when it recalls none. It never reverses.

    To call, and on several boards, it counts exactly, but only with the words that it recalls.
    """

    def __init__(self, profile: Profile, referee: Referee, order: Sequence[str]) -> None:
        """`order` is the list's words as they come to mind: see `tools.recall.by_frequency`."""
        self._profile = profile
        self._variant = referee.rules.variant
        playable = [word for word in order if len(word) >= referee.rules.min_length]
        words = playable[: profile.words]
        self._pull = {word: 1 / (rank + _EQUALLY_FAMILIAR) for rank, word in enumerate(words)}
        self._fitting = {"": (words, list(accumulate(self._pull.values())))}
        # The words that begin with two letters which begin none of its own.
        candidates = playable if profile.memorises else []
        self._tricks = [word for word in candidates if not self._words_for(word[:2])[0]]

    def move(self, round_: Round, rng: random.Random) -> Move:
        fragment = round_.fragment
        tricks = [word for word in self._tricks if self._variant.fits(word, fragment)]
        if round_.awaits_call:
            return Call(
                first=reduce(xor, (_value(f, self._recall(f, rng)) for f in round_.position)) != 0
            )
        if round_.challenged:
            known = self._words_for(fragment)[0] or tricks
            return Answer(known[0]) if known else Concede()
        recalled = self._recall(fragment, rng)
        if len(fragment) < _OPENING_LENGTH or not recalled:
            recalled = rng.sample(tricks, len(tricks)) + recalled
        if self._counts(round_) and (recalled or not round_.can_challenge):
            return self._count_boards(round_.position, round_.board, recalled, rng)
        if not recalled:
            return Challenge() if round_.can_challenge else Concede()
        good = [word for word in recalled if (len(word) - len(fragment)) % 2 == 0]
        if not good and len(fragment) >= 2 and rng.random() < self._profile.bluff_rate:
            return Extend(fragment + rng.choice(_COMMON_LETTERS))
        return Extend(_step(fragment, good[0] if good else max(recalled, key=len)))

    def _counts(self, round_: Round) -> bool:
        return len(round_.position) > 1

    def _count_boards(
        self, position: Position, last: int, recalled: list[str], rng: random.Random
    ) -> Move:
        """Play as well as can be on the words that it recalls, or else head for the longest."""
        minds = [recalled if at == last else self._recall(f, rng) for at, f in enumerate(position)]
        values = list(map(_value, position, minds))
        moves = []
        for board, (fragment, words) in enumerate(zip(position, minds, strict=True)):
            for word in words:
                step = _step(fragment, word)
                safe = step not in words
                wins = safe and _value(step, words) == reduce(xor, values) ^ values[board]
                moves.append((wins, safe, len(word) - len(step), Extend(step, board=board)))
        return max(moves, key=lambda move: move[:3])[3] if moves else Concede()

    def _recall(self, fragment: str, rng: random.Random) -> list[str]:
        words, weights = self._words_for(fragment)
        recalled: list[str] = []
        while len(recalled) < min(_RECALLED, len(words)):
            word = rng.choices(words, cum_weights=weights)[0]
            if word not in recalled:
                recalled.append(word)
        return recalled

    def _words_for(self, fragment: str) -> tuple[list[str], list[float]]:
        """The known words that fit, commonest first, and the running total of their pull."""
        if fragment not in self._fitting:
            wider, text = self._words_for(fragment[:-1])[0], self._variant.anchored(fragment)
            words = [word for word in wider if text in f"\n{word}"]
            self._fitting[fragment] = words, list(accumulate(self._pull[word] for word in words))
        return self._fitting[fragment]


def duel_setup(referee: Referee, skill: Skill, dealt: bool) -> Setup:
    seats = (Seat(), Seat(skill=skill))
    return Setup(referee.rules, Words(referee.dictionary.name), seats, Terms(dealt, called=dealt))


def play_out(
    match: Match, player: SimulatedPlayer, opponents: Opponents, rng: random.Random
) -> Match:
    """The match at the end of its current round."""
    while match.round.outcome is None:
        mine = match.round.to_move == PLAYER
        move = player.move(match.round, rng) if mine else opponents.decide(match, rng)
        match = match.play(move, opponents.referee)
    return match


def rounds_against(
    player: SimulatedPlayer,
    skill: Skill,
    opponents: Opponents,
    rng: random.Random,
    deals: Sequence[str] = (),
) -> Iterator[Round]:
    """Finished, independent rounds without end. The player calls each of the deals in turn.

    With no deals the openings are free, and the first move alternates.
    """
    setup = duel_setup(opponents.referee, skill, bool(deals))
    for number in count():
        match = Match.start(setup, number % 2)
        if deals:
            match = match.dealt(deals[number % len(deals)])
        yield play_out(match, player, opponents, rng).round


def some_deals(referee: Referee, number: int, seed: int = 1, gentle: bool = False) -> list[str]:
    """The first deals that a player would be given. Like theirs, they repeat in the end."""
    dealer, rng, seen = Dealer(referee, gentle), random.Random(seed), Counter[str]()
    deals = []
    for _ in range(number):
        deals.append(dealer.draw(seen, rng))
        seen[deals[-1]] += 1
    return deals


def _value(fragment: str, words: list[str]) -> int:
    """The fragment's value, as in `engine.values`, if these were the only words."""
    steps = defaultdict[str, list[str]](list)
    for word in words:
        if fragment in word and word != fragment:
            steps[_step(fragment, word)].append(word)
    taken = {_value(step, behind) for step, behind in steps.items() if step not in behind}
    return next(value for value in count() if value not in taken)


def _step(fragment: str, word: str) -> str:
    """The fragment with one more of the word's letters, at the end where there is room."""
    start = word.index(fragment)
    end = start + len(fragment)
    return word[start : end + 1] if end < len(word) else word[start - 1 :]
