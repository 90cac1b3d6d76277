"""Where play can lead from a fragment, and what it must have passed on the way there."""

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.solver import WIN, Solver


def count_positions(solver: Solver, fragment: str) -> int:
    """How many live fragments play can reach, counting this one and completed words."""
    return int(np.count_nonzero(_reached(solver, fragment, best_only=False)))


def endings(solver: Solver, fragment: str) -> list[str]:
    """Every word that can end the round when each player picks from `Solver.best`, sorted."""
    vocabulary = solver.vocabulary
    words = _reached(solver, fragment, best_only=True) & vocabulary.ends
    return sorted(map(vocabulary.dictionary.word, vocabulary.index.word[words].tolist()))


def passed_word(solver: Solver, fragment: str) -> str | None:
    """A shorter word that would have ended the round, if the fragment cannot be built without."""
    is_word, variant = solver.vocabulary.is_word, solver.variant

    def ends_round(piece: str) -> bool:
        return is_word(piece) and (not variant.reverses or is_word(piece[::-1]))

    starts = set(range(len(fragment))) if variant.both_ends else {0}
    for length in range(1, min(len(fragment), solver.vocabulary.index.longest + 1)):
        safe = {start for start in starts if not ends_round(fragment[start : start + length])}
        if not safe:
            return fragment[min(starts) : min(starts) + length]
        grown = safe | {start - 1 for start in safe} if variant.both_ends else safe
        starts = {start for start in grown if 0 <= start < len(fragment) - length}
    return None


def _reached(solver: Solver, fragment: str, best_only: bool) -> NDArray[np.bool_]:
    vocabulary, index = solver.vocabulary, solver.vocabulary.index
    reached = np.zeros(len(index), np.bool_)
    if vocabulary.rank_for(fragment) is None:
        return reached
    reached[index.find(fragment)] = True
    for length in range(len(fragment) + 1, index.longest + 1):
        layer, scores = index.layer(length), solver.scores(length)
        score = scores[layer]
        origins = [index.parent[layer], *([index.suffix[layer]] if index.substrings else [])]
        if solver.variant.reverses:
            origins += [index.mirror[origin] for origin in origins]
        for origin in origins:
            played = (origin >= 0) & reached[origin] & ~vocabulary.ends[origin] & (score > 0)
            if best_only:  # a fragment's own score is that of the best move from it
                played &= (score > WIN) | (score == scores[origin])
            reached[layer] |= played
    return reached
