"""A night: one round in each room of the house, with three candles. docs/night.md has the rules."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from random import Random

from ghost_desktop.game.doors import Door
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.round import Reason, Round
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Terms, Words

PLAYER, GHOST = range(2)
"""The seats in a night's rounds."""
ROOMS, CANDLES = len(LEVELS), 3
CHARM_ROOMS = (2, 5, 8)
"""A charm is chosen on the way to each of these."""
CANDLE_POINTS = 100
"""For each candle that is still lit at dawn."""


class Charm(StrEnum):
    """The values are saved, and name the pictures."""

    CHALK = "chalk"
    HOURGLASS = "hourglass"
    CARDS = "cards"
    MATCH = "match"
    CAT = "cat"
    COIN = "coin"


class Feat(StrEnum):
    """What earns points. The values are saved."""

    WIN = "win"
    CALL = "call"
    CHOICES = "choices"
    HIDDEN = "hidden"
    LENGTH = "length"
    RARITY = "rarity"
    CAUGHT = "caught"
    ANSWERED = "answered"


class Stage(Enum):
    CHARMS = auto()
    DOORS = auto()
    ROOM = auto()
    OVER = auto()


@dataclass(frozen=True)
class Points:
    feat: Feat
    amount: int
    count: int = 1
    """The number behind the amount: the room, the choices, the letters, or the word's rank."""


@dataclass(frozen=True)
class Room:
    """A room that has been entered."""

    door: Door
    round: Round
    points: tuple[Points, ...] | None = None
    """None until the finished round has been judged."""
    charms: tuple[Charm, ...] = ()
    """Those that were used here, or on the stairs above."""
    chalked: tuple[Extend, ...] = ()
    """The losing moves that the chalk has marked in this position."""
    cat_says_first: bool | None = None
    """The winning call for this deal, if the cat has told it."""
    left: bool = False
    rank: int = 0
    """The place of `word` among the commonest, once the round has been judged."""

    @property
    def won(self) -> bool:
        return self.round.outcome is not None and self.round.outcome.loser == GHOST

    @property
    def lost(self) -> bool:
        return self.round.outcome is not None and not self.won

    @property
    def word(self) -> str:
        """The word that the ghost had to finish, if it did."""
        outcome = self.round.outcome
        finished = self.won and outcome is not None and outcome.reason is Reason.WORD
        return (outcome.word or "") if finished and outcome else ""

    @property
    def tenths(self) -> int:
        """The multiplier, times ten."""
        return self.door.tenths * (2 if Charm.COIN in self.charms else 1)

    @property
    def score(self) -> int:
        return sum(points.amount for points in self.points or ()) * self.tenths // 10


