"""Measures every speed and memory target, and prints the table of docs/speed.md."""

import argparse
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.benchmarks import engine, lists, smoothness, startup
from tools.benchmarks.display import virtual_display
from tools.benchmarks.rows import Row
from tools.installers.freezing import freeze_script, run_pyinstaller
from tools.installers.project import ROOT

_WINDOW_PARTS = ("startup", "smoothness", "soak")
_PARTS = (*_WINDOW_PARTS, "engine", "lists")


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py benchmark", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--words", type=Path, help="the list for `solve`, one word a line")
    options = parser.parse_args()
    parts = set(options.only)
    if parts.intersection(_WINDOW_PARTS) and not all(map(shutil.which, ("Xvfb", "xdotool"))):
        print("Skipping the window's figures, which need Linux, Xvfb and xdotool.", file=sys.stderr)
        parts.difference_update(_WINDOW_PARTS)
    print("| Measure | Result | Baseline | Target | Met |\n|---|---|---|---|---|")
    missed = False
    for row in _rows(parts, options.repeats, options.words):
        cells = (row.measure, row.value, row.baseline, row.target, "yes" if row.met else "NO")
        print(f"| {' | '.join(cells)} |", flush=True)
        missed |= not row.met
    if "lists" in parts:
        print()
        lists.main()
    return int(missed)


def _rows(parts: set[str], repeats: int, words: Path | None) -> Iterator[Row]:
    if parts.intersection(_WINDOW_PARTS):
        with virtual_display() as display:
            if "startup" in parts:
                yield from startup.measure(*_freeze(), display, repeats)
            if "smoothness" in parts:
                yield from smoothness.measure(display, repeats)
            if "soak" in parts:
                yield from smoothness.soak(display)
    if "engine" in parts:
        yield from engine.measure(words, repeats)


def _freeze() -> tuple[Path, Path]:
    """The game, and the bare window."""
    out = ROOT / "build" / "benchmark"
    run_pyinstaller(ROOT / "build_spec.spec", out, out / ".work")
    bare = freeze_script(Path(__file__).with_name("bare_window.py"), out)
    return out / "ghost-desktop" / "ghost-desktop", bare


if __name__ == "__main__":
    sys.exit(main())
