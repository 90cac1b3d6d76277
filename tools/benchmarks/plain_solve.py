"""The baseline for `solve`: the openings for two players, with distances, on sets and dicts.

Usage: python plain_solve.py WORD_FILE VARIANT. It prints the `moves` of `solve --json`.
It solves only the positions that play can reach, and each of them once.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

MIN_LENGTH = 4
_WIN = 1000


def longer_fragments(words: set[str], both_ends: bool) -> dict[str, list[str]]:
    """Each live fragment, to the live fragments that have one more letter."""
    longer: dict[str, list[str]] = defaultdict(list)
    seen = {"", *words}
    pending = list(words)
    while pending:
        fragment = pending.pop()
        for shorter in (fragment[:-1], fragment[1:]) if both_ends else (fragment[:-1],):
            longer[shorter].append(fragment)
            if shorter not in seen:
                seen.add(shorter)
                pending.append(shorter)
    return longer


def openings(words: set[str], variant: str) -> dict[str, dict[str, int]]:
    longer = longer_fragments(words, both_ends=variant != "ghost")
    reverses = variant == "superduperghost"
    scores: dict[str, int] = {}

    def score(fragment: str) -> int:
        """For whoever made the fragment: above zero if they win, and larger the sooner it ends."""
        if fragment in words:
            return len(fragment) - _WIN
        if fragment not in scores:
            moves = longer[fragment]
            if reverses:
                moves = moves + longer.get(fragment[::-1], [])
            scores[fragment] = -max(map(score, moves))
        return scores[fragment]

    return {
        move: {"wins": score(move) > 0, "letters_left": _WIN - abs(score(move))}
        for move in longer[""]
    }


if __name__ == "__main__":
    listed = Path(sys.argv[1]).read_text(encoding="utf-8").split()
    print(json.dumps(openings({word for word in listed if len(word) >= MIN_LENGTH}, sys.argv[2])))
