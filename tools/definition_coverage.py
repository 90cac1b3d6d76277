"""Measures how many words have a definition: python -m tools.definition_coverage"""

from ghost_desktop.lexicon.definitions.english import define
from ghost_desktop.lexicon.dictionary import FAMILIAR_WORDS
from ghost_desktop.paths import resource
from tools.glosses import compile_glosses_if_stale

MINIMUM_LENGTH = 4


def playable(name: str) -> list[str]:
    words = resource("words", f"{name}.txt").read_text(encoding="utf-8").split()
    return [word for word in words if len(word) >= MINIMUM_LENGTH]


def round_ending(words: list[str], most_familiar: int | None = None) -> list[str]:
    """The words that do not run through a shorter one, among the first `most_familiar`."""
    known = set(words)
    return [
        word
        for word in words[:most_familiar]
        if not any(word[:end] in known for end in range(len(word)))
    ]


def coverage(words: list[str]) -> float:
    return sum(define(word) is not None for word in words) / len(words)


def main() -> None:
    print(f"compiled file: {compile_glosses_if_stale().stat().st_size / 1e6:.1f} MB")
    everyday = playable("everyday")
    groups = {
        f"the first {FAMILIAR_WORDS:,} of everyday": round_ending(everyday, FAMILIAR_WORDS),
        "everyday": round_ending(everyday),
        "complete": round_ending(playable("complete")),
    }
    for name, words in groups.items():
        print(f"{name}: {coverage(words):.1%} of {len(words):,} round-ending words")


if __name__ == "__main__":
    main()
