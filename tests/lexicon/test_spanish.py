"""The built-in Spanish dictionary."""

import pytest

from ghost_desktop.engine.engine import Engine, current
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Words
from ghost_desktop.lexicon.dictionary import FAMILIAR_WORDS, Dictionary
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, EVERYDAY_ES, PLAIN, builtin_list
from ghost_desktop.lexicon.lists.screening import beginnings
from ghost_desktop.lexicon.shipped import read_shipped
from ghost_desktop.progress import no_progress
from tools.wordlists import cutting
from tools.wordlists.hunspell import Form, read_forms
from tools.wordlists.labels import labelled

LIST = builtin_list(EVERYDAY_ES)
WORDS = LIST.words()
RANK = {word: rank for rank, word in enumerate(WORDS)}
ANSWERS = RANK.keys() | LIST.answer_only


@pytest.fixture(scope="module")
def dictionary():
    return Dictionary.load(EVERYDAY_ES, LIST)


def ends_the_round(word):
    return next(word[:end] for end in range(4, len(word) + 1) if word[:end] in RANK)


def test_each_language_has_a_plain_dictionary_in_that_language():
    assert {language: BUILT_IN[name] for language, name in PLAIN.items()} == {
        "en": "en",
        "es": "es",
    }


def test_it_is_distinct_words_of_the_spanish_alphabet():
    assert len(RANK) == len(WORDS) > 120_000
    assert set(LIST.text) == {*LIST.letters, "\n"}
    assert min(map(len, WORDS)) == 3
    assert {"pena", "peña", "cana", "caña"} <= ANSWERS


def test_it_has_no_names_or_abbreviations():
    assert not ANSWERS & {"juan", "pedro", "maria", "madrid", "españa", "rusia", "sra", "dcha"}


def test_it_has_the_forms_that_people_use_and_not_the_rest():
    assert {"hablabamos", "decirle", "gatito", "pinguinos", "rapidamente"} <= ANSWERS
    assert not ANSWERS & {"abanicandoselas", "abanicareis"}


def test_familiar_words_come_first(dictionary):
    assert dictionary.familiar == FAMILIAR_WORDS
    assert not LIST.scaled
    order = ["casa", "jirafa", "sindicato", "labranza", "cricoides"]
    assert sorted(order, key=RANK.get) == order
    assert max(RANK[LIST.alphabet.fold(word)] for word in labelled("es/childhood")) < 4_000


@pytest.mark.parametrize(
    "word", ["cuchara", "paleta", "chocolate", "dinosaurio", "juguete", "pequeño", "mañana"]
)
def test_no_rare_word_cuts_a_common_one_short(word):
    assert ends_the_round(word) == word


def test_answer_only_words_add_no_fragment():
    assert {"cucha", "pale", "pal"} <= LIST.answer_only <= beginnings(WORDS) - RANK.keys()
    assert cutting.unread(WORDS, labelled("es/round_ending")) == {}


def test_it_has_no_slurs_and_keeps_the_words_that_look_like_them():
    assert {"sudaca", "maricones"} <= LIST.slurs
    assert not ANSWERS & LIST.slurs
    assert {"negro", "gitano", "maqueta", "mariposa"} <= ANSWERS


def test_family_words_takes_out_adult_words_and_no_innocent_ones():
    referee = Engine().referee(Words(EVERYDAY_ES, family=True), Rules(), no_progress)
    adult, innocent = "puta mierda jodiendo coño follaron", "cono pollo zorro folleto fuelle mama"
    assert set(adult.split()) <= ANSWERS
    assert not any(map(referee.is_answer, adult.split()))
    assert all(map(referee.is_answer, innocent.split()))


@pytest.mark.parametrize(
    "written", ["camión", "árbol", "pingüino", "niño", "también", "casa", "éter"]
)
def test_a_word_is_shown_with_its_accents(dictionary, written):
    word = LIST.alphabet.fold(written)
    assert dictionary.spell(word) == written
    assert dictionary.amended(["zzz"], []).spell(word) == written
    assert Engine().look_up(word, current(Words(EVERYDAY_ES))) == (written, None, False)


def test_nothing_english_applies_to_it(dictionary):
    assert not dictionary.has_definitions
    assert not dictionary.rarer_words
    assert Engine().look_up("once", current(Words(EVERYDAY_ES))).meaning is None


def test_each_form_is_read_with_its_stem(tmp_path):
    rules = "PFX d Y 1\nPFX d 0 des .\nSFX G Y 1\nSFX G o a/S o\nSFX S Y 1\nSFX S 0 s [ao]\n"
    (tmp_path / "es.aff").write_text(rules)
    (tmp_path / "es.dic").write_text("2\natado/Gd\nsol/S\n")
    assert list(read_forms(tmp_path / "es.dic")) == [
        *(Form("atado", "atado", ""), Form("atada", "atado", "G"), Form("atadas", "atado", "G")),
        Form("desatado", "desatado", ""),
        *(Form("desatada", "desatado", "G"), Form("desatadas", "desatado", "G")),
        Form("sol", "sol", ""),
    ]


def test_the_builder_gives_the_committed_lists():
    builder = pytest.importorskip("tools.build_spanish", reason="needs the `lists` extra")
    if not builder.HUNSPELL_FILE.is_file():
        pytest.skip("Debian's hunspell-es is not installed")
    built = builder.build(builder.HUNSPELL_FILE)
    assert [name for name, words in built.items() if words != read_shipped(name).split()] == []
