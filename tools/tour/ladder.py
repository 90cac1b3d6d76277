"""The Ladder page, in each of its states."""

from collections.abc import Iterator
from pathlib import Path

from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Call, Concede
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import LEVELS
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.ui.pages.ladder.page import LadderPage
from ghost_desktop.ui.state.navigator import Place
from tools.driver import Driver, click, spin, wait_until


def climb(
    driver: Driver,
    level: int,
    losers: str = "ggggg",
    game: Game = Game.GHOST,
    assisted: bool = False,
) -> Match:
    """Put a ladder match on the board, its rounds lost by `g`, the ghost, or `p`, the person."""
    referee = Referee(Dictionary.in_memory("tour", WordList.of(["stop"])), game.rules)
    player = driver.parts.players.current
    match = Match.start(room_setup(game, level, player.seat, player.words))
    deal = " ".join("s" * game.rules.boards)
    for loser in losers:
        if match.winner is not None:
            break
        match = (match.next_round() if match.round.outcome else match).dealt(deal)
        match = match.assisted() if assisted else match
        match = match.play(Call(first=loser == "p"), referee)
        match = match.play(Concede(), referee)
    driver.game.take_up(match)
    return match


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    page = _open(driver)
    yield "ladder-new"
    click(page.house.buttons[9])
    yield "ladder-locked"
    for level in LEVELS[:7]:
        climb(driver, level, "ggggg" if level % 2 else "ppggggg")
    climb(driver, 8, "gpg")
    _open(driver)
    yield "ladder"
    driver.press("Try Twin Ghost")
    _open(driver)
    yield "ladder-twin"
    for level in LEVELS[7:]:
        climb(driver, level)
    _open(driver)
    yield "ladder-ending"
    driver.press("Back to the house")
    _open(driver)
    yield "ladder-climbed"


def _open(driver: Driver) -> LadderPage:
    page: LadderPage = driver.go(Place.LADDER)
    page.repaint()
    wait_until(lambda: not page.renderer.busy)
    spin()
    return page
