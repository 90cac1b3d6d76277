"""Lists in other languages, and the small files that once read wrongly."""

from pathlib import Path

import pytest

from ghost_desktop import paths
from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.language import LANGUAGES, LATIN
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.lexicon.reader import ranking, read_word_list
from ghost_desktop.lexicon.report import SkipReason

SAMPLES = Path(__file__).parent / "samples"
RUSSIAN = LANGUAGES["ru"].letters


def sample(name, language="", ranked=False):
    return read_word_list(SAMPLES / name, ReadOptions(language=language), ranked=ranked)


@pytest.mark.parametrize(
    ("name", "language", "words"),
    [
        ("turkish-upper.txt", "tr", "kitap ışık kapı insan deniz balık"),
        ("turkish-counts.txt", "tr", "kitap inek deniz kapı balık"),
        ("spanish.txt", "es", "cancion arbol armario niño camion camino lapiz"),
        ("spanish.txt", "", "canción árbol armario niño camión camino lápiz"),
        ("greek-accents.txt", "el", "καλοσ καλτσα καλαθι νερο ηλιοσ σπιτι"),
        ("russian-yo.txt", "ru", "елка ежевика береза берег книга"),
        ("hebrew.txt", "he", "שלומ שלומית מלונ מלונה ספרימ חלונ"),
        ("dutch.txt", "nl", "ijsbeer vrijheid molen fiets ijzer"),
        ("german-nouns.txt", "de", "haus katze strasse laufen gehen schön klein"),
        ("latin2.dic", "", "hiša mačka miza okno čebela žaba"),
        ("greek.dic", "el", "ηλιοσ θαλασσα νερο σπιτι"),
        ("list.json", "", "lantern meadow pebble"),
        ("anki-html.txt", "", "lantern meadow pebble thimble walnut"),
        ("verbs-notes.txt", "", "chanter laver aider danser"),
        ("counts-digits.txt", "", "house water garden window river stone"),
    ],
)
def test_the_words_of_each_sample(name, language, words):
    wordlist = sample(name, language).wordlist
    assert wordlist.words() == words.split()
    assert wordlist.language == language
    assert not language or wordlist.letters == LANGUAGES[language].letters


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("spanish.txt", "es"),
        ("turkish-upper.txt", "tr"),
        ("russian-yo.txt", "ru"),
        ("hebrew.txt", "he"),
        ("greek.dic", "el"),
        ("list.json", "en"),
        ("latin2.dic", ""),
    ],
)
def test_a_language_is_suggested(name, language):
    assert sample(name, None).report.language == language


def test_english_words_that_other_languages_borrow_are_still_english(read):
    text = "because\nfriend\nWednesday\nFebruary\nschool"
    assert read(text, language=None).report.language == "en"


def test_a_long_list_of_rare_words_is_known_by_its_look(read):
    words = ranking.common_words("de")[2000:2100]
    rare = "\n".join(word + "ungen" for word in words)
    assert read(rare, language=None).report.language == "de"


def test_the_lists_own_spelling_is_kept(read):
    assert sample("german-nouns.txt", "de").spellings == {
        "haus": "Haus",
        "katze": "Katze",
        "strasse": "Straße",
    }
    assert read("CAMIÓN\nCASA", language="es").spellings == {"camion": "camión"}
    assert read("papá\npapa", language="es").spellings == {}
    assert read("esta 5\nestá 90", language="es").spellings == {"esta": "está"}


def test_a_capital_marks_a_name_except_on_a_german_noun(read):
    german = read("Haus\nKPdSU\nADAC\ngehen\nKatze\n", language="de")
    assert german.wordlist.words() == ["haus", "gehen", "katze"]
    assert read("HAUS\nGEHEN\n", language="de").wordlist.words() == ["haus", "gehen"]
    turkish = read("kitap\ndeniz\nkapı\nİzmir\nAnkara\n", language="tr")
    assert turkish.wordlist.words() == ["kitap", "deniz", "kapı"]


def test_a_word_with_a_foreign_letter_is_skipped(read):
    assert read("kitap\nwhisky\n", language="tr").wordlist.words() == ["kitap"]
    with pytest.raises(GhostError, match="a letter that has no button"):
        read("ghost\n", language="ru")


def test_stray_letters_in_a_russian_list():
    latin, serbian = sample("stray-latin.txt"), sample("stray-cyrillic.txt")
    assert latin.wordlist.letters == RUSSIAN
    assert [(s.reason, s.examples) for s in latin.report.skipped] == [
        (SkipReason.LETTER, ("okay",))
    ]
    assert serbian.wordlist.letters == RUSSIAN + "ћ"
    assert "Extra letters with buttons: ћ." in serbian.report.lines()


def test_a_language_has_its_own_ranking(read):
    wordlist = read("armario\ngift\ntiene\ncamión\n", language="es", ranked=True).wordlist
    assert wordlist.words() == ["tiene", "camion", "armario", "gift"]
    assert (wordlist.scaled, wordlist.english) == (False, False)
    finnish = read("talo\nkissa\nhouse\nvesi\n", language="fi", ranked=True).wordlist
    assert finnish.words() == ["talo", "kissa", "house", "vesi"]
    assert finnish.scaled


def test_no_sorted_order_is_a_ranking(read):
    words = [first + rest for first in RUSSIAN for rest in ("ааб", "бба", "ввг")]
    orders = [sorted(words), sorted(words, reverse=True), sorted(words, key=lambda w: w[::-1])]
    ranked = [read("\n".join(order), ranked=True).wordlist.words() for order in orders]
    assert ranked[0] == ranked[1] == ranked[2]
    assert len({word[0] for word in sample("reverse.txt", ranked=True).wordlist.words()[:5]}) == 5


def test_the_frequency_orders_ship_within_their_room():
    shipped = sorted(paths.resource("languages").iterdir())
    assert shipped == sorted(map(ranking.order_path, ranking.ORDERED))
    assert sum(path.stat().st_size for path in shipped) <= 2_200_000


def test_digits_in_a_counted_word():
    report = sample("counts-digits.txt").report
    assert [skipped.examples for skipped in report.skipped] == [("b12", "mp3", "x.")]
    assert "ranked last" not in " ".join(report.notes)


def test_flashcards_give_their_meanings():
    assert sample("anki-html.txt").definitions["pebble"] == "a small stone"
    assert sample("anki-html.txt").definitions["lantern"] == "a lamp with a handle"
    assert sample("anki-pronunciation.txt").definitions["meadow"] == "a field of grass"
    assert sample("verbs-notes.txt").wordlist.letters == LATIN
