"""Plays nights with simulated players, and prints the table in docs/night-method.md."""

import argparse
import statistics
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from ghost_desktop.engine.engine import Engine
from ghost_desktop.engine.night import draw_doors, judge, use_charm, words_of
from ghost_desktop.errors import GhostError
from ghost_desktop.game.doors import FIRST_TOP_ROOM
from ghost_desktop.game.moves import Call, Concede, Move
from ghost_desktop.game.night import PLAYER, ROOMS, Charm, Night, Stage
from ghost_desktop.game.night_code import new_code
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from ghost_desktop.progress import no_progress
from tools.simulated_player import PROFILES, Profile, SimulatedPlayer

_TOO_SLOW = 0.05
"""The chance of running out of time for a letter. The call and an answer have time enough."""
_SECOND_THOUGHTS = 3
"""How often it thinks again when its letter is one that the chalk has marked."""
HABITS: dict[str, Callable[[Night], bool]] = {
    "low": lambda night: False,
    "high": lambda night: True,
    "mixed": lambda night: night.candles > 1 or len(night.rooms) + 1 >= FIRST_TOP_ROOM,
}
"""Whether a player takes the door with the higher multiplier."""


@dataclass
class Walker:
    """One simulated player on one night."""

    profile: Profile
    habit: str
    rng: Random
    night: Night


def simulate(code: str, walkers: list[Walker], engine: Engine, order: Sequence[str]) -> None:
    """Take them all through the house together, so that each room is solved only once."""
    house = Night(code)
    order = [word for word in order if Rules().counts(word)]

    @cache
    def mind(profile: Profile, referee: Referee) -> SimulatedPlayer:
        known = [word for word in order[: profile.words] if referee.rules.counts(word)]
        return SimulatedPlayer(profile, referee, known)

    while walkers := [walker for walker in walkers if walker.night.stage is not Stage.OVER]:
        doors = draw_doors(engine, house, no_progress)
        house = replace(house, doors=(*house.doors, doors))
        for walker in walkers:
            night = replace(walker.night, doors=house.doors)
            if night.stage is Stage.CHARMS:
                night = night.taking(walker.rng.choice(night.offer))
            door = doors[HABITS[walker.habit](night)]
            walker.night = night.entering(door, words_of(night))
        for walker in sorted(walkers, key=lambda walker: -walker.night.room.door.tenths):
            referee = engine.referee(words_of(house), walker.night.room.door.rules, no_progress)
            walker.night = _play_room(walker, mind(walker.profile, referee), engine, referee)
        mind.cache_clear()


def _play_room(walker: Walker, player: SimulatedPlayer, engine: Engine, referee: Referee) -> Night:
    """Charms are used at the first chance, but the cards only in place of giving up."""
    night = walker.night
    while night.room.round.outcome is None:
        for charm in (Charm.CAT, Charm.COIN, Charm.CHALK):
            if night.can_use(charm):
                with suppress(GhostError):  # the chalk may find nothing to mark
                    night = use_charm(engine, night, charm, no_progress)
        if night.room.round.to_move == PLAYER:
            move = _move(night, player, walker.rng)
        else:
            move = engine.opponents(referee).decide(night.match, night.reply_chance())
        if move == Concede() and night.can_use(Charm.CARDS):
            night = night.using(Charm.CARDS)
            continue
        night = night.with_round(night.room.round.play(move, referee))
        if night.room.lost and night.can_use(Charm.HOURGLASS):
            night = night.using(Charm.HOURGLASS)
    night = judge(engine, night, no_progress)
    return (night.using(Charm.MATCH) if night.can_use(Charm.MATCH) else night).leaving()


def _move(night: Night, player: SimulatedPlayer, rng: Random) -> Move:
    room, round_ = night.room, night.room.round
    if room.cat_says_first is not None:
        return Call(room.cat_says_first)
    if room.door.clock == round_.seconds_allowed > 0 and rng.random() < _TOO_SLOW:
        return Concede(timed_out=True)
    thoughts = (player.move(round_, rng) for _ in range(_SECOND_THOUGHTS))
    return next((move for move in thoughts if move not in room.chalked), None) or Concede()


def play_nights(codes: int, tries: int, order: Sequence[str], seed: int = 1) -> list[Walker]:
    """Return the finished nights of three vocabularies with each habit, `tries` on each code."""
    engine, played = Engine(), []
    profiles = sorted(PROFILES[:3], key=lambda profile: profile.words)
    for number in range(seed, seed + codes):
        code = new_code(EVERYDAY, Random(number))
        walkers = [
            Walker(profile, habit, Random(f"{code} {attempt}"), Night(code))
            for profile in profiles
            for habit in HABITS
            for attempt in range(tries)
        ]
        simulate(code, walkers, engine, order)
        played += walkers
    return played


def table(walkers: list[Walker]) -> str:
    lines = ["| Words | Doors | Dawn | Room 4 | Room 10 | Median | Mean |", "|---" * 7 + "|"]
    for words, habit in dict.fromkeys((each.profile.words, each.habit) for each in walkers):
        nights = [w.night for w in walkers if (w.profile.words, w.habit) == (words, habit)]
        dawn = statistics.mean(night.dawn for night in nights)
        fourth, last = (statistics.mean(len(n.rooms) >= r for n in nights) for r in (4, ROOMS))
        scores = [night.score - night.dawn_bonus for night in nights]
        lines.append(
            f"| {words:,} | {habit} | {dawn:.0%} | {fourth:.0%} | {last:.0%}"
            f" | {statistics.median(scores):,.0f} | {statistics.mean(scores):,.0f} |"
        )
    return "\n".join(lines)


def main() -> None:
    from tools.recall import by_frequency  # the tests run without the extra that this needs

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--codes", type=int, default=10)
    parser.add_argument("--tries", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    order = by_frequency(builtin_list(EVERYDAY))
    print(table(play_nights(options.codes, options.tries, order, options.seed)))


if __name__ == "__main__":
    main()
