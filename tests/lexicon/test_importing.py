import errno
import multiprocessing
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ghost_desktop import messages
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.definitions.meanings import look_up
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.importing import change_language, import_list, preview_list
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import read_word_list
from ghost_desktop.messages import tr
from ghost_desktop.progress import Cancelled
from tools.pseudo import Pseudo


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "words.tsv"
    path.write_text("hemlock\ta plant\nhouse\ta home\nParis\ta city\n")
    return path


def stored(home):
    return [path for path in home.glob("lists/*") if path.name != ".lock"]


def test_a_preview_reports_and_changes_nothing(source, home):
    options = ReadOptions(keep_capitalised=True)
    assert preview_list(source, options) == read_word_list(source, options).report
    assert not home.exists()


def test_an_import_is_compiled_and_outlives_its_file(source, home):
    shares = []
    entry = import_list(source, ReadOptions(), "Mine", shares.append)
    source.unlink()
    assert library.imported_lists() == [entry]
    assert library.open_list("Mine").wordlist.words() == ["house", "hemlock"]
    assert look_up("hemlock", entry.identity).meaning == "a plant"
    assert list(home.glob(f"cache/**/{entry.identity}*"))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


@pytest.mark.parametrize("share", [0.01, 0.6, 1.0])
def test_cancelling_ends_the_child_and_changes_nothing(source, home, share):
    def cancel(done):
        if done >= share:
            raise Cancelled

    with pytest.raises(Cancelled):
        import_list(source, ReadOptions(), "Mine", cancel)
    assert stored(home) == []
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("sample", ["lists-format-1-spanish", "lists-format-2"])
def test_a_stored_list_of_each_format_opens_and_changes_its_language(home, sample):
    shutil.copytree(Path(__file__).parent / "samples" / sample, home / "lists")
    (before,) = library.imported_lists()
    assert library.open_list("Palabras").wordlist.identity == before.identity
    word = "camion" if before.language else "camión"
    assert look_up(word, before.identity)[:2] == ("camión", "un vehículo grande")
    after = change_language("Palabras", "fr")
    assert library.imported_lists() == [after]
    assert set(library.open_list("Palabras").wordlist.words()) == {
        "camion",
        "arbol",
        "nino",
        "casa",
    }
    assert look_up("arbol", after.identity)[:2] == ("árbol", "una planta alta")


def test_a_wrong_language_loses_no_word(source):
    source.write_text("Haus\nquer\ngehen\ngift\nlaufen\n")
    entry = import_list(source, ReadOptions(language="tr"), "Mine")
    assert entry.word_count == 3
    with pytest.raises(GhostError, match="no playable word"):
        change_language("Mine", "ru")
    assert library.imported_lists() == [entry]
    german = change_language("Mine", "de")
    assert german.word_count == 5
    assert look_up("gift", german.identity).meaning is None


def test_a_refusal_comes_back_from_the_child(source, home):
    source.write_bytes(b"%PDF-1.7")
    with pytest.raises(GhostError, match="it is a PDF"):
        import_list(source, ReadOptions(), "Mine")
    assert not home.exists()


def test_a_dead_child_is_an_error(source, home):
    def kill_child(done):
        for child in multiprocessing.active_children():
            child.kill()

    with pytest.raises(GhostError, match="stopped unexpectedly"):
        import_list(source, ReadOptions(), "Mine", kill_child)
    assert stored(home) == []


def test_a_folder_that_cannot_be_written(source, home):
    home.write_text("a file where the folder should be")
    with pytest.raises(GhostError, match="Could not save the word list"):
        import_list(source, ReadOptions(), "Mine")


def test_a_disk_that_fills_at_the_last_step(source, home, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(GhostError, match="no space left"):
        import_list(source, ReadOptions(), "Mine")
    assert stored(home) == []


def test_only_the_child_loads_the_readers_slow_libraries(source):
    code = (
        "import sys, pathlib; from ghost_desktop.lexicon.lists import importing, installed;"
        "importing.preview_list(pathlib.Path(sys.argv[1]), importing.ReadOptions());"
        "print([name for name in ('chardet', 'spylls', 'python_calamine') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code, source]).strip() == b"[]"


def test_the_child_answers_in_the_windows_language(source, monkeypatch):
    monkeypatch.setattr(messages, "_catalogue", Pseudo())
    note = tr("The words come from column {label}.", label=1)
    assert preview_list(source, ReadOptions()).notes[0] == note
    with pytest.raises(GhostError) as refusal:
        preview_list(b" ", ReadOptions())
    assert str(refusal.value) == tr("Cannot use this list: {cause}", cause=tr("it is empty."))
    assert "empty" not in str(refusal.value)
