"""Dealt openings: which fragments make a fair start, and which one comes next."""

import random
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.engine.solver import WIN, Solver
from ghost_desktop.game.referee import Referee
from ghost_desktop.lexicon.index.graph import Index, Mask
from ghost_desktop.lexicon.vocabulary import Vocabulary
from ghost_desktop.progress import Progress, no_progress

LONGEST_DEAL = 3
QUICKEST_WIN = 4
"""With two seats, the fewest letters that the winner's quickest line may take."""
SAFE_MOVES = 3
"""With more seats, the fewest safe moves that a deal offers."""


def deck(referee: Referee, players: int = 2, progress: Progress = no_progress) -> tuple[str, ...]:
    """Every deal for this many seats, sorted. Empty if the list has none."""
    vocabulary, dictionary = referee.vocabulary, referee.dictionary
    index = vocabulary.index
    lengths = range(1, min(LONGEST_DEAL + 1, index.longest))
    short = slice(index.layer(lengths.stop).stop)
    # A fragment brings to mind the most familiar word that fits it.
    inviting = (vocabulary.familiar < dictionary.familiar) & ~vocabulary.ends
    inviting[short] &= ~dictionary.adult.take(vocabulary.familiar[short], mode="clip")
    deals: list[str] = []
    for first in lengths[:players]:
        progress((first - 1) / len(lengths))
        scores = Solver(vocabulary, players, first + 1).scores(first + 1)
        sure = _sure_wins(vocabulary, scores > WIN, first + 1, players)
        for length in lengths[first - 1 :: players]:
            layer = index.layer(length)
            if players == 2:
                slow = 256 - scores[layer].astype(np.int32) - length >= QUICKEST_WIN
                lures = count_moves(index, length, inviting & (scores < WIN))
                fair = sure[layer] & slow & (lures > 0)
            else:
                fair = count_moves(index, length, inviting & sure) >= SAFE_MOVES
            nodes = np.flatnonzero(fair & inviting[layer]) + layer.start
            deals += map(index.spell, nodes.tolist())
    return tuple(sorted(deal for deal in deals if not reads_rudely(deal, referee)))


def reads_rudely(fragment: str, referee: Referee) -> bool:
    """Whether the game should not itself put these letters on the board."""
    wordlist = referee.dictionary.wordlist
    return fragment in wordlist.rude or fragment in wordlist.adult


def draw(deck: Sequence[str], seen: Mapping[str, int], rng: random.Random) -> str:
    """One of the deals that have been seen least often. The deck must not be empty."""
    fewest = min(seen.get(deal, 0) for deal in deck)
    return rng.choice([deal for deal in deck if seen.get(deal, 0) == fewest])


def _sure_wins(vocabulary: Vocabulary, won: Mask, length: int, players: int) -> Mask:
    """The nodes that the maker of this length's fragments wins without an obscure or adult word.

    Each of that player's moves needs such a word to head for, and a familiar one to answer with.
    """
    index, dictionary = vocabulary.index, vocabulary.dictionary
    goals = vocabulary.words_ahead(won & ~index.spelling(dictionary.adult), won)
    known = (goals < dictionary.familiar) & (vocabulary.familiar < dictionary.familiar)
    dead = vocabulary.familiar >= len(dictionary)

    def makes(made: int) -> bool:
        return (made - length) % players == 0

    sure = ~index.made_by(length - 1, players)  # the player needs one move, and the others all
    for made, layer in index.backward(sure, lambda n: np.maximum if makes(n + 1) else np.minimum):
        here = sure[layer]
        here |= vocabulary.ends[layer]
        here &= won[layer]
        if makes(made):
            here &= known[layer]
        else:
            here |= dead[layer]
    return sure


def count_moves(index: Index, length: int, wanted: Mask) -> NDArray[np.intp]:
    """For each node of this length, how many different moves lead into `wanted`."""
    layer = index.layer(length)
    before, after = np.concatenate(list(index.edges(length)), axis=1)
    moves = np.unique((before.astype(np.int64) << 32 | after)[wanted[after]])
    return np.bincount((moves >> 32) - layer.start, minlength=layer.stop - layer.start)
