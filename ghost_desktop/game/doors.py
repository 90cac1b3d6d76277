"""The doors of a night: the house rules behind each, and what they multiply the score by."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant

_RULE_COUNTS = (2, 2, 2, 3, 3, 3, 4, 4, 5, 5)
"""For each room, how many house rules its two doors share out."""
FIRST_TOP_ROOM = 8
"""From here on there is no easy way: one door has several boards, and the other both ends."""
_FIRST_STRICT_ROOM = 4
"""From here on, a rule may come in its harder form: six letters, two boarded up, three boards."""
_SECONDS, _SECONDS_A_BOARD = 6, 4


class HouseRule(StrEnum):
    """Each value names the rule's picture."""

    LONG_WORDS = "long-words"
    BOARDED_UP = "boarded-up"
    BOTH_ENDS = "both-ends"
    BOARDS = "boards"
    CLOCK = "clock"
    NO_BLUFFS = "no-bluffs"


_TENTHS = {
    HouseRule.LONG_WORDS: (2, 3),
    HouseRule.BOARDED_UP: (1, 2),
    HouseRule.BOTH_ENDS: (10,),
    HouseRule.BOARDS: (10, 13),
    HouseRule.CLOCK: (4,),
    HouseRule.NO_BLUFFS: (3,),
}
"""What each form of a rule adds to the multiplier. docs/night-method.md says how they were set."""


@dataclass(frozen=True)
class Door:
    """One way into a room."""

    rules: Rules
    clock: int = 0
    """The seconds for a move, or 0."""
    tenths: int = 10
    """The multiplier, times ten."""
    deals: tuple[str, ...] = ()
    """The room's deal, and then the spares for dealing again."""

    @property
    def house_rules(self) -> list[HouseRule]:
        holds = {
            HouseRule.BOARDS: self.rules.boards > 1,
            HouseRule.BOTH_ENDS: self.rules.variant.both_ends,
            HouseRule.LONG_WORDS: self.rules.min_length > Rules().min_length,
            HouseRule.BOARDED_UP: bool(self.rules.without),
            HouseRule.CLOCK: self.clock > 0,
            HouseRule.NO_BLUFFS: not self.rules.bluffs,
        }
        return [rule for rule in holds if holds[rule]]


def draw_pair(room: int, letters: str, stale: list[HouseRule], rng: Random) -> list[Door]:
    """Return two doors with no deals yet and no rule in common, the lower multiplier first.

    They may board up some of `letters`. The `stale` rules come last in line.
    """
    line = sorted(rng.sample(list(HouseRule), len(HouseRule)), key=stale.__contains__)
    if room >= FIRST_TOP_ROOM:
        line.sort(key=lambda rule: rule not in (HouseRule.BOARDS, HouseRule.BOTH_ENDS))
    dealt = line[: _RULE_COUNTS[room - 1]]
    doors = (_door(hand, room, letters, rng) for hand in (dealt[::2], dealt[1::2]))
    return sorted(doors, key=lambda door: door.tenths)


def _door(house_rules: list[HouseRule], room: int, letters: str, rng: Random) -> Door:
    forms = dict.fromkeys(HouseRule, 0)
    for rule in house_rules:
        forms[rule] = rng.randint(1, len(_TENTHS[rule]) if room >= _FIRST_STRICT_ROOM else 1)
    rules = Rules(
        Variant.SUPERGHOST if forms[HouseRule.BOTH_ENDS] else Variant.GHOST,
        min_length=Rules().min_length + forms[HouseRule.LONG_WORDS],
        bluffs=not forms[HouseRule.NO_BLUFFS],
        boards=1 + forms[HouseRule.BOARDS],
        without="".join(rng.sample(letters, forms[HouseRule.BOARDED_UP])),
    )
    clock = forms[HouseRule.CLOCK] * (_SECONDS + _SECONDS_A_BOARD * rules.boards)
    return Door(rules, clock, 10 + sum(_TENTHS[rule][forms[rule] - 1] for rule in house_rules))
