"""Learners' and teachers' files: which column, sheet or dictionary gives the words."""

from pathlib import Path

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.read_options import EVERY_COLUMN, ReadOptions
from ghost_desktop.lexicon.reader import read_word_list

SAMPLES = Path(__file__).parent / "samples"


def sample(name, ranked=False, **options):
    return read_word_list(SAMPLES / name, ReadOptions(**options), ranked=ranked)


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("blank-corner.csv", "", "lantern meadow pebble"),
        ("cefr.csv", "", "lantern meadow pebble wander kettle gentle"),
        ("two-spellings.txt", "", "lantern colour color meadow grey gray pebble"),
        ("keyed-by-id.json", "", "lantern meadow pebble"),
        ("notes-first.xlsx", "", "lantern meadow pebble kettle thimble walnut"),
        ("mac-roman-french.csv", "fr", "fenetre ete foret garcon eleve chateau maison"),
        ("mac-roman-spanish.csv", "es", "niño camion arbol mañana jardin casa"),
        ("inner-suffix.dic", "", "read readable readables unreadable unreadables"),
        ("ph-field.dic", "", "lantern lanterns meadow meadows"),
    ],
)
def test_the_words_of_each_sample_and_no_topic_as_a_definition(name, language, words):
    reading = sample(name, language=language)
    assert reading.wordlist.words() == words.split()
    assert reading.definitions == {}


@pytest.mark.parametrize(
    ("asked", "language", "words"),
    [
        ("de", "de", "lampe garten laufen"),
        (None, "de", "lampe garten laufen"),
        ("en", "en", "lamp garden run"),
    ],
)
def test_the_column_most_like_the_language_gives_the_words(asked, language, words):
    reading = sample("german-learner.tsv", language=asked)
    assert (reading.wordlist.words(), reading.report.language) == (words.split(), language)
    assert ("could also be in column" in " ".join(reading.report.notes)) == (language == "de")


def test_words_beside_their_translations(read):
    text = "window,fenêtre\napple,pomme\ndog,chien\n"
    assert read(text, language="fr").wordlist.words() == ["fenetre", "pomme", "chien"]
    assert read(text, language="fr", column=EVERY_COLUMN).report.word_count == 6
    assert read("English,French\n" + text).wordlist.words() == ["window", "apple", "dog"]


@pytest.mark.parametrize(
    ("text", "language", "words"),
    [
        ("die Lampe, -n\nder Garten, Gärten\nlaufen", "de", "lampe garten laufen"),
        ("el perro, el gato, la casa", "es", "perro gato casa"),
        ("l’arbre;tree\nla maison;house\nle chien;dog", "fr", "arbre maison chien"),
        ("la casa, 5\nel perro, 9", "es", "perro casa"),
        ("ghost\nto boot\nzebra", "en", "ghost zebra"),
    ],
)
def test_articles_go_where_they_are_the_lists_habit(read, text, language, words):
    assert read(text, language=language).wordlist.words() == words.split()


def test_two_spellings_share_their_count_and_definition(read):
    reading = read("word,count,meaning\nghost,1,a spirit\ngrey/gray,5,a colour\n")
    assert reading.wordlist.words() == ["grey", "gray", "ghost"]
    assert reading.definitions["gray"] == "a colour"


def test_a_file_of_numbers_has_no_word():
    with pytest.raises(GhostError, match="None of its columns holds words"):
        sample("count-only.csv")


def test_a_sheet_or_a_dictionary_can_be_chosen():
    assert sample("two-dictionaries.oxt").report.parts == ("en_GB", "en_US")
    assert sample("two-dictionaries.oxt", part="en_US").wordlist.words() == ["color", "harbor"]
    assert "draft" in sample("notes-first.xlsx", part="Notes").wordlist.words()
    with pytest.raises(GhostError, match="no “fr”, only en_GB, en_US"):
        sample("two-dictionaries.oxt", part="fr")
    with pytest.raises(GhostError, match="no sheets or dictionaries"):
        sample("cefr.csv", part="Notes")


def test_english_does_not_rank_another_language():
    assert sample("catalan-ordered.txt", ranked=True).wordlist.words()[:3] == ["que", "per", "una"]


@pytest.mark.parametrize(("language", "words"), [("cs", "protože žába"), ("uk", "тільки жаба")])
def test_czech_and_ukrainian_have_an_order(read, language, words):
    text = "\n".join(reversed(words.split()))
    assert read(text, language=language, ranked=True).report.samples == tuple(words.split())
