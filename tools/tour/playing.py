"""The board, the guided round, the summary and the small pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from ghost_desktop.game.moves import Challenge, Extend
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Seat, Skill, Terms
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.damage import Damage
from ghost_desktop.ui.pages.guide import GuidePage
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.widgets.forms import select
from tools.driver import COMPUTER, Driver, wait_until

Stops = Iterator[str]
_CALLED = Terms(dealt=True, called=True)
TWIN_GUIDE_KEYS = (" h", "1", " h", " o", "2", "e")


def stops(driver: Driver, scratch: Path) -> Stops:
    driver.settle()
    yield "opening"
    for part in (_guide, _duel, _stakes, _boards, _house_rules, _tables, _new_game):
        yield from part(driver)
    for place in (Place.SETTINGS, Place.HELP, Place.ABOUT):
        driver.go(place)
        yield place.name.lower()
    yield from _backups(driver, scratch)


def _backups(driver: Driver, scratch: Path) -> Stops:
    driver.go(Place.SETTINGS)
    saves, file = driver.parts.saves, scratch / "backup.zip"
    saves.back_up(file)
    wait_until(lambda: not saves.busy)
    yield "backed-up"
    driver.press("Restore…")
    dialog = driver.screen(QFileDialog)
    dialog.findChildren(QLineEdit, "fileNameEdit")[0].setText(str(file))
    dialog.accept()
    yield "asked-to-restore"
    driver.reply("Go back")
    driver.parts.news.tell(Damage("", 1e9, counted=True, rounds=2, others=1).describe())
    yield "damage-told"
    driver.parts.news.dismiss()


def _guide(driver: Driver) -> Stops:
    for name, game, keys in (
        ("guide", Game.GHOST, ("h", "s", "j", "?", "rhyme\r")),
        ("twin-guide", Game.TWIN, TWIN_GUIDE_KEYS),
    ):
        driver.go(Place.GUIDE, game)
        yield from (f"{name}-{step}" for step in follow_guide(driver, keys))
        yield f"{name}-done"


def follow_guide(driver: Driver, answers: Sequence[str]) -> Iterator[int]:
    """Press each step's keys in the guide that is in view, first yielding the step's number."""
    page = driver.screen(GuidePage)
    for step, keys in enumerate(answers, 1):
        if page.onward.isVisible():
            driver.press("Next step")
        yield step
        driver.keys(keys)
        driver.drain()
        wait_until(lambda: page.onward.isVisible() or page.area.keyboard.isEnabled())


def _new_game(driver: Driver) -> Stops:
    page = driver.go(Place.NEW_GAME)
    yield "new-game-six"
    driver.press("Details")
    yield "new-game-details"
    select(page.rules.boards, 2)
    yield "new-game-too-many"
    driver.press("Details")
    for name in ("Against the ghost", "Match me", "Pass and play", "Optimal Ghost"):
        driver.press(name)
        yield name.lower().replace(" ", "-")


def _duel(driver: Driver) -> Stops:
    game = driver.game
    driver.start((driver.parts.players.current.seat, COMPUTER), terms=_CALLED)
    yield "call"
    shown = False
    while game.match.winner is None:
        game.next_round()
        driver.settle()
        while (round_ := game.match.round).outcome is None:
            if not shown and len(game.match.rounds) > 2 and len(round_.moves) > 2:
                shown = True
                yield "round"
                driver.press("Hint")
                driver.reply()
                driver.press("Hint")
                driver.drain()
                yield "hint"
            _follow_a_word(driver)
        if len(game.match.rounds) == 2:
            yield "result"
    yield "match-over"
    driver.press("Match summary")
    driver.drain()
    yield "summary"


def _follow_a_word(driver: Driver) -> None:
    round_, referee = driver.game.match.round, driver.parts.loader.referee
    assert referee is not None
    word = referee.word_for(round_.fragment or "phantom"[len(driver.game.match.rounds) % 7])
    if round_.awaits_call:
        driver.call()
    elif word is None:
        driver.press("Challenge")
    elif round_.challenged:
        driver.area.answer.field.setText(word)
        driver.press("Answer")
    else:
        driver.spell(word[len(round_.fragment)])
    driver.settle()


def _stakes(driver: Driver) -> Stops:
    """What a rated round asks before it gives help, or is left."""
    driver.start((driver.parts.players.current.seat, COMPUTER), terms=_CALLED)
    driver.call()
    driver.parts.lobby.again()
    yield "asked-to-leave"
    driver.reply("Go back")
    round_, referee = driver.match.round, driver.parts.loader.referee
    assert referee is not None
    word = max((referee.word_for(round_.fragment + c) or "" for c in referee.letters), key=len)
    challenged = round_.play(Extend(word[: len(round_.fragment) + 1]), referee)
    challenged = challenged.play(Challenge(), referee)
    driver.game.take_up(replace(driver.match, rounds=(challenged,)))
    driver.settle()
    driver.area.answer.field.setText(word + word[-1])
    driver.press("Answer")
    driver.drain()
    yield "spelling-withheld"
    driver.press("Suggest a spelling")
    yield "help-warning"
    driver.reply()
    yield "spelling-suggested"


def _boards(driver: Driver) -> Stops:
    driver.start((Seat(), COMPUTER), Rules(boards=2), terms=_CALLED)
    yield "twin-call"
    driver.call(first=False)
    driver.keys(" ")
    yield "twin"
    for _ in range(3):
        driver.press("Hint")
    driver.drain()
    yield "twin-hint"
    people = (Seat("Ann"), Seat("Christabel Featherby"))
    driver.start(people, Rules(Variant.SUPERDUPERGHOST, boards=3), terms=_CALLED)
    yield "three-boards-call"
    driver.call(first=True)
    driver.spell("q")
    driver.keys(" ")
    yield "three-boards"
    driver.press("Challenge")
    yield "three-boards-challenged"
    driver.press("Give up")
    driver.drain()
    yield "three-boards-result"


def _house_rules(driver: Driver) -> Stops:
    seats, rules = (driver.parts.players.current.seat, COMPUTER), Rules(boards=3, without="es")
    driver.start(seats, rules, terms=Terms(dealt=True, called=True, clock=30))
    yield "clock-call"
    driver.call()
    driver.keys("e")
    yield "boarded-up"
    wait_until(driver.game.clock.in_sight)
    while driver.game.persons_turn:
        driver.game.clock.tick(250)
    driver.drain()
    yield "out-of-time"
    driver.go(Place.REVIEW, driver.match.round)
    yield "out-of-time-review"


def _tables(driver: Driver) -> Stops:
    driver.start((Seat("Ann"), Seat("Bob")))
    driver.spell("nec")
    driver.press("Challenge")
    driver.keys("necesary")
    driver.press("Answer")
    driver.drain()
    yield "challenged"
    driver.press("It's a real word")
    yield "vouching"
    driver.start((Seat("Ann"), Seat("Bob")), words="complete")
    assert driver.parts.loader.referee is not None
    driver.spell(("xq" * 20)[: min(28, driver.parts.loader.referee.longest - 1)])
    yield "long-fragment"
    people = tuple(map(Seat, ("Ann", "Bob", "Christabel Featherby", "Dev")))
    computers = (Seat(skill=Skill(2, 12_000, 0.3)), Seat(skill=Skill(2)))
    driver.start(people + computers, Rules(Variant.SUPERDUPERGHOST))
    driver.spell("oul")
    driver.keys(Qt.Key.Key_Left)
    yield "six-players"
