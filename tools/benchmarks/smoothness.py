"""How the running window holds up: gaps on the GUI thread, opening pages, and a long sitting."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from ghost_desktop.errors import GhostError
from ghost_desktop.paths import HOME_VARIABLE
from tools.benchmarks.display import Display
from tools.benchmarks.lists import generated_words
from tools.benchmarks.openings import WITH_A_POSITION, save_history
from tools.benchmarks.rows import Row, within
from tools.null_sink import NullSink

_CHECKOUT = Path(__file__).resolve().parents[2]
_GAP = "Longest gap on the GUI thread"
_STORED_ROUNDS, _LONG_HISTORY = 10_000, 100_000
_NOISE_MIB, _LONG_SITTING_MIB = 5, 250


def gaps(display: Display, sink: NullSink, repeats: int) -> Iterator[Row]:
    gap = _medians(display, repeats, "loading_gap") | _medians(display, repeats, "gaps", "play")
    if not sink.peak():
        raise GhostError("The game made no sound, so its gaps would mean little.")
    idle = f"{1000 * gap['idle']:.0f} ms, idle"
    yield within(f"{_GAP}: loading", gap["loading"], 50, idle)
    yield within(f"{_GAP}: building the Superghost index", gap["indexing"], 50, idle)
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder) / "million.txt"
        words.write_text("\n".join(generated_words(1_000_000)), encoding="utf-8")
        gap |= _medians(display, min(repeats, 3), "gaps", "import", str(words))
    yield within(f"{_GAP}: importing and loading 1,000,000 words", gap["importing"], 50, idle)
    yield within(f"{_GAP}: thinking", gap["thinking"], 33, idle)
    yield within(f"{_GAP}: animating with sound", gap["animating"], 33, idle)
    pages = _medians(display, min(repeats, 3), "gaps", "pages")
    for when, what in (("again", "changing page"), ("first", "opening a page for the first time")):
        each = {name.split()[1]: pages[name] for name in pages if name.startswith(when)}
        worst, usual = max(each, key=each.__getitem__), 1000 * median(each.values())
        yield within(f"{_GAP}: {what}", each[worst], 33, f"{worst}; the median page {usual:.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        save_history(Path(folder), _LONG_HISTORY)
        each = _run(display, "gaps", "progress", saved=Path(folder))
    worst = max(each, key=each.__getitem__)
    name = f"{_GAP}: Progress and History with {_LONG_HISTORY:,} rounds"
    yield within(name, each[worst], 50, worst)


def openings(display: Display, repeats: int) -> Iterator[Row]:
    def seconds(name: str, saved: Path | None = None) -> float:
        runs = (_run(display, "openings", name, saved=saved) for _ in range(min(repeats, 3)))
        return float(median(runs))

    for name in WITH_A_POSITION:
        yield within(f"First position: {name}", seconds(name), 300)
    with tempfile.TemporaryDirectory() as folder:
        save_history(Path(folder), _STORED_ROUNDS)
        name = f"Progress with {_STORED_ROUNDS:,} rounds, rating included"
        yield within(name, seconds("Progress", Path(folder)), 200)


def soak(display: Display, rounds: int) -> Iterator[Row]:
    """The first fifth fills the caches. Growth is from the next two fifths to the last two."""
    run = _run(display, "soak", str(rounds))
    early, late = median(run["in use"][2:6]), median(run["in use"][6:])
    name, faults, most = (
        f"{rounds:,} rounds of random play",
        len(run["faults"]),
        max(run["resident"]),
    )
    yield Row(f"{name}: exceptions and Qt warnings", str(faults), "", "none", not faults)
    missed = ", ".join(goal for goal, times in run["reached"].items() if not times)
    yield Row(f"{name}: pages and rules never reached", missed or "none", "", "none", not missed)
    yield Row(
        f"{name}: memory in use",
        f"{late:.0f} MiB late, {late - early:+.0f}",
        f"{early:.0f} MiB early",
        f"no growth, within {_NOISE_MIB} MiB",
        late - early <= _NOISE_MIB,
    )
    yield Row(
        f"{name}: resident size",
        f"{most:.0f} MiB at most",
        f"{median(run['resident']):.0f} MiB, the median round",
        f"{_LONG_SITTING_MIB} MiB or less",
        most <= _LONG_SITTING_MIB,
    )


def _medians(display: Display, repeats: int, *command: str) -> dict[str, float]:
    runs = [_run(display, *command) for _ in range(repeats)]
    return {name: median(run[name] for run in runs) for name in runs[0]}


def _run(display: Display, module: str, *arguments: str, saved: Path | None = None) -> Any:
    with tempfile.TemporaryDirectory() as home:
        if saved:
            shutil.copytree(saved, home, dirs_exist_ok=True)
        command = [sys.executable, "-m", f"tools.benchmarks.{module}", *arguments]
        environment = display.environment | {HOME_VARIABLE: home, "OPENBLAS_NUM_THREADS": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled
        return json.loads(subprocess.check_output(command, cwd=_CHECKOUT, env=environment))
