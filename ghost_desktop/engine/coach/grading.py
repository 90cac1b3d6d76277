"""Which positions make puzzles. A lure is a losing letter that heads for a familiar word."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.engine.solver import WIN
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.index.graph import Ints, Mask
from ghost_desktop.messages import tr
from ghost_desktop.progress import Progress, no_progress

PUZZLE_WORDS = 30_000
"""A puzzle needs no word from this rank on."""
MOST_WINS = 3
DEEP = 4
"""A deep puzzle's quickest win takes this many letters or more."""
# With two ends, a long piece of a word's middle leaves only its ending to be chosen, and a mere
# plural is often a lure.
_LONGEST, _LONGEST_WITH_TWO_ENDS = 7, 5
_FEWEST_LURES, _FEWEST_LURES_WITH_TWO_ENDS = 1, 2
_QUESTION_LENGTHS = range(3, 6)
_SURPRISE = 4
"""A question's last letter leads to a word of at least this many times the obvious word's rank."""


class Positions(NamedTuple):
    """The index's nodes that make each kind of puzzle. Play can reach them all."""

    quick: frozenset[int]
    """The player to move wins with the next letter, if they do not follow a lure."""
    deep: frozenset[int]
    """The same, but the win must be found again on a later turn."""
    surprising: frozenset[int]
    """A familiar word fits, although the last letter turned away from the obvious one."""


def puzzle_positions(analysis: Analysis, progress: Progress = no_progress) -> Positions:
    if analysis.players != 2:
        raise GhostError(tr("Puzzles are for two players."))
    vocabulary = analysis.referee.vocabulary
    index = vocabulary.index
    limit = _LONGEST_WITH_TWO_ENDS if analysis.variant.both_ends else _LONGEST
    longest = min(limit, index.longest - 1)
    reached, won, deep, surprising = np.zeros((4, len(index)), np.bool_)
    reached[0] = True
    for length in range(longest + 1):
        progress(length / (longest + 1))
        before, after = map(np.concatenate, zip(*index.edges(length, reached), strict=True))
        live = analysis.solver.scores(length + 1)[after] > 0
        before, after = before[live], after[live]
        reached[after] = ~vocabulary.ends[after]
        if length >= 2:
            layer = index.layer(length)
            won[layer] = _fair(analysis, length, before, after)
            deep[layer] = analysis.solver.scores(length + 1)[layer] <= 256 - length - DEEP
        if length + 1 in _QUESTION_LENGTHS:
            surprising[_surprises(analysis, length + 1, before, after)] = True
    masks = (won & ~deep, won & deep, surprising & reached & ~won)
    return Positions(*(frozenset(np.flatnonzero(mask).tolist()) for mask in masks))


def _puzzle_words(analysis: Analysis) -> int:
    return min(PUZZLE_WORDS, analysis.referee.dictionary.familiar)


def _fair(analysis: Analysis, length: int, before: Ints, after: Ints) -> Mask:
    """Whether each node of this length has few wins, a familiar one among them, and a lure."""
    referee = analysis.referee
    layer = referee.vocabulary.index.layer(length)
    outlook = analysis.outlook(length + 1)
    won, trap = analysis.solver.scores(length + 1)[after] > WIN, outlook.word[after]
    tempts = ~won & (trap < referee.dictionary.familiar) & ~referee.vocabulary.ends[after]
    wins = _distinct(before[won], after[won], layer)
    lures = _distinct(before[tempts], trap[tempts], layer)
    fair: Mask = (
        (wins >= 1)
        & (wins <= np.minimum(lures + 1, MOST_WINS))
        & (lures >= (_FEWEST_LURES_WITH_TWO_ENDS if analysis.variant.both_ends else _FEWEST_LURES))
        & (outlook.need[layer] < _puzzle_words(analysis))
    )
    return fair


def _surprises(analysis: Analysis, length: int, before: Ints, after: Ints) -> Ints:
    """At most one surprising move from each fragment, with two letters or more left to find."""
    vocabulary = analysis.referee.vocabulary
    kept = vocabulary.familiar[after] < _puzzle_words(analysis)
    before, after = before[kept], after[kept]
    obvious, rank = vocabulary.familiar[before], vocabulary.familiar[after]
    starts = vocabulary.index.starts
    kept = (rank > _SURPRISE * obvious) & (starts[rank + 1] - starts[rank] - 1 >= length + 2)
    rarest_first = np.argsort(-rank[kept], kind="stable")
    _, firsts = np.unique(before[kept][rarest_first], return_index=True)
    return after[kept][rarest_first][firsts]


def _distinct(nodes: Ints, values: Ints, layer: slice) -> NDArray[np.intp]:
    """How many different values go with each node of the layer."""
    pairs = np.sort((nodes.astype(np.int64) - layer.start) << 32 | values)
    firsts = pairs[np.diff(pairs, prepend=-1) != 0]
    return np.bincount(firsts >> 32, minlength=layer.stop - layer.start)
