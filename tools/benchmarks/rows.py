"""One line of the benchmark's table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    value: str
    baseline: str
    target: str
    met: bool


def within(measure: str, seconds: float, limit_ms: int, baseline: str = "") -> Row:
    milliseconds = round(1000 * seconds)
    return Row(
        measure, f"{milliseconds} ms", baseline, f"{limit_ms} ms or less", milliseconds <= limit_ms
    )
