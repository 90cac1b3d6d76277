"""The speed of the solver and the computer: `python -m tools.benchmarks.engine [WORD_FILE]`."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from ghost_desktop.engine.dealer import Dealer
from ghost_desktop.engine.opponent.knowledge import Opponents
from ghost_desktop.engine.solver import Solver
from ghost_desktop.engine.values import Values
from ghost_desktop.game.match import Match
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import LEVELS, SEAT_COUNTS, Seat, Setup, Skill, Terms, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.index.build import build_substrings
from ghost_desktop.lexicon.lists.builtin import COMPLETE, EVERYDAY, builtin_list
from ghost_desktop.paths import HOME_VARIABLE
from tools.benchmarks.rows import Row
from tools.simulated_player import some_deals

_CHECKOUT = Path(__file__).resolve().parents[2]
_PLAIN_SOLVER = Path(__file__).with_name("plain_solve.py")
_WORDS = 170_000
_ROUNDS = 100
_SPEED_UPS = {Variant.GHOST: 4, Variant.SUPERGHOST: 15, Variant.SUPERDUPERGHOST: 15}
_DECISION_MS = 5
_DEAL_MS = 50
_RESOLVE_MS = 150
_INDEX_SECONDS = 3


def measure(word_file: Path | None, repeats: int) -> list[Row]:
    """`word_file` holds one lower-case word a line. Without one, words come from `complete`."""
    with tempfile.TemporaryDirectory() as folder:
        path = word_file.resolve() if word_file else _sample(Path(folder) / "words.txt")
        rows = [_solve(path, variant, repeats) for variant in Variant]
    dictionary = Dictionary.in_memory(EVERYDAY, builtin_list(EVERYDAY))
    referees = [Referee(dictionary, Rules(variant)) for variant in Variant]
    boards = [Referee(dictionary, Rules(boards=count)) for count in (2, 3)]
    return [
        *rows,
        _decision([*referees, *boards], repeats),
        _deal([*referees, *boards], repeats),
        _values(referees, repeats),
        _index(dictionary, repeats),
        _resolve(referees, repeats),
    ]


def _sample(path: Path) -> Path:
    words = sorted(builtin_list(COMPLETE).words()[:_WORDS])
    path.write_text("\n".join(words) + "\n", encoding="utf-8")
    return path


def _solve(path: Path, variant: Variant, repeats: int) -> Row:
    ours, plain = [], []
    for _ in range(repeats):
        seconds, analysis = _process(
            "-m", "ghost_desktop", "solve", "--json", "--variant", variant, "--dictionary", path
        )
        plain_seconds, moves = _process(_PLAIN_SOLVER, path, variant)
        if analysis["moves"] != moves:
            raise RuntimeError(f"The two solvers disagree on {path} in {variant}.")
        ours.append(seconds)
        plain.append(plain_seconds)
    speed_up = median(plain) / median(ours)
    return Row(
        f"`solve`, whole process, empty cache: {variant.capitalize()}",
        f"{median(ours):.2f} s, {speed_up:.1f}x faster",
        f"{median(plain):.2f} s on sets and dicts",
        f"{_SPEED_UPS[variant]}x faster or better",
        speed_up >= _SPEED_UPS[variant],
    )


def _process(*arguments: str | Path) -> tuple[float, Any]:
    """The seconds that Python takes with an empty home folder, and the JSON that it prints."""
    with tempfile.TemporaryDirectory() as home:
        # An installed copy has its bytecode, so compiling it is no part of the time.
        environment = os.environ | {HOME_VARIABLE: home, "PYTHONDONTWRITEBYTECODE": ""}
        start = time.perf_counter()
        output = subprocess.check_output(
            [sys.executable, *arguments], cwd=_CHECKOUT, env=environment
        )
        return time.perf_counter() - start, json.loads(output)


def _decision(referees: list[Referee], repeats: int) -> Row:
    def percentile(referee: Referee, level: int) -> float:
        opponents, start = Opponents(referee), _match(referee, Skill(level), Skill(level))
        opponents.prepare(start)
        deals = some_deals(referee, _ROUNDS) if start.round.awaits_deal else []
        starts = [start.dealt(deal) for deal in deals] or [start] * _ROUNDS
        runs = (_decision_times(opponents, starts, random.Random(seed)) for seed in range(repeats))
        return median(quantiles(times, n=100)[-1] for times in runs)

    worst = 1000 * max(percentile(referee, level) for referee in referees for level in LEVELS)
    return Row(
        "The computer's decision, 99th percentile, slowest level and variant",
        f"{worst:.1f} ms",
        "",
        f"{_DECISION_MS} ms or less",
        worst <= _DECISION_MS,
    )


def _decision_times(opponents: Opponents, starts: list[Match], rng: random.Random) -> list[float]:
    times = []
    for match in starts:
        while match.round.outcome is None:
            began = time.perf_counter()
            move = opponents.decide(match, rng)
            times.append(time.perf_counter() - began)
            match = match.play(move, opponents.referee)
    return times


def _deal(referees: list[Referee], repeats: int) -> Row:
    def percentile(referee: Referee, seed: int) -> float:
        dealer, rng, seen = Dealer(referee), random.Random(seed), Counter[str]()
        times = [
            _median_seconds(lambda: seen.update([dealer.draw(seen, rng)]), 1)
            for _ in range(_ROUNDS)
        ]
        return quantiles(times, n=100)[-1]

    worst = 1000 * max(median(percentile(each, n) for n in range(repeats)) for each in referees)
    measure = "A called deal, 99th percentile, slowest game"
    return Row(measure, f"{worst:.0f} ms", "", f"{_DEAL_MS} ms or less", worst <= _DEAL_MS)


def _values(referees: list[Referee], repeats: int) -> Row:
    def ratio(referee: Referee) -> float:
        values, verdicts = (
            _median_seconds(partial(solve, referee.vocabulary), 3 * repeats)
            for solve in (Values, Solver)
        )
        return values / verdicts

    worst = max(map(ratio, referees))
    measure = "The values for several boards, slowest variant"
    return Row(measure, f"{worst:.1f}x", "one board's verdicts", "2x at most", worst <= 2)


def _index(dictionary: Dictionary, repeats: int) -> Row:
    seconds = _median_seconds(partial(build_substrings, dictionary.trie), repeats)
    return Row(
        "Building the substring index of `everyday`",
        f"{seconds:.2f} s",
        "",
        f"{_INDEX_SECONDS} s or less",
        seconds <= _INDEX_SECONDS,
    )


def _resolve(referees: list[Referee], repeats: int) -> Row:
    def seconds(referee: Referee, level: int, seats: int) -> float:
        match = _match(referee, Skill(level), *[None] * (seats - 1))
        return _median_seconds(lambda: Opponents(referee).prepare(match), repeats)

    worst = 1000 * max(
        seconds(referee, level, seats)
        for referee in referees
        for level in LEVELS
        for seats in (SEAT_COUNTS[0], SEAT_COUNTS[-1])
    )
    return Row(
        "Re-solving after the slider moves, slowest level, variant and number of seats",
        f"{worst:.0f} ms",
        "",
        f"{_RESOLVE_MS} ms or less",
        worst <= _RESOLVE_MS,
    )


def _match(referee: Referee, *skills: Skill | None) -> Match:
    seats = tuple(Seat(f"Seat {number}", skill) for number, skill in enumerate(skills, 1))
    terms = Terms(dealt=referee.rules.boards > 1)
    return Match.start(Setup(referee.rules, Words(referee.dictionary.name), seats, terms))


def _median_seconds(job: Callable[[], object], repeats: int) -> float:
    def once() -> float:
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return median(once() for _ in range(repeats))


if __name__ == "__main__":
    for row in measure(Path(sys.argv[1]) if sys.argv[1:] else None, repeats=5):
        cells = (row.measure, row.value, row.baseline, row.target, "met" if row.met else "missed")
        print(" | ".join(cells))
