"""Time and peak memory of importing large word lists: `python -m tools.benchmarks.lists`."""

import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product
from pathlib import Path
from unittest.mock import patch

from ghost_desktop.lexicon.lists.importing import import_list
from ghost_desktop.lexicon.lists.installed import installed_dictionaries
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.paths import HOME_VARIABLE
from tools.benchmarks.rows import Row

_POLISH_SECONDS = 25
SIZES = (100_000, 1_000_000)
FORMS = {"one word a line": "{word}\n", "CSV with counts": "{word},{count}\n"}


def generated_words(count: int) -> list[str]:
    """`count` distinct made-up words of 4 to 15 letters, sorted, the same on every run."""
    syllables = ["".join(p) for p in product("bcdfghjklmnprstvwz", "aeiou", ["", "", *"lnrst"])]
    rng = random.Random(0)
    words: set[str] = set()
    while len(words) < count:
        words.add("".join(rng.choices(syllables, k=rng.randint(2, 5))))
    return sorted(words)


def write_list(path: Path, size: int, row: str) -> None:
    rng = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for word in generated_words(size):
            file.write(row.format(word=word, count=rng.randrange(1_000_000)))


def measure(path: Path) -> str:
    """Import `path` into an empty home. Memory is the peak of the importing child process."""
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        calls: list[float] = []
        start = time.perf_counter()
        import_list(path, ReadOptions(), "Generated", lambda _: calls.append(time.perf_counter()))
        seconds = time.perf_counter() - start
    gap = max(after - before for before, after in pairwise(calls))
    cpu = os.times().children_user + os.times().children_system
    return f"{seconds:.1f} s | {cpu:.1f} s | {_peak_of_children()} | {gap * 1000:.0f} ms"


def polish() -> Iterator[Row]:
    """The import of the largest spelling dictionary, if it is installed."""
    found = next((each for each in installed_dictionaries() if each.language == "pl"), None)
    if found is None:
        print("Skipping the Polish dictionary, which needs hunspell-pl.", file=sys.stderr)
        return
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, {HOME_VARIABLE: home}):
        start = time.perf_counter()
        import_list(found.path, ReadOptions(language=found.language), found.title)
        seconds = time.perf_counter() - start
    target, met = f"{_POLISH_SECONDS} s or less", seconds <= _POLISH_SECONDS
    yield Row("Importing Debian's Polish dictionary", f"{seconds:.1f} s", "", target, met)


def _peak_of_children() -> str:
    if sys.platform == "win32":
        return "not measured"
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 2**20:.0f} MiB"


def main() -> None:
    print("| List | Words | Time | CPU time | Peak memory | Longest wait for progress |")
    print("|---|---|---|---|---|---|")
    # A new process for each step, so that no peak is inherited from an earlier one.
    spawn = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool,
    ):
        path = Path(folder) / "generated.txt"
        for (form, row), size in product(FORMS.items(), SIZES):
            pool.submit(write_list, path, size, row).result()
            print(f"| {form} | {size:,} | {pool.submit(measure, path).result()} |", flush=True)


if __name__ == "__main__":
    main()
