"""Start-up and memory of the frozen game beside a frozen bare window, seen from outside both.

The game resumes a round at GHOS, and T is pressed as soon as anything is painted. It is ready when
its saves say that this letter completed a word.
"""

import shutil
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from ghost_desktop.engine.engine import current
from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Skill, Words
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists.builtin import EVERYDAY, builtin_list
from ghost_desktop.paths import HOME_VARIABLE
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.database_file import FILE_NAME
from ghost_desktop.storage.store import Store
from tools.benchmarks.display import Display
from tools.benchmarks.resident import resident_mib
from tools.benchmarks.rows import Row

_TOP_ROWS = range(12, 60, 8)
_LOAD_SECONDS, _MOVE_SECONDS, _PATIENCE_SECONDS = 2, 1.2, 30
_PAIRS_PER_REPEAT = 8
_READY_RATIO, _MORE_MIB = 2.3, 70


def measure(game: Path, bare: Path, display: Display, repeats: int) -> list[Row]:
    bare_paints, bare_sizes, readies = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        saved = _save_a_round(Path(folder))
        for _ in range(_PAIRS_PER_REPEAT * repeats):
            with _painted(bare, display, saved) as (process, start, _):
                bare_paints.append(time.perf_counter() - start)
                time.sleep(0.2)
                bare_sizes.append(resident_mib(process))
            with _painted(game, display, saved) as (_, start, home):
                display.keyboard.press("t")
                with closing(sqlite3.connect(home / FILE_NAME)) as saves:
                    _wait_until(partial(_is_judged, saves))
                    readies.append(time.perf_counter() - start)
        size = median(_size_in_play(game, display, saved) for _ in range(min(repeats, 3)))
    # Each start is compared with its neighbour, because a machine's speed drifts during a run.
    ratio = median(ours / theirs for ours, theirs in zip(readies, bare_paints, strict=True))
    more = size - median(bare_sizes)
    return [
        Row(
            "Ready to play, frozen",
            f"{1000 * median(readies):.0f} ms, {ratio:.2f}x",
            f"{1000 * median(bare_paints):.0f} ms, bare window",
            f"{_READY_RATIO}x or less",
            ratio <= _READY_RATIO,
        ),
        Row(
            "Memory in a Ghost round, frozen",
            f"{size:.0f} MiB, {more:.0f} more",
            f"{size - more:.0f} MiB, bare window",
            f"{_MORE_MIB} MiB more, or less",
            more <= _MORE_MIB,
        ),
    ]


def _save_a_round(home: Path) -> Path:
    with closing(Store(Database(home))) as store:
        seats = (store.player.seat, Seat(skill=Skill()))
        match = Match.start(Setup(Rules(), current(Words(EVERYDAY)), seats))
        referee = Referee(Dictionary.load(EVERYDAY, builtin_list(EVERYDAY)), Rules())
        for fragment in ("g", "gh", "gho", "ghos"):
            match = match.play(Extend(fragment), referee)
        store.save_match(match)
    return home


def _is_judged(saves: sqlite3.Connection) -> bool:
    return bool(saves.execute("SELECT 1 FROM rounds WHERE word = 'ghost'").fetchall())


def _size_in_play(game: Path, display: Display, saved: Path) -> float:
    """In the second round, so that the ghost, the coach, definitions and sound have been used."""
    with _painted(game, display, saved) as (process, _, home):
        time.sleep(_LOAD_SECONDS)
        for key in ("t", "Return", "e"):
            display.keyboard.press(key)
            time.sleep(_MOVE_SECONDS)
        with closing(sqlite3.connect(home / FILE_NAME)) as saves:
            second = "SELECT 1 FROM rounds WHERE number = 1 AND length(fragment) > 1"
            _wait_until(lambda: bool(saves.execute(second).fetchall()))
        return resident_mib(process)


@contextmanager
def _painted(program: Path, display: Display, saved: Path) -> Iterator[tuple[int, float, Path]]:
    """Once the screen shows more than a flat colour: the process, when it began, and its home."""
    _wait_until(lambda: not any(display.rows(_TOP_ROWS)))
    with tempfile.TemporaryDirectory() as home:
        shutil.copytree(saved, home, dirs_exist_ok=True)
        start = time.perf_counter()
        process = subprocess.Popen([program], env=display.environment | {HOME_VARIABLE: home})
        try:
            _wait_until(lambda: len(set(display.rows(_TOP_ROWS))) > 8)
            yield process.pid, start, Path(home)
        finally:
            process.kill()
            process.wait()


def _wait_until(done: Callable[[], bool]) -> None:
    deadline = time.perf_counter() + _PATIENCE_SECONDS
    while not done():
        if time.perf_counter() > deadline:
            raise TimeoutError("The program never did what was expected.")
        time.sleep(0.002)
