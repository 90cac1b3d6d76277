"""The words behind one player's verdicts, for every fragment at once.

A word is given by its cost: its rank, plus ADULT if it is an adult word. So the coach takes an
adult word for rarer than any other.
"""

from functools import cached_property

import numpy as np

from ghost_desktop.engine.solver import WIN, Solver
from ghost_desktop.lexicon.index.graph import NO_WORD, Ints, Mask

ADULT = 1 << 28
_NOTHING = -1
"""The need of a fragment after which the player never has to move."""


class Outlook:
    """Arrays that give a word for each node, for the maker of the fragments of `length`.

    Only the words and `need` are kept, and `last_word` once the explorer has asked for it.
    """

    def __init__(self, solver: Solver, length: int, rival: "Outlook | None" = None) -> None:
        """`rival` is the outlook of the only other player, if there is one to share work with."""
        self._rival = rival
        self._solver = solver
        self._length = length
        self._index = solver.vocabulary.index
        self._ends = solver.vocabulary.ends
        self._scores = solver.scores(length)

    @property
    def won(self) -> Mask:
        return self._scores > WIN

    @property
    def lost(self) -> Mask:
        return (self._scores > 0) & ~self.won

    @property
    def word(self) -> Ints:
        """The most familiar word on which the round can end without the verdict changing hands.

        For a win, a word that is reached without reversing comes first, if it is no rarer than
        the need.
        """
        return self._word_and_need[0]

    @property
    def losing_word(self) -> Ints:
        """`word` where the player has lost, and NO_WORD elsewhere."""
        return np.where(self.lost, self.word, np.int32(NO_WORD))

    @property
    def need(self) -> Ints:
        """The rarest word that the player must know to force the win.

        Each of the player's moves needs the word behind it, and a word to answer a challenge.
        The player takes the move that needs least, and the others the one that needs most.
        """
        return self._word_and_need[1]

    @cached_property
    def last_word(self) -> Ints:
        """The most familiar word that ends the round if winners hurry and losers stall."""
        costs, none = np.empty(len(self._index), np.int32), np.iinfo(np.int64).max
        costs[self._ends] = self._costs()[self._index.word[self._ends]]
        keys = np.full(len(self._index), none)
        for length, layer in self._index.backward(keys, np.minimum):
            scores = self._scores[layer].astype(np.int64)
            cost = np.where(self._ends[layer], costs[layer], keys[layer] & NO_WORD)
            costs[layer] = cost
            # Whoever moves to this layer looks at the score first, and then at the word.
            dislike = 255 - scores if self._makes(length) else scores
            keys[layer] = np.where(scores > 0, dislike << 32 | cost, none)
        return costs

    def hoped_words(self) -> Ints:
        """The most familiar word that somebody else completes if they all play along."""
        return self._endings(self.won, self._scores > 0, reversing=False)

    @cached_property
    def _word_and_need(self) -> tuple[Ints, Ints]:
        won, word = self.won, self._either_ending
        need = self._need(won, word)
        if self._index.reversing(False) is not self._index:  # otherwise it is the same pass
            straight = self._endings(won, won, reversing=False)
            word = np.where(won & (straight <= need), straight, word)
        return word, need

    @cached_property
    def _either_ending(self) -> Ints:
        """Like `word`, but it does not avoid reversals. Two players share the same array."""
        if self._rival is not None:
            return self._rival._either_ending
        won, lost = self.won, self.lost
        word = self._endings(won, won)
        np.copyto(word, self._endings(lost, lost), where=lost)
        return word

    def _need(self, won: Mask, word: Ints) -> Ints:
        def choice(length: int) -> np.ufunc:
            return np.minimum if self._makes(length + 1) else np.maximum

        answer = self._solver.vocabulary.familiar
        to_move = self._index.made_by(self._length - 1, self._solver.players)
        need = np.where(to_move, np.int32(NO_WORD), np.int32(_NOTHING))
        for length, layer in self._index.backward(need, choice):
            here = need[layer]
            here[self._ends[layer]] = _NOTHING
            if self._makes(length):
                np.maximum(here, np.maximum(word[layer], answer[layer]), out=here)
            here[~won[layer]] = NO_WORD if self._makes(length) else _NOTHING
        return need

    def _makes(self, length: int) -> bool:
        return (length - self._length) % self._solver.players == 0

    def _costs(self) -> Ints:
        """Each word's cost, by rank."""
        adult = self._solver.vocabulary.dictionary.adult
        costs = np.arange(len(adult), dtype=np.int32)
        costs[adult] += ADULT
        return costs

    def _endings(self, last: Mask, path: Mask, reversing: bool = True) -> Ints:
        return self._solver.vocabulary.words_ahead(last, path, reversing, self._costs())
