"""The shipped definitions. Only a key word or two of each is asserted."""

import re

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.definitions.english import define, definitions_available
from tools.definition_coverage import FAMILIAR_WORDS, playable, round_ending
from tools.glosses import compile_glosses_if_stale
from tools.wordlists.labels import labelled


@pytest.fixture(scope="module", autouse=True)
def compiled():
    try:
        return compile_glosses_if_stale()
    except GhostError as error:
        if "pip install" not in str(error):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def familiar(compiled):
    return {word: define(word) for word in round_ending(playable("everyday"), FAMILIAR_WORDS)}


def test_the_file_is_small_and_usable(compiled):
    assert compiled.stat().st_size < 3_000_000
    assert definitions_available()


def test_99_percent_of_familiar_round_ending_words_are_defined(familiar):
    assert sum(text is not None for text in familiar.values()) >= 0.99 * len(familiar)


def test_a_definition_is_one_clean_line(familiar):
    unclean = re.compile(r'^\W\s|^\s|\s$|[\n\t`]|; "|^[^"]*"[^"]*$|fuck|whore|slut|Negro')
    texts = [text for text in familiar.values() if text]
    assert [text for text in texts if unclean.search(text) or len(text) > 200] == []


@pytest.mark.parametrize("name", ["childhood", "modern", "known", "specialist"])
def test_every_labelled_word_is_defined(name):
    assert sorted(word for word in labelled(name) if not define(word)) == []


@pytest.mark.parametrize(
    ("word", "start", "key_word"),
    [
        ("mice", "plural of mouse, ", "rodent"),
        ("went", "past form of go, ", "move"),
        ("does", "present tense of do, ", "action"),
        ("hoping", "-ing form of hope, ", "wish"),
        ("hopping", "-ing form of hop, ", "jump"),
        ("uglier", "comparative of ugly, ", "displeasing"),
        ("vlogs", "plural of vlog, ", "video"),
        ("colour", "British spelling of color, ", "visual"),
        ("colours", "plural of colour, ", "visual"),
        ("boxiness", "noun from boxy, ", "box"),
        ("remelt", "re- (again) + melt, ", "liquid"),
    ],
)
def test_a_form_shows_its_stem(word, start, key_word):
    assert define(word).startswith(start)
    assert key_word in define(word).removeprefix(start)


@pytest.mark.parametrize("word", ["seed", "news", "number", "thing", "advertise", "aesthetic"])
def test_a_word_that_only_looks_like_a_form_is_not_one(word):
    assert not re.match(r"(plural|past form|-ing form|comparative|British spelling)", define(word))


@pytest.mark.parametrize(
    ("word", "key_word"),
    [
        ("have", "possess"),
        ("come", "move"),
        ("with", "company"),
        ("donkey", "beast"),
        ("otter", "mammal"),
        ("chess", "game"),
        ("lettuce", "leaves"),
        ("turkey", "bird"),
        ("china", "porcelain"),
        ("taco", "tortilla"),
        ("fairy", "magic"),
        ("kissing", "lips"),
    ],
)
def test_the_sense_is_the_common_one_and_no_name_or_insult(word, key_word):
    assert key_word in define(word)


@pytest.mark.parametrize(
    ("word", "key_word"),
    [
        ("abysmal", "bad"),
        ("bankrupt", "debts"),
        ("herring", "swims"),
        ("pyramid", "triangular"),
        ("zombie", "corpse"),
        ("airline", "passengers"),
        ("nannies", "children"),
        ("mopping", "floor"),
        ("rehab", "recover"),
    ],
)
def test_a_word_that_often_ends_a_round_has_the_sense_that_people_know(word, key_word):
    assert key_word in define(word)


@pytest.mark.parametrize("word", ["moron", "idiots", "imbecile", "cretin", "harridan"])
def test_an_insult_is_called_one(word):
    assert "an insult" in define(word)


def test_no_familiar_word_is_defined_by_an_insult(familiar):
    insulting = re.compile(
        r"subnormal intell|mentally irregular|mental retard|retarded|insane person|Eskimo"
        r"|\bG[iy]ps(y|ies)|\b(ugly|unattractive|dirty)\b.* woman|uncivilized people"
    )
    assert [word for word, text in familiar.items() if insulting.search(text or "")] == []


@pytest.mark.parametrize(
    ("word", "key_word"),
    [
        ("lanyard", "neck"),
        ("runoff", "vote"),
        ("valued", "important"),
        ("glorified", "grander"),
        ("halvah", "sesame"),
        ("phoenix", "bird"),
        ("medic", "doctor"),
        ("parity", "equal"),
    ],
)
def test_a_common_word_has_its_everyday_meaning_and_not_a_specialists(word, key_word):
    assert key_word in define(word)


def test_case_spaces_and_accents_do_not_matter():
    assert define(" CAFÉ\n") == define("cafe") is not None


@pytest.mark.parametrize(
    "text", ["", " ", "zqx", "london", "cunt", "mice\tplural", "\ud800", "жук"]
)
def test_other_text_has_no_definition(text):
    assert define(text) is None
