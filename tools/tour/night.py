"""The Night page, in each of its states, and the shelf."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ghost_desktop.engine.values import Values
from ghost_desktop.game.moves import Answer, Call, Challenge, Concede, Extend, Move
from ghost_desktop.game.night import ROOMS, Charm, Stage
from ghost_desktop.ui.pages.night.page import NightPage
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.night import NightState
from tools.driver import Driver, click, spin, wait_until


def settle(state: NightState) -> None:
    """Wait until the player has something to do."""

    def ready() -> object:
        night = state.night
        if night.stage is Stage.ROOM:
            return night.room.points is not None or (state.persons_turn and state.referee)
        return night.stage is not Stage.DOORS or night.next_doors

    wait_until(ready)
    spin()


def best_move(state: NightState) -> Move:
    round_, referee = state.match.round, state.referee
    assert referee is not None
    values, word = Values(referee.vocabulary), referee.word_for(round_.fragment)
    if round_.awaits_call:
        return Call(values.wins(round_.position))
    if word is None or round_.challenged:
        return Answer(word) if word else Challenge()
    wins = (Extend(move, board=b) for b, move, wins in values.moves(round_.position) if wins)
    return next(wins, Concede())


def play_room(state: NightState, win: bool = True) -> None:
    """Go on until a room's round is over, by the second door and with the first charm."""
    state.leave_room()
    settle(state)
    while state.night.stage is not Stage.ROOM or state.night.room.points is None:
        if state.night.stage is Stage.ROOM:
            state.play(best_move(state) if win else Concede())
        else:
            state.choose(int(state.night.stage is Stage.DOORS))
        settle(state)


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    motion = driver.parts.preferences.settings.reduced_motion
    driver.prefer(reduced_motion=True)  # so that all the points are there at once
    page: NightPage = driver.go(Place.NIGHT)
    state = page.state
    page.gate.code.setText("123-456-780")
    driver.press("Play it")
    yield "night-gate"
    driver.parts.rng.seed(1)
    click(page.gate.begin)
    yield "night-drawing"
    state.night = replace(state.night, to_beat=1240)
    settle(state)
    yield "night-doors"
    play_room(state)
    driver.drain()
    yield "night-won"
    state.leave_room()
    yield "night-charms"
    state.night = replace(state.night, charms=(Charm.CAT, Charm.CHALK, Charm.HOURGLASS))
    for _ in range(ROOMS - 3):
        play_room(state)
    state.leave_room()
    settle(state)
    yield "night-doors-high"
    state.choose(1)
    settle(state)
    state.use(Charm.CAT)
    driver.drain()
    yield "night-call"
    state.play(best_move(state))
    settle(state)
    state.use(Charm.CHALK)
    driver.drain()
    yield "night-chalk"
    play_room(state, win=False)
    driver.drain()
    yield "night-lost"
    play_room(state)
    driver.drain()
    yield "night-won-high"
    state.leave_room()
    yield "night-dawn"
    driver.go(Place.PROGRESS)
    driver.press("Shelf")
    yield "progress-shelf"
    driver.prefer(reduced_motion=motion)
