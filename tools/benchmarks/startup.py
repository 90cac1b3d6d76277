"""Start-up and memory of the frozen game beside a frozen bare window, seen from outside both.

A program has painted when the screen shows more than a flat colour, and the game is ready
when its status line is what a game that was left to load ends up showing.
"""

import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from ghost_desktop.paths import HOME_VARIABLE
from tools.benchmarks.display import Display
from tools.benchmarks.rows import Row

_STATUS_ROWS, _STATUS_LEFT = range(130, 200, 4), 300
_TOP_ROWS = range(12, 60, 8)  # blank in the loading view
_ANY_ROWS = (*_TOP_ROWS, 335, 340)
_LOAD_SECONDS, _MOVE_SECONDS, _PATIENCE_SECONDS = 3, 1.2, 30
_PAIRS_PER_REPEAT = 12


def measure(game: Path, bare: Path, display: Display, repeats: int) -> list[Row]:
    def painted(rows: Iterable[int] = _ANY_ROWS) -> bool:
        return len(set(display.rows(rows))) > 8

    def status() -> bytes:
        return display.rows(_STATUS_ROWS, _STATUS_LEFT)

    with tempfile.TemporaryDirectory() as home:
        with _running(game, display, home):
            time.sleep(_LOAD_SECONDS)
            loaded = status()
        bare_paints, paints, boards, readies, bare_sizes = [], [], [], [], []
        for _ in range(_PAIRS_PER_REPEAT * repeats):
            with _running(bare, display, home) as (process, start):
                bare_paints.append(_seconds_until(painted, start))
                time.sleep(0.2)
                bare_sizes.append(resident_mib(process))
            with _running(game, display, home) as (_, start):
                paints.append(_seconds_until(painted, start))
                boards.append(_seconds_until(lambda: painted(_TOP_ROWS), start))
                readies.append(_seconds_until(lambda: status() == loaded, start))
    size, bare_size = (
        median(_size_in_play(game, display) for _ in range(repeats)),
        median(bare_sizes),
    )
    return [
        _ratio("First paint (the loading view), frozen", paints, bare_paints, 1.3),
        _ratio("Board and letters painted, frozen", boards, bare_paints, None),
        _ratio("Ready to play, frozen", readies, bare_paints, 2.2),
        Row(
            "Memory in a Ghost round, frozen",
            f"{size:.0f} MiB, {size - bare_size:.0f} more",
            f"{bare_size:.0f} MiB, bare window",
            "60 MiB more, or less",
            size - bare_size <= 60,
        ),
    ]


def resident_mib(process: int | str = "self") -> float:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def _size_in_play(game: Path, display: Display) -> float:
    """In the second round, so that the coach and the definitions have been used too."""
    with tempfile.TemporaryDirectory() as home, _running(game, display, home) as (process, _):
        time.sleep(_LOAD_SECONDS)
        keys = ["xdotool", "mousemove", "700", "140", "key"]
        for key in ("s", "question", "Return", "e"):
            subprocess.run([*keys, key], env=display.environment, check=True)
            time.sleep(_MOVE_SECONDS)
        return resident_mib(process)


@contextmanager
def _running(program: Path, display: Display, home: str) -> Iterator[tuple[int, float]]:
    _seconds_until(lambda: not any(display.rows(range(12, 200, 8))), time.perf_counter())
    start = time.perf_counter()
    process = subprocess.Popen([program], env=display.environment | {HOME_VARIABLE: home})
    try:
        yield process.pid, start
    finally:
        process.kill()
        process.wait()


def _seconds_until(done: Callable[[], bool], start: float) -> float:
    while not done():
        if time.perf_counter() > start + _PATIENCE_SECONDS:
            raise TimeoutError("The screen never showed what was expected.")
        time.sleep(0.002)
    return time.perf_counter() - start


def _ratio(name: str, seconds: list[float], baselines: list[float], target: float | None) -> Row:
    """Each start is compared with its neighbour, because a machine's speed drifts during a run."""
    ratio = median(ours / bare for ours, bare in zip(seconds, baselines, strict=True))
    return Row(
        name,
        f"{1000 * median(seconds):.0f} ms, {ratio:.2f}x",
        f"{1000 * median(baselines):.0f} ms, bare window",
        f"{target}x or less" if target else "none",
        target is None or ratio <= target,
    )
