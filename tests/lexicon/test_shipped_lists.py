"""The committed word lists, read as plain text."""

import re
from collections import Counter
from itertools import pairwise, product

import pytest

from ghost_desktop.lexicon.dictionary import FAMILIAR_WORDS
from ghost_desktop.lexicon.shipped import offensive_words
from ghost_desktop.paths import resource
from tools.glosses.wordnet import WordNet
from tools.wordlists import cutting, scowl
from tools.wordlists.labels import barred, inflected, labelled

NAMES = ("everyday", "everyday-answer-only", "complete", "adult-en", "slurs-en", "rude-en")
TEXT = {name: resource("words", f"{name}.txt").read_bytes().decode() for name in NAMES}
EVERYDAY, ANSWER_ONLY, COMPLETE, ADULT = (TEXT[name].split() for name in NAMES[:4])
RANK = {word: rank for rank, word in enumerate(w for w in EVERYDAY if len(w) >= 4)}
ANSWERS = {*EVERYDAY, *ANSWER_ONLY}
ALL = set(COMPLETE)


def ends_the_round(word):
    """The first word completed on the way to `word`."""
    return next((word[:end] for end in range(len(word) + 1) if word[:end] in RANK), None)


@pytest.mark.parametrize("name", NAMES)
def test_a_list_is_distinct_plain_words_one_a_line(name):
    *lines, last = TEXT[name].split("\n")
    assert last == ""
    assert [line for line in lines if not re.fullmatch("[a-z]{3,}", line)] == []
    assert len(set(lines)) == len(lines)


def test_sizes():
    assert 114_000 < len(EVERYDAY) < 119_000
    assert 1_100 < len(ANSWER_ONLY) < 1_700
    assert 250_000 < len(COMPLETE) < 256_000


def test_complete_holds_everyday_in_the_same_order():
    everyday = set(EVERYDAY)
    assert ANSWERS <= ALL
    assert [word for word in COMPLETE if word in everyday] == EVERYDAY


def test_answer_only_words_add_no_fragment():
    assert sorted(ANSWER_ONLY) == ANSWER_ONLY
    beginnings = {word[:end] for word in EVERYDAY for end in range(len(word))}
    assert set(ANSWER_ONLY) <= beginnings - set(EVERYDAY)
    assert {"unde", "gree"} <= set(ANSWER_ONLY)


def test_no_rare_word_cuts_a_familiar_one_short():
    familiar = (
        "hemlock igloo iguana changing himself situation under green white interest position "
        "weird finish average yesterday negligent romance"
    )
    assert [ends_the_round(word) for word in familiar.split()] == familiar.split()


@pytest.mark.parametrize(
    "word", ["chocolate", "matter", "simple", "wheel", "dinosaur", "celebrate", "method", "magic"]
)
def test_no_clipping_name_or_slang_cuts_a_common_word_short(word):
    assert ends_the_round(word) == word


def test_every_word_that_cuts_off_a_common_one_has_been_read():
    assert cutting.unread(EVERYDAY, labelled("round_ending")) == {}
    assert labelled("answer_only") <= set(ANSWER_ONLY)


def test_the_builder_prints_a_new_word_that_cuts_off_a_common_one(capsys):
    cutting.print_unread([*EVERYDAY, "choc"], labelled("round_ending"))
    assert capsys.readouterr().out.startswith("choc cuts off chocolate: add it to")


@pytest.mark.parametrize("word", ["turbo", "micro", "juke", "retro", "mega", "demo", "obit"])
def test_a_word_that_many_people_know_ends_a_round(word):
    assert ends_the_round(word) == word


def test_known_words_are_in_both_dictionaries_and_never_answer_only():
    assert sorted(labelled("known") - set(EVERYDAY)) == []


def test_common_words_that_scowl_lacks_are_added_with_their_inflections():
    wanted = "tech techs intro intros barcode barcodes treehouse popsicles preordered rebranding"
    assert set(wanted.split()) <= set(RANK)
    assert labelled("specialist") <= ANSWERS


def test_words_that_everybody_knows_are_not_obscure():
    assert RANK["hazard"] < 12_000
    assert max(RANK[word] for word in ("swimmer", "sushi", "online")) < 30_000
    assert min(RANK[word] for word in ("hryvnia", "nyctalopia")) > FAMILIAR_WORDS


def test_a_rare_word_gains_nothing_by_being_spelt_like_a_name():
    assert min(COMPLETE.index(word) for word in ("anna", "shaw", "benedict")) > FAMILIAR_WORDS


