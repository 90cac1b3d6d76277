"""How the running window holds up: gaps on the GUI thread, a long history, and a long sitting."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from ghost_desktop.paths import HOME_VARIABLE
from tools.benchmarks.display import Display
from tools.benchmarks.lists import generated_words
from tools.benchmarks.rows import Row

_CHECKOUT = Path(__file__).resolve().parents[2]
_PHASES = {
    "loading": "loading, from the first paint on",
    "thinking": "thinking",
    "indexing": "building the Superghost index",
    "importing": "importing and loading 1,000,000 words",
}
_SOAK_ROUNDS = 2_000
_NOISE_MIB = 5


def measure(display: Display, repeats: int) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder) / "million.txt"
        words.write_text("\n".join(generated_words(1_000_000)), encoding="utf-8")
        runs = [
            _run(display, "loading_gap") | _run(display, "in_window", "gaps", str(words))
            for _ in range(repeats)
        ]
    gap = {phase: 1000 * median(run[phase] for run in runs) for phase in runs[0]}
    rows = [
        Row(
            f"Longest gap on the GUI thread: {what}",
            f"{gap[phase]:.0f} ms",
            f"{gap['idle']:.0f} ms, idle",
            "50 ms or less; aim for 16",
            gap[phase] <= 50,
        )
        for phase, what in _PHASES.items()
    ]
    opening = 1000 * median(
        _run(display, "in_window", "statistics")["seconds"] for _ in range(repeats)
    )
    name = "Opening the statistics with 10,000 stored rounds"
    return [*rows, Row(name, f"{opening:.0f} ms", "", "200 ms or less", opening <= 200)]


def soak(display: Display) -> list[Row]:
    """The first fifth fills the caches. Growth is from the next two fifths to the last two."""
    run = _run(display, "in_window", "soak", str(_SOAK_ROUNDS))
    for fault in dict.fromkeys(run["faults"]):
        print(fault, file=sys.stderr)
    early, late = median(run["sizes"][2:6]), median(run["sizes"][6:])
    name, faults = f"{_SOAK_ROUNDS:,} rounds of random play", len(run["faults"])
    return [
        Row(f"{name}: exceptions and Qt warnings", str(faults), "", "none", not faults),
        Row(
            f"{name}: memory",
            f"{late:.0f} MiB late, {late - early:+.0f}",
            f"{early:.0f} MiB early",
            f"no growth (within {_NOISE_MIB} MiB)",
            late - early <= _NOISE_MIB,
        ),
    ]


def _run(display: Display, module: str, *arguments: str) -> Any:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", f"tools.benchmarks.{module}", *arguments]
        environment = display.environment | {HOME_VARIABLE: home, "OPENBLAS_NUM_THREADS": "1"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled
        return json.loads(subprocess.check_output(command, cwd=_CHECKOUT, env=environment))
