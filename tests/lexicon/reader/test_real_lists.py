"""Third-party lists, read where they lie."""

from pathlib import Path

import pytest

from ghost_desktop.lexicon.alphabet import LATIN
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import read_word_list


def test_enable_keeps_every_word(reference_data):
    words = read_word_list(reference_data / "WORD.LST", ranked=False).wordlist.words()
    assert sum(len(word) >= 4 for word in words) == 172_454


@pytest.mark.parametrize("name", ["frequency_bom.txt", "header.csv"])
def test_frequency_lists(reference_data, name):
    words = read_word_list(reference_data / "lists" / name).wordlist.words()
    assert words[:2] == ["the", "and"]
    assert "ngram" not in words


@pytest.mark.parametrize(
    ("name", "word", "hunspell"),
    [("hunspell_en_US.dic", "aboriginal", True), ("word_CUSTOM.DIC", "aardvark", False)],
)
def test_dic_files(reference_data, name, word, hunspell):
    reading = read_word_list(reference_data / "lists" / name, ranked=False)
    assert word in reading.wordlist.words()
    assert any("stems" in note for note in reading.report.notes) == hunspell


@pytest.mark.parametrize(
    ("name", "extras", "kept", "gone"),
    [
        ("american-english", "", "cafe", "aaron"),
        ("ngerman", "äöüß", "straße", "strasse"),
        ("spanish", "áéíñóú", "pingue", "pingüe"),
    ],
)
def test_debian_lists(name, extras, kept, gone):
    path = Path("/usr/share/dict") / name
    if not path.exists():
        pytest.skip(f"{path} is not installed")
    options = ReadOptions(keep_capitalised=name == "ngerman")
    wordlist = read_word_list(path, options, ranked=False).wordlist
    assert wordlist.letters == LATIN + extras
    assert {kept, gone}.intersection(wordlist.words()) == {kept}
