"""Visits every screen of the game in turn."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.dialogs.screen import Screen
from ghost_desktop.ui.pages.explorer.page import ExplorerScreen
from ghost_desktop.ui.pages.progress.page import ProgressScreen
from ghost_desktop.ui.pages.review.page import ReviewScreen
from ghost_desktop.ui.state.match import COMPUTER, PERSON
from tools.driver import Driver, click

Stops = Iterator[tuple[str, QWidget]]
_SWEDISH = "spöke\nbåt\nvän\nkärlek\nsjälv\nmåne\ncafé\nStockholm\nt.ex.\nhäst\nö\nskogen\n"


def tour(driver: Driver, scratch: Path) -> Stops:
    """Each stop's name, and the window that shows it."""
    yield "loading", driver.window
    driver.settle()
    yield "opening", driver.window
    yield from _duel(driver)
    yield from _coach(driver)
    yield from _tables(driver)
    sample = scratch / "svenska.txt"
    sample.write_text(_SWEDISH, encoding="utf-8")
    screens = driver.desk.screens
    for name, show in {
        "puzzles": screens.puzzles,
        "options": screens.options,
        "match-setup": screens.match_setup,
        "import": lambda: screens.import_list(sample),
        "word-lists": screens.word_lists,
        "my-words": screens.my_words,
        "how-to-play": screens.how_to_play,
        "about": screens.about,
    }.items():
        show()
        screen = driver.screen(Screen)
        yield name, screen
        screen.reject()


def _duel(driver: Driver) -> Stops:
    game = driver.game
    driver.start((PERSON, COMPUTER))
    shown = False
    while game.match.winner is None:
        game.next_round()
        driver.settle()
        while (round_ := game.match.round).outcome is None:
            if not shown and len(game.match.rounds) > 3 and len(round_.fragment) >= 3:
                shown = True
                yield "round", driver.window
                driver.press("Hint")
                driver.press("Hint")
                driver.drain()
                yield "hint", driver.window
            _follow_a_word(driver)
        if len(game.match.rounds) == 2:
            yield "result", driver.window
    yield "match-over", driver.window


def _follow_a_word(driver: Driver) -> None:
    round_, referee = driver.game.match.round, driver.game.referee
    assert referee is not None
    word = referee.word_for(round_.fragment or "phantom"[len(driver.game.match.rounds) % 7])
    if word is None:
        driver.press("Challenge")
    elif round_.challenged:
        driver.area.answer.field.setText(word)
        driver.press("Answer")
    else:
        driver.press(f"Letter {word[len(round_.fragment)].upper()}")
    driver.settle()


def _coach(driver: Driver) -> Stops:
    driver.desk.screens.progress()
    progress = driver.screen(ProgressScreen)
    for page, name in enumerate(("progress", "history", "words-met")):
        progress.tabs.setCurrentIndex(page)
        driver.drain()
        yield name, progress
    progress.reject()
    driver.start((Seat("Ann"), Seat("Bob")))
    driver.spell("hemlock")
    driver.press("Review")
    review = driver.screen(ReviewScreen)
    yield "review", review
    click(review.again)
    yield "try-again", review
    review.reject()
    driver.desk.screens.explorer()
    explorer = driver.screen(ExplorerScreen)
    explorer.field.setText("gh")
    click(explorer.crib_button)
    driver.drain()
    driver.drain()
    yield "explorer", explorer
    explorer.reject()


def _tables(driver: Driver) -> Stops:
    driver.start((Seat("Ann"), Seat("Bob")))
    driver.spell("yee")
    driver.press("Challenge")
    driver.keys("tz")
    driver.press("Answer")
    driver.drain()
    yield "challenged", driver.window
    driver.start((Seat("Ann"), Seat("Bob")), words="complete")
    assert driver.game.referee is not None
    driver.spell(("xq" * 20)[: min(28, driver.game.referee.longest - 1)])
    yield "long-fragment", driver.window
    people = tuple(map(Seat, ("Ann", "Bob", "Christabel Featherby", "Dev")))
    computers = (Seat("Misty", Skill(7, 12_000, 0.3)), Seat("Moth", Skill(9)))
    driver.start(people + computers, Rules(Variant.SUPERDUPERGHOST))
    driver.spell("oul")
    driver.keys(Qt.Key.Key_Left)
    yield "six-players", driver.window
