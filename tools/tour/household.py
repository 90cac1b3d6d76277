"""An even table, and words to practise."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ghost_desktop.game.moves import Concede
from ghost_desktop.game.setup import Seat
from ghost_desktop.ui.state.navigator import Place
from tools.driver import Driver


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    seats = (driver.parts.players.current.seat, Seat("Robin"))
    lose_every_round(driver, seats, loser=1)
    driver.go(Place.NEW_GAME)
    yield "new-game-handicap"
    driver.start((replace(seats[0], lives=2, hints=False), replace(seats[1], lives=7)))
    driver.spell("ghost")
    yield "even-table"


def lose_every_round(driver: Driver, seats: tuple[Seat, ...], loser: int) -> None:
    """Play a whole match between two people."""
    driver.start(seats)
    while driver.match.winner is None:
        driver.game.next_round()
        if driver.match.round.to_move != loser:
            driver.spell("a")
        driver.game.play(Concede())
