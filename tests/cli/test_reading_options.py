"""The options that say how a file is read."""

from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "lexicon" / "reader" / "samples"
SPANISH = ("--dictionary", SAMPLES / "spanish.txt")


def test_a_language_decides_the_letters(ghost):
    def solved(*options):
        return ghost("solve", "arb", "--json", *SPANISH, *options).objects[0]

    assert solved()["status"] == "dead"
    assert list(solved("--language", "es")["moves"]) == ["arbo"]
    assert "camion" in ghost("--language", "ES", "words", *SPANISH).out.split()


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("ghost,pomme\nzebra,poire", "--column 2", "poire pomme"),
        ("ghost\tpomme\nzebra\tpoire", "--column all", "ghost poire pomme zebra"),
        ("animals\nzebra", "--header", "zebra"),
        ("Word\n\nzebra", "--no-header --keep-capitalised", "word zebra"),
        ("skål\nräka", "--letters å", "raka skål"),
        ("crème", "--encoding windows-1250", "crčme"),
    ],
)
def test_the_previews_choices(ghost, tmp_path, text, options, words):
    path = tmp_path / "list.txt"
    path.write_text(text, encoding="cp1252")
    assert (
        sorted(ghost("words", "--dictionary", path, *options.split()).out.split()) == words.split()
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--language", "es"), "needs --dictionary FILE"),
        (("--language", "es", "--dictionary", "everyday"), "is not a file"),
        (("--language", "xx", *SPANISH), "invalid choice"),
        (("--language", "es", "--letters", "ñ", *SPANISH), "cannot be combined"),
        (("--encoding", "hex", *SPANISH), "no text encoding"),
        (("--column", "0", *SPANISH), "numbered from 1"),
    ],
)
def test_a_choice_that_cannot_apply_is_refused(ghost, options, cause):
    run = ghost("words", *options)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_english_definitions_are_for_english_lists(ghost, listing):
    def gift(*options):
        return ghost("define", "gift", "--json", *options).objects[0]["gift"]

    assert gift(*listing("gift house"))
    assert gift(*listing("gift house"), "--language", "de") is None
    assert gift(*listing("gift laufen schön gehen")) is None


def test_a_sheet_or_a_dictionary_is_chosen_by_name(ghost):
    extension, workbook = SAMPLES / "two-dictionaries.oxt", SAMPLES / "notes-first.xlsx"
    assert "color" in ghost("words", "--dictionary", extension, "--part", "en_US").out.split()
    assert "draft" in ghost("words", "--dictionary", workbook, "--sheet", "Notes").out.split()


def test_a_files_own_definitions(ghost):
    run = ghost("define", "pebble", "--dictionary", SAMPLES / "anki-html.txt")
    assert run.out == "pebble: a small stone\n"


def test_running_out_of_memory_is_one_line(ghost, monkeypatch):
    def exhausted(*arguments, **options):
        raise MemoryError

    monkeypatch.setattr("ghost_desktop.cli.loading.open_list", exhausted)
    run = ghost("solve", "a")
    assert (run.status, run.err.count("\n")) == (2, 1)
    assert "not enough memory" in run.err
