"""Measures every speed and memory target, and prints the table of docs/speed.md."""

import argparse
import shutil
import sys
from collections.abc import Iterator
from ctypes.util import find_library
from pathlib import Path

from tools.benchmarks import engine, lists, smoothness, startup
from tools.benchmarks.display import virtual_display
from tools.benchmarks.rows import Row
from tools.installers.freezing import freeze_script, run_pyinstaller
from tools.installers.project import ROOT
from tools.null_sink import available, null_sink

_WINDOW_PARTS = ("startup", "gaps", "openings", "soak")
_PARTS = (*_WINDOW_PARTS, "engine", "polish")


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py benchmark", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=(*_PARTS, "lists"), default=_PARTS)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=2_000, help="of random play")
    parser.add_argument("--words", type=Path, help="the list for `solve`, one word a line")
    options = parser.parse_args()
    parts = set(options.only)
    if parts.intersection(_WINDOW_PARTS) and not _can_watch_a_window():
        print("Skipping the window, which needs Xvfb, libXtst and PulseAudio.", file=sys.stderr)
        parts.difference_update(_WINDOW_PARTS)
    print("| Measure | Result | Baseline | Target | Met |\n|---|---|---|---|---|")
    missed = False
    for row in _rows(parts, options.repeats, options.rounds, options.words):
        cells = (row.measure, row.value, row.baseline, row.target, "yes" if row.met else "NO")
        print(f"| {' | '.join(cells)} |", flush=True)
        missed |= not row.met
    if "lists" in parts:
        print()
        lists.main()
    return int(missed)


def _can_watch_a_window() -> bool:
    return bool(shutil.which("Xvfb") and find_library("Xtst") and available())


def _rows(parts: set[str], repeats: int, rounds: int, words: Path | None) -> Iterator[Row]:
    if parts.intersection(_WINDOW_PARTS):
        with virtual_display() as display, null_sink() as sink:
            display.environment.update(sink.environment)
            if "startup" in parts:
                yield from startup.measure(*_freeze(), display, repeats)
            if "gaps" in parts:
                yield from smoothness.gaps(display, sink, repeats)
            if "openings" in parts:
                yield from smoothness.openings(display, repeats)
            if "soak" in parts:
                yield from smoothness.soak(display, rounds)
    if "engine" in parts:
        yield from engine.measure(words, repeats)
    if "polish" in parts:
        yield from lists.polish()


def _freeze() -> tuple[Path, Path]:
    """The game, and the bare window."""
    out = ROOT / "build" / "benchmark"
    run_pyinstaller(ROOT / "build_spec.spec", out, out / ".work")
    bare = freeze_script(Path(__file__).with_name("bare_window.py"), out)
    return out / "ghost-desktop" / "ghost-desktop", bare


if __name__ == "__main__":
    sys.exit(main())
