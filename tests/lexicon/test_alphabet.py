import pytest

from ghost_desktop.game.referee import Referee
from ghost_desktop.game.rules import Rules
from ghost_desktop.lexicon.alphabet import LATIN, Alphabet
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.language import LANGUAGES
from ghost_desktop.lexicon.wordlist import WordList


def alphabet(code):
    return Alphabet(LANGUAGES[code].letters, code)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_letter_has_one_key_and_a_capital_of_its_own(code):
    own = alphabet(code)
    assert own.key_rows == tuple(LANGUAGES[code].keys.split())
    assert sorted("".join(own.key_rows)) == sorted(set(own.letters))
    assert "".join(own.fold(own.capital(letter)) for letter in own.letters) == own.letters


@pytest.mark.parametrize(
    ("code", "typed", "folded"),
    [
        ("es", "Árbol NIÑO", "arbol niño"),
        ("fr", "Cœur épée", "coeur epee"),
        ("sv", "Åska idé", "åska ide"),
        ("de", "GRÖẞE Straße", "grösse strasse"),
        ("ru", "Берёза йод", "береза йод"),
        ("el", "ΚΑΛΟΣ καλός", "καλοσ καλοσ"),
        ("he", "שָׁלוֹם", "שלומ"),
        ("tr", "IŞIK İnek I\u0307nek kâr", "ışık inek inek kar"),
    ],
)
def test_a_language_decides_what_folds(code, typed, folded):
    assert alphabet(code).fold(typed) == folded


def test_turkish_capitals_follow_the_language_or_the_dotless_button():
    assert Alphabet(language="tr").capital("ıi") == "Iİ"
    assert WordList.of(["ışık"], LATIN + "ış").alphabet.capital("ıi") == "Iİ"
    assert Alphabet().capital("i") == "I"


def test_direction():
    assert alphabet("he").right_to_left
    assert Alphabet(language="he").right_to_left
    assert Alphabet("ابت").right_to_left
    assert not alphabet("ru").right_to_left


@pytest.mark.parametrize("letters", [LATIN + "éñß", "абвгдеёћ", "აბგდევზ", "ab"])
def test_a_list_with_no_language_has_a_key_for_every_letter(letters):
    assert sorted("".join(Alphabet(letters).key_rows)) == sorted(letters)


def test_a_key_that_is_not_one_letter_is_explained():
    assert alphabet("nl").why_not_a_letter("ĳ") == "“ĳ” is two letters here: I, then J."
    assert alphabet("nl").why_not_a_letter("ж") == "“ж” is not a letter of this dictionary."
    assert alphabet("nl").why_not_a_letter("É") == ""


def test_only_a_language_changes_a_lists_identity():
    plain, spanish = WordList.of(["casa"]), WordList.of(["casa"], language="es")
    head = b'{"format": 1, "letters": "%s", "scaled": false, "answer_only": []}' % LATIN.encode()
    assert plain.to_bytes() == head + b"\ncasa\n"
    assert plain.identity != spanish.identity
    assert WordList.from_bytes(spanish.to_bytes()) == spanish


@pytest.mark.parametrize(
    ("words", "fragment", "typed", "read"),
    [
        ("camión camino", "cam", "camion", "camión"),
        ("καλός καλάθι", "καλ", "ΚΑΛΟΣ", "καλός"),
        ("берёза берег", "бер", "береза", "берёза"),
        ("straße füße", "str", "STRASSE", "straße"),
        ("ışık kitap", "ış", "IŞIK", "ışık"),
        ("שלום מלון", "של", "שלומ", "שלום"),
        ("schon schön", "schö", "schon", "schön"),
        ("schön schon", "sch", "schon", "schon"),
        ("camión", "cam", "camions", "camions"),
    ],
)
def test_an_answer_needs_no_accents(words, fragment, typed, read):
    letters = "".join(sorted(set(words + LATIN) - {" "}))
    dictionary = Dictionary.in_memory("test", WordList.of(words.split(), letters))
    assert Referee(dictionary, Rules()).read_answer(typed, fragment) == read
