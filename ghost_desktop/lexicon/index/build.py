"""Builds an Index one layer at a time, in NumPy calls that leave the GUI thread free."""

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.index.graph import NO_WORD, Index, Ints
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.messages import mark, tr
from ghost_desktop.progress import Progress, no_progress

# These keep an index, and the work of building it, to about a gigabyte.
MAX_FRAGMENTS = 16_000_000
MAX_PREFIXES_FOR_SUBSTRINGS = 2_500_000

_END = 255
_CHUNK = 500_000
_Nodes = NDArray[np.intp]
_TOO_MANY_PREFIXES = mark(
    "This word list is too large: its words begin in over {limit:,} different ways. "
    "Choose a list with fewer or shorter words."
)
_TOO_MANY_SUBSTRINGS = mark(
    "This word list is too large for Superghost and Superduperghost. "
    "Play plain Ghost with it, or choose a smaller list."
)


class _Layer:
    """The distinct (parent, letter) pairs of one length. Nodes count from the layer's start."""

    def __init__(self, parents: _Nodes, letters: NDArray[np.uint8], above: int, width: int) -> None:
        self._width = width
        keys = parents * width
        keys += letters
        # For each possible pair, its place among its parent's children from 1, or 0.
        self._places = np.zeros(above * width, np.uint8)
        self._places[keys] = 1
        distinct = np.flatnonzero(self._places.view(np.bool_))
        self.size = len(distinct)
        self.parent: _Nodes = distinct // width
        self.letter = (distinct - self.parent * width).astype(np.uint8)
        children = np.bincount(self.parent, minlength=above)
        self._offsets = np.cumsum(children) - children - 1
        self._places[distinct] = np.arange(self.size) - self._offsets.take(self.parent)
        self.reached: _Nodes = self._offsets.take(parents)
        self.reached += self._places.take(keys)

    def child(self, parents: _Nodes, letters: NDArray[np.uint8]) -> _Nodes:
        """The node for each pair, or -1 where there is none or the parent is -1."""
        places = self._places.take(parents * self._width + letters)
        return np.where((parents >= 0) & (places > 0), self._offsets.take(parents) + places, -1)


class _Columns:
    """The arrays of an Index, growing by a layer at a time."""

    def __init__(self) -> None:
        self.layers = [0, 1]
        self.parent = [np.zeros(1, np.int32)]
        self.letter = [np.zeros(1, np.uint8)]
        self.word = [np.full(1, NO_WORD, np.int32)]

    @property
    def last_size(self) -> int:
        return self.layers[-1] - self.layers[-2]

    def add(self, layer: _Layer, word_nodes: _Nodes, ranks: Ints) -> None:
        word = np.full(layer.size, NO_WORD, np.int32)
        word[word_nodes] = ranks
        self.word.append(word)
        self.parent.append((layer.parent + self.layers[-2]).astype(np.int32))
        self.letter.append(layer.letter)
        self.layers.append(self.layers[-1] + layer.size)

    def index(self, letters: str, suffix: Ints, mirror: Ints, starts: Ints) -> Index:
        layers, parent = np.array(self.layers, np.int32), np.concatenate(self.parent)
        letter, word = np.concatenate(self.letter), np.concatenate(self.word)
        return Index(letters, layers, parent, letter, word, suffix, mirror, starts)


def build_trie(wordlist: WordList, progress: Progress = no_progress) -> Index:
    codes = _encode(wordlist)
    starts = np.concatenate(([0], np.flatnonzero(codes == _END) + 1))
    at = starts[:-1]
    ranks = np.arange(len(at), dtype=np.int32)
    nodes = np.zeros(len(at), np.intp)
    columns = _Columns()
    done = len(at)
    while len(at):
        progress(done / len(codes))
        done += len(at)
        layer = _Layer(nodes, codes[at], columns.last_size, len(wordlist.letters))
        at = at + 1
        ended = codes[at] == _END
        columns.add(layer, layer.reached[ended], ranks[ended])
        going = np.flatnonzero(~ended)
        at, ranks, nodes = at[going], ranks[going], layer.reached[going]
        if len(codes) > MAX_FRAGMENTS:
            # Each node has at least the rest of one of its words below it.
            below = np.zeros(layer.size, np.uint8)
            below[nodes] = starts[ranks + 1] - 1 - at
            if columns.layers[-1] + int(below.sum()) > MAX_FRAGMENTS:
                raise GhostError(tr(_TOO_MANY_PREFIXES, limit=MAX_FRAGMENTS))
    nothing = np.zeros(0, np.int32)
    return columns.index(wordlist.letters, nothing, nothing, starts.astype(np.int32))


def build_substrings(trie: Index, progress: Progress = no_progress) -> Index:
    """The substrings of length n are the last n letters of the trie's nodes, without repeats."""
    if len(trie) > MAX_PREFIXES_FOR_SUBSTRINGS:
        raise GhostError(tr(_TOO_MANY_SUBSTRINGS))
    columns = _Columns()
    tails = np.zeros(len(trie), np.intp)  # for each trie node, the node of its last letters
    trie_parent = trie.parent.astype(np.intp)
    work = np.cumsum(len(trie) - trie.layers[:-1].astype(np.int64))
    suffixes, mirrors = [np.zeros(1, np.int32)], [np.zeros(1, np.int32)]
    suffix = mirror = np.zeros(1, np.intp)
    above: _Layer | None = None
    for length in range(1, trie.longest + 1):
        progress(float(work[length - 1] / work[-1]))
        prefixes = trie.layer(length)
        deep = slice(prefixes.start, None)
        layer = _Layer(
            tails[trie_parent[deep]], trie.letter[deep], columns.last_size, len(trie.letters)
        )
        tails[deep] = layer.reached
        columns.add(layer, tails[prefixes], trie.word[prefixes])
        if columns.layers[-1] > MAX_FRAGMENTS:
            raise GhostError(tr(_TOO_MANY_SUBSTRINGS))
        if above is None:
            first, suffix = layer.letter, layer.parent
        else:
            first, suffix = first[layer.parent], above.child(suffix[layer.parent], layer.letter)
        # Backwards, a fragment is its suffix backwards and then its first letter.
        mirror = layer.child(mirror[suffix], first)
        suffixes.append((suffix + columns.layers[-3]).astype(np.int32))
        mirrors.append(np.where(mirror < 0, -1, mirror + columns.layers[-2]).astype(np.int32))
        above = layer
    return columns.index(
        trie.letters, np.concatenate(suffixes), np.concatenate(mirrors), trie.starts
    )


def _encode(wordlist: WordList) -> NDArray[np.uint8]:
    """The text as positions in the alphabet, with _END after each word."""
    text = wordlist.text
    stranger = _END - 1
    table = np.full(max(map(ord, wordlist.letters)) + 2, stranger, np.uint8)
    table[[ord(letter) for letter in wordlist.letters]] = np.arange(len(wordlist.letters))
    table[ord("\n")] = _END
    codes = np.empty(len(text), np.uint8)
    for start in range(0, len(text), _CHUNK):
        points = np.frombuffer(text[start : start + _CHUNK].encode("utf-32-le"), "<u4")
        codes[start : start + _CHUNK] = table.take(points, mode="clip")
    if (codes == stranger).any():
        raise GhostError(tr("The word list is damaged: it has letters outside its own alphabet."))
    return codes
