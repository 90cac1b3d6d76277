import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.definitions.meanings import look_up
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import builtin_list
from ghost_desktop.lexicon.wordlist import WordList

WORDS = WordList.of(["ghost", "apple", "zebra"])


def add(name, wordlist=WORDS, definitions=None):
    with library.draft_folder() as folder:
        return library.publish(library.write_draft(folder, name, wordlist, definitions or {}))


def names():
    return [entry.name for entry in library.imported_lists()]


def test_a_list_is_added_renamed_and_removed(home):
    assert names() == []
    added = add("  My   list ")
    assert library.imported_lists() == [added]
    assert (added.name, added.identity, added.word_count) == ("My list", WORDS.identity, 3)
    assert library.rename_list("My list", "MY LIST").identity == WORDS.identity
    assert library.open_list("my list") == library.OpenedList("MY LIST", WORDS)
    library.remove_list("MY LIST")
    assert names() == []
    assert [path.name for path in (home / "lists").iterdir()] == [".lock"]
    with pytest.raises(GhostError, match="no imported list"):
        library.remove_list("MY LIST")


def test_format_1_still_opens(home):
    shutil.copytree(Path(__file__).parent / "samples" / "lists-format-1", home / "lists")
    (entry,) = library.imported_lists()
    opened = library.open_list("Svenska ord")
    assert opened.wordlist.words() == ["spöke", "äpple", "skål"]
    assert opened.wordlist.letters.endswith("zåäö")
    assert opened.wordlist.scaled
    assert look_up("äpple", entry.identity).meaning == "en frukt"


@pytest.mark.parametrize("name", ["../../outside", "CON", "a/b\\c:*?", "<b>x</b>", "."])
def test_a_name_is_never_a_file_name(home, name):
    entry = add(name)
    assert names() == [name]
    assert entry.folder.parent == home / "lists"
    assert entry.folder.name.isalnum()


@pytest.mark.parametrize("name", ["", "  ", "Everyday", "complete", "TAKEN", "x" * 61, "a\0b"])
def test_names_that_are_refused(name):
    add("taken")
    add("other")
    for change in (lambda: add(name), lambda: library.rename_list("other", name)):
        with pytest.raises(GhostError, match="name"):
            change()
    assert names() == ["other", "taken"]


def test_a_suggested_name_is_free():
    add("words")
    assert library.suggest_name(Path("words.txt")) == "words 2"
    assert library.suggest_name(Path("Everyday.csv")) == "Everyday 2"
    assert library.check_name(library.suggest_name(Path("x" * 200)))


def test_only_one_of_several_writers_gets_a_name():
    with ThreadPoolExecutor(4) as pool:
        attempts = [pool.submit(add, "same") for _ in range(4)]
    assert [attempt.exception() for attempt in attempts].count(None) == 1
    assert names() == ["same"]


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]", b'{"format": 1, "name": 5}'])
def test_a_damaged_entry_does_not_hide_the_others(damage):
    add("good")
    (add("bad").folder / "list.json").write_bytes(damage)
    assert names() == ["good"]
    (damaged,) = library.damaged_lists()
    assert not damaged.newer
    with pytest.raises(GhostError, match="An imported list is damaged"):
        library.open_list("bad")
    assert library.open_list(library.repair_list(damaged).name).wordlist == WORDS
    assert library.damaged_lists() == []


def test_a_list_from_a_newer_version_is_left_untouched():
    path = add("newer").folder / "list.json"
    newer = json.dumps({**json.loads(path.read_text()), "format": 3})
    path.write_text(newer)
    add("other")
    assert names() == ["other"]
    assert path.read_text() == newer
    assert library.damaged_lists() == [library.DamagedList(path.parent, newer=True)]


def test_damaged_words_are_reported_and_can_be_removed():
    path = add("bad").folder / "words.txt"
    path.write_bytes(path.read_bytes()[:-3])
    with pytest.raises(GhostError, match="“bad” is damaged"):
        library.open_list("bad")
    library.remove_list("bad")
    assert names() == []


def test_old_leftovers_of_a_crash_are_swept(home):
    old, fresh = home / "lists" / ".unlisted-1", home / "lists" / ".unlisted-2"
    old.mkdir(parents=True)
    fresh.mkdir()
    os.utime(old, (1e9, 1e9))
    add("new")
    assert (old.exists(), fresh.exists()) == (False, True)


def test_a_built_in_name_comes_first_then_an_imported_one_then_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("everyday", "mine", "file"):
        Path(name).write_text("hemlock\n")
    add("mine")
    assert library.open_list("everyday").wordlist == builtin_list("everyday")
    assert library.open_list("mine").wordlist == WORDS
    assert library.open_list("file").reading.report.samples == ("hemlock",)
    with pytest.raises(GhostError, match=r"'absent'.*everyday, complete, everyday-es, mine"):
        library.open_list("absent")


@given(st.dictionaries(st.text("abéя", min_size=1, max_size=3), st.text("xyé", min_size=1)))
def test_own_definitions_are_found(definitions):
    add("defined", definitions=definitions)
    for word in [*definitions, "", "a", "ab", "яяяя"]:
        assert library.own_entry(WORDS.identity, word)[1] == definitions.get(word)
        assert library.own_entry("another", word) is None
    library.remove_list("defined")


def test_listing_imports_neither_numpy_nor_the_reader():
    code = (
        "import sys; from ghost_desktop.lexicon.lists import library; library.imported_lists();"
        "print([name for name in sys.modules if 'numpy' in name or 'lexicon.reader' in name])"
    )
    root = Path(library.__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"[]"
