"""The committed word lists, read as plain text."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from ghost_desktop.paths import resource
from tools.build_wordlists import SCOWL_FOLDER, WORDNET_FOLDER, beginnings, build
from tools.glosses.wordnet import WordNet
from tools.wordlists.labels import barred, inflected, labelled

NAMES = ("everyday", "everyday-answer-only", "complete")
TEXT = {name: resource("words", f"{name}.txt").read_bytes().decode() for name in NAMES}
EVERYDAY, ANSWER_ONLY, COMPLETE = (TEXT[name].split() for name in NAMES)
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
    assert 1_100 < len(ANSWER_ONLY) < 1_600
    assert 250_000 < len(COMPLETE) < 256_000


def test_complete_holds_everyday_in_the_same_order():
    everyday = set(EVERYDAY)
    assert ANSWERS <= ALL
    assert [word for word in COMPLETE if word in everyday] == EVERYDAY


def test_answer_only_words_add_no_fragment():
    assert sorted(ANSWER_ONLY) == ANSWER_ONLY
    assert set(ANSWER_ONLY) <= beginnings(EVERYDAY) - set(EVERYDAY)
    assert {"unde", "gree"} <= set(ANSWER_ONLY)


def test_no_rare_word_cuts_a_familiar_one_short():
    familiar = (
        "hemlock igloo iguana changing himself situation under green white interest position "
        "analysis weird finish average yesterday negligent romance"
    )
    assert [ends_the_round(word) for word in familiar.split()] == familiar.split()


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
    assert not {"implementation", "algorithm", "federal", "phenomenon"} & set(first)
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
        assert 0 < RANK[form] - RANK[stem] < 300


def test_the_builder_gives_the_committed_lists():
    if not all(folder.is_dir() for folder in (SCOWL_FOLDER, WORDNET_FOLDER)):
        pytest.skip("Debian's scowl and wordnet-base are not installed")
    built = build(SCOWL_FOLDER, WordNet(WORDNET_FOLDER))
    assert [name for name in NAMES if built[name] != TEXT[name].split()] == []
