"""One line of the benchmark's table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    value: str
    baseline: str
    target: str
    met: bool