def test_the_adult_list_covers_both_dictionaries_with_inflections():
    wanted = "rape raped raping rapists molested orgies orgasms sexier penises brothel fucked shits"
    assert set(wanted.split()) <= offensive_words("en").adult == set(ADULT) <= ALL
    assert barred("obscenities") & ALL <= offensive_words("en").adult


def test_the_adult_list_spares_innocent_words_and_who_people_are():
    innocent = "rapped grape rapeseed breast screw cocked sextant assess gay lesbian transgender"
    assert set(innocent.split()) <= ALL - offensive_words("en").adult


def test_romb_is_dead():
    assert not [word for word in ANSWERS if word.startswith("romb")]


def test_spellings_and_modern_words():
    wanted = "color colour organize organise judgement donut cafe naive wifi vlog sudoku"
    assert set(wanted.split()) <= set(RANK)


def test_no_names_abbreviations_or_junk():
    assert not ALL & {"london", "monday", "nasa", "kcal", "dont", "hims", "situ", "neglig"}


def test_no_slurs_in_either_and_no_obscenities_in_everyday():
    assert not ALL & barred("slurs")
    assert not ANSWERS & barred("obscenities")
    assert not [word for word in ALL if re.match("nigg(er|as?$)|faggot|gypp|wetback", word)]
    assert not [word for word in ALL if re.match("g[iy]ps(y|ie)|shylock", word)]
    assert not [word for word in ANSWERS if re.search("fuck|cunt|(?<!mi)shit|bitch", word)]


def test_innocent_words_stay():
    innocent = "spice spiced raccoon assess cocktail snigger retardant dike queen shrimp taco japed"
    assert set(innocent.split()) <= ANSWERS


def test_a_barred_stem_matches_whole_words_with_their_inflections():
    forms = inflected(["hop", "gyp", "tiny"])
    assert {"hop", "hops", "hopped", "hopping", "gypped", "tinier", "tiniest"} <= forms
    assert not forms & {"hope", "hoped", "hoping", "shop", "hopper"}


def test_the_first_4000_are_a_childs_words_from_the_whole_alphabet():
    first = list(RANK)[:4000]
    assert {word for word in labelled("childhood") if len(word) >= 4} <= set(first)
    last = max(RANK.get(word, 0) for word in labelled("childhood"))
    assert min(map(RANK.get, ["implementation", "algorithm", "federal", "phenomenon"])) > last
    initials = Counter(word[0] for word in first)
    assert len(initials) == 26
    assert max(initials.values()) < 0.16 * len(first)


@pytest.mark.parametrize("cut", [5, 7, 10, 14, 18, 24, 35, 60])
def test_no_part_of_the_alphabet_is_favoured_where_a_level_cuts(cut):
    band = list(RANK)[cut * 1000 - 1000 : cut * 1000]
    steps = [a < b for a, b in pairwise(band) if a[0] != b[0]]
    assert 0.4 < sum(steps) / len(steps) < 0.6
    assert 0.45 < sum(word < "n" for word in band) / len(band) < 0.7


def test_familiar_words_come_first_and_inflections_follow_their_stems():
    order = ["house", "zebra", "policy", "hemlock", "abjuration", "nyctalopia"]
    assert sorted(order, key=RANK.get) == order
    for stem, form in [("walk", "walked"), ("child", "children"), ("achieve", "achieving")]:
        assert abs(RANK[form] - RANK[stem]) < 1_500


@pytest.mark.parametrize("encoding", ["iso-8859-1", "utf-8"])
def test_scowl_is_read_as_its_author_and_as_debian_encode_it(tmp_path, encoding):
    for spelling, level in product(scowl.LOWEST_LEVEL, scowl.LEVELS):
        (tmp_path / f"{spelling}-words.{level}").touch()
    (tmp_path / "english-words.35").write_text("café\nit's\npiñata\n", encoding=encoding)
    (tmp_path / "english-upper.50").write_text("Gödel\n", encoding=encoding)
    assert scowl.read_levels(tmp_path) == {"cafe": 35, "pinata": 35}
    assert scowl.read_names(tmp_path) == {"gödel"}


def test_the_builder_gives_the_committed_lists():
    builder = pytest.importorskip("tools.build_wordlists", reason="needs the `lists` extra")
    if not (builder.SCOWL_FOLDER.is_dir() and builder.WORDNET_FOLDER.is_dir()):
        pytest.skip("Debian's scowl and wordnet-base are not installed")
    built = builder.build(builder.SCOWL_FOLDER, WordNet(builder.WORDNET_FOLDER))
    assert [name for name in NAMES if built[name] != TEXT[name].split()] == []
