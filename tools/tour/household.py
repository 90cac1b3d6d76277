"""An even table, and words to practise."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ghost_desktop.game.moves import Concede
from ghost_desktop.game.setup import Seat
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.ui.state.navigator import Place, Request
from tools.driver import COMPUTER, Driver

_WEEK = """beautiful because believe bicycle breath build busy calendar caught centre century
    certain circle complete consider continue decide describe friend friendly"""


def stops(driver: Driver, scratch: Path) -> Iterator[str]:
    seats = (driver.parts.players.current.seat, Seat("Robin"))
    lose_every_round(driver, seats, loser=1)
    driver.go(Place.NEW_GAME)
    yield "new-game-handicap"
    driver.start((replace(seats[0], lives=2, hints=False), replace(seats[1], lives=7)))
    driver.spell("ghost")
    yield "even-table"
    week = add_list("Week 4", _WEEK)
    driver.start((seats[0], COMPUTER))
    driver.go(Place.WORDS, Request.LISTS).lists.reload(week)
    yield "words-to-practise"
    driver.press("Practise it")
    driver.settle()
    yield "practice"
    spell_the_word(driver)
    yield "practice-ticked"
    driver.go(Place.NEW_GAME, Request.DETAILS)
    yield "new-game-practice"
    path = scratch / "week 5.txt"
    path.write_text("\n".join(_WEEK.split()), encoding="utf-8")
    driver.go(Place.WORDS, path)
    yield "words-preview-practice"
    library.remove_list(week)


def add_list(name: str, words: str, language: str = "en") -> str:
    """Put a list in the library, and return its name."""
    with library.draft_folder() as folder:
        wordlist = WordList.of(words.split(), language=language)
        return library.publish(library.write_draft(folder, name, wordlist, {})).name


def spell_the_word(driver: Driver) -> None:
    """Finish a practice round as somebody who knows the list would."""
    while (round_ := driver.match.round).outcome is None:
        fragment = round_.fragment
        word = min((w for w in round_.setup.targets_for(fragment) if w != fragment), key=len)
        driver.spell(word[len(fragment)])


def lose_every_round(driver: Driver, seats: tuple[Seat, ...], loser: int) -> None:
    """Play a whole match between two people."""
    driver.start(seats)
    while driver.match.winner is None:
        driver.game.next_round()
        if driver.match.round.to_move != loser:
            driver.spell("a")
        driver.game.play(Concede())
