"""How long a page takes from its first request to its painted content, in a new process, as JSON.

python -m tools.benchmarks.openings NAME
"""

import json
import math
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.engine.engine import current
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Concede, Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, Seat, Setup, Skill, Terms, Words
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.earned import rating
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.app import application
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.widgets.board import Board
from tools.benchmarks.gaps import open_window
from tools.driver import spin, wait_until

_LESSONS = {"A lesson": Theme.COUNTING, "The Superghost lesson": Theme.TWO_ENDS}
_ON_A_ROUND = ("Review", "Explorer")
_PLAYED_ROUNDS = 500
A_ROOM = "A room of a night"
WITH_A_POSITION = ("Daily", "Puzzles", *_LESSONS, *_ON_A_ROUND, A_ROOM)


def save_history(home: Path, rounds: int) -> None:
    """Whole matches at every level, all of them rated, in which each round spells out a word.

    Only the first few are played. The others are copies of those.
    """
    referee = Referee(Dictionary.load(EVERYDAY, builtin_list(EVERYDAY)), Rules())
    words = (word for word in map(referee.dictionary.word, count()) if len(word) > 3)
    with closing(Store(Database(home))) as store:
        left = _PLAYED_ROUNDS
        for number in count():
            seats = (store.player.seat, Seat(skill=Skill(LEVELS[number % len(LEVELS)])))
            match = Match.start(Setup(Rules(), current(Words(EVERYDAY)), seats, Terms(dealt=True)))
            while match.winner is None:
                match = match.next_round() if match.round.outcome else match
                word = next(words)
                match = match.dealt(word[:1])
                while match.round.outcome is None:
                    fragment = word[: len(match.round.fragment) + 1]
                    move = Concede() if fragment == match.round.fragment else Extend(fragment)
                    match = match.play(move, referee)
            store.save_match(match)
            if (left := left - len(match.rounds)) <= 0:
                break
        _copy_matches(store.database, math.ceil(rounds / (_PLAYED_ROUNDS - left)) - 1)
        assert rating(store, Rules().variant).rounds
        store.save_match(Match.start(Setup(Rules(), current(Words(EVERYDAY)), seats)))


def _copy_matches(database: Database, copies: int) -> None:
    for table, key in (("matches", "id"), ("histories", "match_id"), ("rounds", "match_id")):
        (last,) = database.read(f"SELECT max(rowid) FROM {table}").fetchone()
        names = [row[1] for row in database.read(f"PRAGMA table_info({table})")]
        columns = ", ".join(f"?1 || {name}" if name == key else name for name in names)
        sql = f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE rowid <= ?2"
        database.write(*((sql, (f"{number:04}", last)) for number in range(copies)))


def seconds_to_open(name: str) -> float:
    driver = open_window()
    go = driver.parts.navigator.go

    def shows_a_position() -> bool:
        boards = (each for each in driver.window.page.findChildren(Board) if each.isVisible())
        return any(board.accessibleName() not in ("", "Fragment: empty") for board in boards)

    if name == A_ROOM:
        night = driver.go(Place.NIGHT).state
        night.begin()
        wait_until(lambda: night.night.next_doors)
        driver.drain()  # the player is reading the doors
    if name == "Puzzles":
        driver.go(Place.TRAIN)
        spin()
    start = time.perf_counter()
    if name == "Puzzles":
        driver.press(name)
    elif name == A_ROOM:
        night.choose(1)
        wait_until(lambda: night.referee)
    elif name in _LESSONS:
        lessons = driver.go(Place.LESSONS, _LESSONS[name]).state
        wait_until(lambda: lessons.exercise)
    else:
        go(Place[name.upper()], driver.match.round if name in _ON_A_ROUND else None)
        wait_until(lambda: driver.window.page is not driver.table)
    if name in WITH_A_POSITION:
        wait_until(shows_a_position)
    if name in (*_ON_A_ROUND, "Progress"):
        driver.drain()  # for the verdicts, or the figures
    spin()
    driver.window.repaint()
    seconds = time.perf_counter() - start
    driver.close()
    return seconds


if __name__ == "__main__":
    application()
    print(json.dumps(seconds_to_open(sys.argv[1])))
