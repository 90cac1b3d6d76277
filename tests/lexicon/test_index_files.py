import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghost_desktop import paths
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.index import build as index_builder
from ghost_desktop.lexicon.index import cache as index_cache
from ghost_desktop.lexicon.index.file import read_index, write_index
from ghost_desktop.lexicon.lists.builtin import PLAIN, builtin_list
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.progress import Cancelled
from tests.support import dictionary_of, word_lists

WORDS = WordList.of(["ghost", "ghoul", "spook"])


def cached_files():
    return sorted((paths.cache_dir() / "indexes").glob("*"))


@given(word_lists, st.booleans())
def test_an_index_survives_the_disk(tmp_path, words, substrings):
    dictionary = dictionary_of(words)
    index = dictionary.index(substrings)
    write_index(tmp_path / "index", index, dictionary.wordlist)
    read = read_index(tmp_path / "index", dictionary.wordlist)
    for name in ("layers", "parent", "letter", "word", "suffix", "mirror", "starts"):
        assert np.array_equal(getattr(read, name), getattr(index, name))


@given(st.data())
def test_any_damage_to_a_compiled_file_is_noticed(tmp_path, data):
    path = tmp_path / "index"
    write_index(path, index_builder.build_trie(WORDS), WORDS)
    whole = path.read_bytes()
    start = data.draw(st.integers(0, len(whole)))
    end = data.draw(st.integers(start, len(whole)))
    damaged = whole[:start] + data.draw(st.binary(max_size=8)) + whole[end:]
    path.write_bytes(damaged)
    assert (read_index(path, WORDS) is None) == (damaged != whole)


def test_a_file_made_from_other_words_is_not_used(tmp_path):
    write_index(tmp_path / "index", index_builder.build_trie(WORDS), WORDS)
    assert read_index(tmp_path / "index", WordList.of(["wraith"])) is None


def test_a_damaged_cache_is_rebuilt():
    Dictionary.load("test", WORDS)
    (path,) = cached_files()
    whole = path.read_bytes()
    path.write_bytes(whole[:-3])
    assert Dictionary.load("test", WORDS).rank("spook") == 2
    assert path.read_bytes() == whole


@pytest.mark.parametrize("name", PLAIN.values())
def test_the_plain_dictionaries_tries_are_precomputed(name):
    assert Dictionary.load(name, builtin_list(name)).rank("chocolate") is not None
    assert cached_files() == []


def test_a_cache_that_cannot_be_written_is_done_without(home):
    home.write_text("a file where the folder should be")
    assert Dictionary.load("test", WORDS).index(substrings=True).find("hou") is not None


def test_the_cache_does_not_grow_for_ever():
    for length in range(3, index_cache.KEPT_FILES + 8):
        Dictionary.load("test", WordList.of(["a" * length]))
    assert len(cached_files()) == index_cache.KEPT_FILES


def test_a_cancelled_substring_index_leaves_nothing_behind():
    def cancel(done):
        raise Cancelled

    dictionary = Dictionary.load("test", WORDS)
    with pytest.raises(Cancelled):
        dictionary.index(True, cancel)
    assert [path.suffix for path in cached_files()] == [".trie"]


@pytest.mark.parametrize("limit", ["MAX_PREFIXES_FOR_SUBSTRINGS", "MAX_FRAGMENTS"])
def test_a_list_too_large_for_superghost_says_so(monkeypatch, limit):
    dictionary = Dictionary.in_memory("test", WORDS)
    monkeypatch.setattr(index_builder, limit, 10)
    with pytest.raises(GhostError, match="too large for Superghost"):
        dictionary.index(substrings=True)


@given(word_lists)
def test_a_list_is_refused_exactly_when_it_has_too_many_prefixes(words):
    prefixes = len({word[:end] for word in words for end in range(len(word) + 1)})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(index_builder, "MAX_FRAGMENTS", prefixes)
        assert len(dictionary_of(words).trie) == prefixes
        patch.setattr(index_builder, "MAX_FRAGMENTS", prefixes - 1)
        with pytest.raises(GhostError, match="fewer or shorter words"):
            dictionary_of(words)


def test_long_words_are_refused_before_their_prefixes_are_built(monkeypatch):
    monkeypatch.setattr(index_builder, "MAX_FRAGMENTS", 100)
    steps = []
    with pytest.raises(GhostError, match="fewer or shorter words"):
        index_builder.build_trie(WordList.of(["a" * 64, "b" * 64]), steps.append)
    assert len(steps) == 1


def test_added_words_rank_last_and_blocked_ones_go():
    amended = Dictionary.in_memory("test", WORDS).amended(["wisp", "spook", "дух"], ["ghoul", "x"])
    assert amended.wordlist.words() == ["ghost", "spook", "wisp"]


def test_another_alphabet_is_indexed():
    dictionary = dictionary_of("дух душа", letters="адухш")
    assert (dictionary.rank("душа"), dictionary.word(0), dictionary.rank("ду")) == (1, "дух", None)
