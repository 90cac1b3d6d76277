"""Which positions make puzzles, and how hard each one is."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.coach.outlook import Mask
from ghost_desktop.engine.coach.results import Grade
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.index.graph import Index, Ints
from ghost_desktop.progress import Progress

PUZZLE_WORDS = 30_000
"""A puzzle's win needs no word from this rank on."""
MOST_WINS = 3
EASY_WORDS = 12_000
"""The same for an easy puzzle. A win that needs more earns the position a point."""
# A position also earns a point for each of these values that it reaches.
_LETTERS_LEFT = (4, 6)
_LURES = (2, 3, 5)


def puzzle_fragments(analysis: Analysis, grade: Grade, progress: Progress) -> list[str]:
    """Every puzzle of this grade: the shortest first, then in the alphabet's order."""
    if analysis.players != 2:
        raise GhostError("Puzzles are for two players.")
    vocabulary = analysis.referee.vocabulary
    index = vocabulary.index
    # A long piece of a word's middle leaves only its ending to be chosen.
    longest = min(5 if analysis.variant.both_ends else 7, index.longest - 1)
    reached = np.zeros(len(index), np.bool_)
    reached[0] = True
    fragments: list[str] = []
    for length in range(longest + 1):
        progress(length / (longest + 1))
        before, after = _moves(analysis, length, reached)
        reached[after] = ~vocabulary.ends[after]
        if length >= 2:
            nodes = _graded(analysis, grade, length, before, after)
            fragments += (_spell(index, int(node)) for node in nodes)
    return fragments


def _moves(analysis: Analysis, length: int, reached: Mask) -> tuple[Ints, Ints]:
    """The nodes before and after each move from a reached fragment of this length."""
    index = analysis.referee.vocabulary.index
    layer = index.layer(length + 1)

    def origins() -> Iterator[Ints]:
        for shorter in (index.parent, index.suffix) if index.substrings else (index.parent,):
            yield shorter[layer]
            if analysis.variant.reverses:
                yield index.mirror[shorter[layer]]

    before = np.concatenate(list(origins()))
    after = np.resize(np.arange(layer.start, layer.stop, dtype=np.int32), len(before))
    live = analysis.solver.scores(length + 1)[after] > 0
    kept = live & (before >= 0) & reached[before]
    return before[kept], after[kept]


def _graded(
    analysis: Analysis, grade: Grade, length: int, before: Ints, after: Ints
) -> NDArray[np.intp]:
    """The nodes of this length that are puzzles of this grade."""
    vocabulary = analysis.referee.vocabulary
    layer = vocabulary.index.layer(length)
    outlook = analysis.outlook(length + 1)
    won, trap = outlook.won[after], outlook.losing_word[after]
    tempts = (trap < analysis.familiar_words) & ~vocabulary.ends[after]
    wins = _distinct(before[won], after[won], layer)
    lures = _distinct(before[tempts], trap[tempts], layer)
    need = outlook.need[layer]
    letters_left = 256 - analysis.solver.scores(length + 1)[layer].astype(np.int32) - length
    rare = need >= EASY_WORDS
    points = np.digitize(letters_left, _LETTERS_LEFT) + np.digitize(lures, _LURES) + rare
    fewest_lures = 2 if analysis.variant.both_ends else 1  # there, a mere plural is often one
    fair = (
        (wins >= 1)
        & (wins <= np.minimum(lures + 1, MOST_WINS))
        & (lures >= fewest_lures)
        & (need < min(PUZZLE_WORDS, analysis.familiar_words))
    )
    hard = (points > fewest_lures + 1) & (lures > fewest_lures)
    easy = (points <= fewest_lures) & ~rare
    graded = {Grade.EASY: easy, Grade.MEDIUM: (points > fewest_lures) & ~hard, Grade.HARD: hard}
    return np.arange(layer.start, layer.stop)[fair & graded[grade]]


def _distinct(nodes: Ints, values: Ints, layer: slice) -> NDArray[np.intp]:
    """How many different values go with each node of the layer."""
    pairs = np.unique((nodes.astype(np.int64) - layer.start) << 32 | values)
    return np.bincount(pairs >> 32, minlength=layer.stop - layer.start)


def _spell(index: Index, node: int) -> str:
    fragment = ""
    while node:
        fragment = index.letters[index.letter[node]] + fragment
        node = int(index.parent[node])
    return fragment