@dataclass(frozen=True)
class Night:
    """The choices and rounds of a night so far. Candles, score and stage follow from them."""

    code: str
    doors: tuple[tuple[Door, Door], ...] = ()
    """The pair for each room, as far as they have been drawn. They depend on the code alone."""
    rooms: tuple[Room, ...] = ()
    charms: tuple[Charm, ...] = ()
    """Those that were chosen, used or not."""
    practice: bool = False
    """Whether the player has begun this code before, or has had other help than charms."""
    to_beat: int | None = None
    given_up: bool = False

    def chance(self, *purpose: object) -> Random:
        """Return random numbers that depend on the code and the purpose, and on nothing else."""
        return Random(" ".join(map(str, (self.code, *purpose))))

    @property
    def room(self) -> Room:
        return self.rooms[-1]

    @property
    def candles(self) -> int:
        return CANDLES + sum(room.charms.count(Charm.MATCH) - room.lost for room in self.rooms)

    @property
    def score(self) -> int:
        return sum(room.score for room in self.rooms) + self.dawn_bonus

    @property
    def dawn_bonus(self) -> int:
        return self.candles * CANDLE_POINTS if self.dawn else 0

    @property
    def best_room(self) -> Room | None:
        """The room that was won for the most points."""
        return max((r for r in self.rooms if r.won), key=lambda room: room.score, default=None)

    @property
    def goes_on(self) -> bool:
        """Whether there is a room to come after this one."""
        lit = self.candles > 0 or Charm.MATCH in self.pocket
        return lit and len(self.rooms) < ROOMS and not self.given_up

    @property
    def stage(self) -> Stage:
        if self.rooms and not self.room.left:
            return Stage.ROOM
        if not self.goes_on:
            return Stage.OVER
        due = sum(room <= len(self.rooms) + 1 for room in CHARM_ROOMS)
        return Stage.CHARMS if len(self.charms) < due else Stage.DOORS

    @property
    def dawn(self) -> bool:
        return self.stage is Stage.OVER and len(self.rooms) == ROOMS and self.candles > 0

    @property
    def next_doors(self) -> tuple[Door, Door] | None:
        """Those of the next room, or None until they have been drawn."""
        return next(iter(self.doors[len(self.rooms) :]), None)

    @property
    def offer(self) -> list[Charm]:
        """The next two charms to choose between."""
        return self.chance("charms").sample(list(Charm), len(Charm))[2 * len(self.charms) :][:2]

    @property
    def pocket(self) -> list[Charm]:
        """The charms that are still to be used."""
        return [each for each in self.charms if all(each not in r.charms for r in self.rooms)]

    @property
    def open_round(self) -> Round | None:
        """The round that is being played, or as the hourglass could still bring it back."""
        if self.stage is not Stage.ROOM:
            return None
        if self.room.round.outcome is None:
            return self.room.round
        return self.using(Charm.HOURGLASS).room.round if self.can_use(Charm.HOURGLASS) else None

    @property
    def match(self) -> Match:
        """The room's round as the driver plays it. A ghost knows nothing of the other rooms."""
        return Match(f"{self.code} {len(self.rooms)}", (self.room.round,))

    def reply_chance(self) -> Random:
        """Return the ghost's luck in this position, so that the same moves get the same reply."""
        round_ = self.room.round
        line = (round_.before(turn + 1).position for turn in range(len(round_.moves)))
        return self.chance("reply", len(self.rooms), round_.deal, *line)

    def taking(self, charm: Charm) -> Night:
        assert self.stage is Stage.CHARMS and charm in self.offer
        return replace(self, charms=(*self.charms, charm))

    def entering(self, door: Door, words: Words, colour: int = 0, clocks: bool = True) -> Night:
        assert self.stage is Stage.DOORS
        round_ = room_round(door, len(self.rooms) + 1, words, colour, clocks)
        return replace(self, rooms=(*self.rooms, Room(door, round_)))

    def with_room(self, room: Room) -> Night:
        return replace(self, rooms=(*self.rooms[:-1], room))

    def with_round(self, round_: Round) -> Night:
        """Return the night with its round played on. What was said of the old position goes."""
        room = self.room
        if (round_.deal, round_.moves) != (room.round.deal, room.round.moves):
            room = replace(room, points=None, chalked=(), cat_says_first=None)
        return self.with_room(replace(room, round=round_))

    def dealt_again(self) -> Night:
        round_, deals = self.room.round, self.room.door.deals
        deal = deals[(deals.index(round_.deal) + 1) % len(deals)]
        return self.with_round(Round(round_.setup, round_.order, deal=deal))

    def leaving(self) -> Night:
        """Leave a finished room. If the last candle is out, a spare match is struck."""
        assert self.room.points is not None
        night = self.using(Charm.MATCH) if not self.candles and self.can_use(Charm.MATCH) else self
        return night.with_room(replace(night.room, left=True))

    def can_use(self, charm: Charm) -> bool:
        if charm not in self.pocket or self.stage is Stage.OVER:
            return False
        if charm is Charm.MATCH:
            return self.candles < CANDLES
        if self.stage is not Stage.ROOM:
            return False
        round_ = self.room.round
        to_move = round_.outcome is None and round_.to_move == PLAYER
        match charm:
            case Charm.HOURGLASS:
                still_out = self.room.lost and self.candles < CANDLES
                return round_.can_undo and (to_move or still_out)
            case Charm.CHALK:
                return to_move and not (round_.awaits_call or round_.challenged)
            case Charm.CARDS:
                return to_move
        return to_move and round_.awaits_call

    def using(self, charm: Charm) -> Night:
        """Spend a charm. What the chalk and the cat say comes from `engine.night.use_charm`."""
        assert self.can_use(charm)
        night = self.with_room(replace(self.room, charms=(*self.room.charms, charm)))
        if charm is Charm.HOURGLASS:
            return night.with_round(replace(self.room.round.undo(), assisted=False))
        return night.dealt_again() if charm is Charm.CARDS else night


def room_round(door: Door, level: int, words: Words, colour: int = 0, clocks: bool = True) -> Round:
    """Return the round behind a door. Its seat is no saved player's, so it is never rated."""
    terms = Terms(dealt=True, vouching=False, called=True, clock=door.clock if clocks else 0)
    setup = Setup(door.rules, words, (Seat(colour=colour), Seat(skill=Skill(level))), terms)
    return Round(setup, (PLAYER, GHOST), deal=door.deals[0])
