"""Where play can lead from a fragment, and what it must have passed on the way there."""

import numpy as np

from ghost_desktop.engine.solver import WIN, Solver
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.index.graph import Mask
from ghost_desktop.lexicon.vocabulary import Vocabulary


def count_positions(solver: Solver, fragment: str) -> int:
    """How many live fragments play can reach, counting this one and completed words."""
    return int(np.count_nonzero(_reached(solver, fragment, best_only=False)))


def endings(solver: Solver, fragment: str) -> list[str]:
    """Every word that can end the round when each player picks from `Solver.best`, sorted."""
    vocabulary = solver.vocabulary
    words = _reached(solver, fragment, best_only=True) & vocabulary.ends
    return sorted(map(vocabulary.dictionary.word, vocabulary.index.word[words].tolist()))


def passed_word(vocabulary: Vocabulary, variant: Variant, fragment: str) -> str | None:
    """A shorter word that would have ended the round, if the fragment cannot be built without."""
    safe = {""}
    for length in range(1, min(len(fragment), vocabulary.index.longest + 1)):
        reached = [
            piece
            for piece in variant.pieces(fragment, length)
            if any(way.before(piece) in safe for way in variant.ways())
        ]
        safe = {piece for piece in reached if not vocabulary.is_word(piece)}
        if not safe:
            return reached[0]
    return None


def _reached(solver: Solver, fragment: str, best_only: bool) -> Mask:
    vocabulary, index = solver.vocabulary, solver.vocabulary.index
    reached = np.zeros(len(index), np.bool_)
    if vocabulary.rank_for(fragment) is None:
        return reached
    reached[index.find(fragment)] = True
    for length in range(len(fragment), index.longest):
        scores = solver.scores(length + 1)
        for before, after in index.edges(length, reached):
            score = scores[after]
            played = ~vocabulary.ends[before] & (score > 0)
            if best_only:  # a fragment's own score is that of the best move from it
                played &= (score > WIN) | (score == scores[before])
            reached[after[played]] = True
    return reached
