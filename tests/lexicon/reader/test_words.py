"""Which entries become words, with which letters and in which order."""

import pickle
from itertools import islice, product

import pytest

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import LATIN, MAX_LETTERS
from ghost_desktop.lexicon.report import SkipReason


def filler(count):
    return ["qx" + "".join(letters) for letters in islice(product(LATIN, repeat=3), count)]


def test_every_skipped_entry_is_counted_with_its_reason(read):
    entries = ["ghost", "Paris", "don't", "don’t", "x-ray", "ice cream", "mp3", "ox", "a" * 65]
    reading = read("\n".join([*entries, "ghost", "b" * 64, "cat", "# remark"]))
    assert reading.wordlist.words() == ["ghost", "b" * 64, "cat"]
    assert {skipped.reason: skipped.count for skipped in reading.report.skipped} == {
        SkipReason.NAME: 1,
        SkipReason.APOSTROPHE: 2,
        SkipReason.HYPHEN: 1,
        SkipReason.PHRASE: 1,
        SkipReason.SYMBOL: 1,
        SkipReason.SHORT: 1,
        SkipReason.LONG: 1,
        SkipReason.REPEAT: 1,
        SkipReason.COMMENT: 1,
    }
    assert "Skipped 2 with an apostrophe (don't, don’t)." in reading.report.lines()
    assert pickle.loads(pickle.dumps(reading.report)) == reading.report


def test_a_switch_keeps_capitalised_words(read):
    text = "gehen\nHaus\nlaufen\n"
    assert read(text).wordlist.words() == ["gehen", "laufen"]
    assert read(text, keep_capitalised=True).wordlist.words() == ["gehen", "haus", "laufen"]


def test_a_capital_marks_no_name_unless_the_list_is_mostly_lower_case(read):
    reading = read("Haus\nBaum\ngehen\n")
    assert reading.wordlist.words() == ["haus", "baum", "gehen"]
    assert "not mostly lower case" in reading.report.notes[0]


def test_a_letter_gets_a_button_at_half_a_percent(read):
    assert read("\n".join([*filler(199), "café"])).wordlist.letters == LATIN + "é"
    rarer = read("\n".join([*filler(200), "café"]))
    assert rarer.wordlist.letters == LATIN
    assert rarer.wordlist.words()[-1] == "cafe"
    assert rarer.report.folded == 1
    assert [(e.letter, e.share, e.has_button) for e in rarer.report.extra_letters] == [
        ("é", 1 / 201, False)
    ]


def test_the_player_chooses_the_extra_letters(read):
    text = "björn\nräka\nskål\nstraße\n"
    assert read(text).wordlist.letters == LATIN + "åäöß"
    assert read(text, letters="").wordlist.words() == ["bjorn", "raka", "skal", "strasse"]
    assert read(text, letters="Å").wordlist == read(text, letters=LATIN + "å").wordlist
    assert read(text, letters="å").wordlist.letters == LATIN + "å"


def test_words_that_fold_together_keep_the_higher_count(read):
    assert read("cafe 1\nghost 5\ncafé 9\n", letters="").wordlist.words() == ["cafe", "ghost"]


def test_a_ligature_is_never_a_button(read):
    assert read("ﬁsh\nghost").wordlist.words() == ["fish", "ghost"]


def test_greek_and_russian_get_their_own_buttons(read):
    greek = read("ΛΟΓΟΣ\nΘΑΛΑΣΣΑ\n").wordlist
    assert (greek.letters, greek.words()) == ("αβγδεζηθικλμνξοπρστυφχψω", ["λογοσ", "θαλασσα"])
    assert read("ёлка\nчайник\nслово\n").wordlist.letters == "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


def test_a_stray_word_of_another_alphabet_is_skipped(read):
    reading = read("\n".join([*filler(300), "слово"]))
    assert reading.wordlist.letters == LATIN
    assert [(s.reason, s.examples) for s in reading.report.skipped] == [
        (SkipReason.LETTER, ("слово",))
    ]


def test_there_are_never_more_buttons_than_fit(read):
    accented = [c for c in map(chr, range(0x1E01, 0x1E95, 2)) if c.islower()]
    reading = read("\n".join(word + c for word, c in zip(filler(99), accented, strict=False)))
    assert len(reading.wordlist.letters) == MAX_LETTERS
    assert reading.report.word_count == len(accented)
    with pytest.raises(GhostError, match="room for 64 buttons"):
        read("\n".join(chr(0x4E00 + n) * 3 for n in range(100)))


def test_the_built_in_ranking_orders_a_plain_list(read):
    wordlist = read("qxzzy\nnyctalopia\nhemlock\nhouse\n", ranked=True).wordlist
    assert wordlist.words() == ["house", "hemlock", "nyctalopia", "qxzzy"]
    assert not wordlist.scaled


def test_the_built_in_ranking_breaks_ties_between_counts(read):
    reading = read("HEMLOCK;50\nHOUSE;50\nNYCTALOPIA;60\n", ranked=True)
    assert reading.wordlist.words() == ["nyctalopia", "house", "hemlock"]


def test_an_unknown_sorted_list_is_scaled_and_spread_over_the_alphabet(read):
    words = sorted(first + rest for first in LATIN for rest in filler(40))
    wordlist = read("\n".join(words), ranked=True).wordlist
    assert wordlist.scaled
    assert sorted(wordlist.words()) == words
    assert len({word[0] for word in wordlist.words()[:100]}) > 20


def test_an_unknown_unsorted_list_keeps_its_order(read):
    words = ["qxzz", "qxaaaa", "qxmm", "qxbb"]
    assert read("\n".join(words), ranked=True).wordlist.words() == words
