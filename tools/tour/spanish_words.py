"""The screens whose examples and words follow the dictionary, on the Spanish one."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.rules import Game
from ghost_desktop.game.setup import Seat
from ghost_desktop.lexicon.lists.builtin import EVERYDAY_ES
from ghost_desktop.ui.state.navigator import Place
from tools.driver import Driver, wait_until


def choose_words(driver: Driver, name: str) -> None:
    players = driver.parts.players
    players.update(replace(players.current, words=name))
    driver.drain()


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    before = driver.parts.players.current.words
    choose_words(driver, EVERYDAY_ES)
    driver.start((Seat("Ann"), Seat("Bob")), words=EVERYDAY_ES)
    driver.spell("pañuelo")
    driver.drain()
    yield "spanish-words-result"
    page = driver.go(Place.GUIDE, Game.TWIN)
    wait_until(page.area.keyboard.isEnabled)
    yield "spanish-words-guide"
    driver.go(Place.HELP)
    yield "spanish-words-help"
    page = driver.go(Place.LESSONS, Theme.HIDDEN_WORD)
    wait_until(lambda: page.state.exercise and page.state.practice.referee)
    yield "spanish-words-lesson"
    choose_words(driver, before)
