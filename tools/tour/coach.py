"""Review, the explorer and the lessons, in each of their states."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.moves import Call, Extend, Move
from ghost_desktop.game.round import Outcome, Reason, Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Setup, Terms, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.builtin import EVERYDAY
from ghost_desktop.ui.state.navigator import Place
from tools.driver import COMPUTER, PERSON, Driver


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    setup = Setup(Rules(), Words(EVERYDAY, "an earlier list"), (PERSON, COMPUTER))
    moves = tuple(Extend("support"[: end + 1]) for end in range(len("support")))
    round_ = Round(setup, (0, 1), moves, Outcome(0, Reason.WORD, "support"))
    driver.go(Place.REVIEW, round_)
    _past_any_warning(driver)
    yield "review"
    driver.press("Show the answer")
    yield "review-answer"
    driver.press("Try again")
    driver.drain()
    yield "review-try-again"
    driver.press("Back")
    driver.go(Place.EXPLORER, round_.before(3))
    _past_any_warning(driver)
    yield "explorer"
    driver.press("Crib sheet")
    driver.drain()
    _past_any_warning(driver)
    yield "explorer-crib"
    any_way = replace(setup, rules=Rules(Variant.SUPERDUPERGHOST))
    driver.go(Place.EXPLORER, replace(round_.before(3), setup=any_way))
    _past_any_warning(driver)
    yield "explorer-superduperghost"
    twin = replace(setup, rules=Rules(boards=2), terms=Terms(dealt=True, called=True))
    letters = [Extend(fragment) for fragment in ("debac", "debacl", "debacle")]
    played: tuple[Move, ...] = (
        Call(first=True),
        Extend("culpr", board=1),
        *letters[:2],
        Extend("culpri", board=1),
        letters[2],
    )
    driver.go(
        Place.REVIEW,
        Round(twin, (0, 1), played, Outcome(0, Reason.WORD, "debacle"), deal="deba culp"),
    )
    driver.press("Show the answer")
    yield "review-twin"
    lessons = driver.go(Place.LESSONS)
    lessons.state.rng.seed(1)
    yield "lessons"
    for theme in (Theme.ENDINGS, Theme.ANSWERING, Theme.TWO_ENDS, Theme.SETTLING, Theme.TWO_BOARDS):
        driver.go(Place.LESSONS, theme)
        driver.press("Show me")
        driver.drain()
        yield f"lesson-{theme}"
    lessons.state.practice.play(lessons.state.exercise.solution)
    driver.drain()
    yield "lesson-solved"
    driver.press("All lessons")


def _past_any_warning(driver: Driver) -> None:
    """An earlier stop may have left a deal or a puzzle open that lies on the same line."""
    if driver.reply():
        driver.drain()
