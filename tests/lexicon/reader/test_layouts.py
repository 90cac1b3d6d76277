"""A file as people really save it gives the same words as a clean one."""

import pytest

from ghost_desktop.errors import GhostError

WORDS = ["ghost", "apple", "café", "zebra", "window", "hemlock"]
COUNTS = [12500, 9000, 1200, 950, 23000, 15]
BY_COUNT = ["window", "ghost", "apple", "café", "zebra", "hemlock"]


def rows(pattern):
    return "".join(
        pattern.format(w=word, W=word.upper(), T=word.title(), n=number, c=count, f=count / 7)
        + "\n"
        for number, (word, count) in enumerate(zip(WORDS, COUNTS, strict=True), 1)
    )


def notes(reading):
    return " ".join(reading.report.notes)


PLAIN = [
    "{w}", "{W}", "{T}", "  {w} \t", "\t{w}", "{w}\n", "{w}\xa0", "\u200b{w}", '"{w}"', "'{w}',",
    "{w},", "{w};;", "{w} # a remark", "{n}. {w}", "{n}.{T}", "{n}) {w}", "({n}) {w}", "{n}: {w}",
    "{n} {w}", "{n}\t{w}", "{n},{w}", "{n}.\t{w}", "{n} - {w}", "- {w}", "* {W}", "• {T}", "•\t{w}",
    "- [ ] {w}", "| {w} |", "{w},noun", "{w} (noun)", "{w}\ta thing, or so", "{W} a thing [n -S]",
    "{w}: a thing", "{w} - a thing, or so", "{w} = a thing", '{w},"a thing, or so"',
]  # fmt: skip
COUNTED = [
    "{w} {c}", "{W};{c}", "{T},{c}", "{w}\t{c}", "{w}, {c}", "{w} ; {c}", "{w}: {c}", "{w}|{c}",
    "{w:12}{c:6}", "{c:7} {w}", "{c},{w}", "{n},{w},{c}", "{n}. {w} {c}", '"{w}","{c}"',
    "{w} {c:,}", '{w},"{c:,}"', "{w};{c:_}", "{w},{f:.2f}", "{w},{f:e}", "{w},{c},a thing",
    "{w},{c},,", "{w}\t{c}\tnoun",
]  # fmt: skip
TITLES = [
    "", "My favourite words\n", "MY WORD LIST\n\n", "Top 100 words\n", "Animals:\n",
    "Animals\n=======\n", "# a comment\n// another\n; and a third\n\n",
    "Spelling list, week 3\nSaved on 2024-01-02\n\n", "```\n",
]  # fmt: skip


@pytest.mark.parametrize("pattern", PLAIN)
def test_every_layout_under_every_title(read, pattern):
    for title in TITLES:
        assert read(title + rows(pattern)).wordlist.words() == WORDS, title


@pytest.mark.parametrize("pattern", COUNTED)
def test_counts_set_the_ranking(read, pattern):
    for title in TITLES:
        assert read(title + rows(pattern)).wordlist.words() == BY_COUNT, title


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin-1"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(read, encoding, end):
    assert read(end.join(WORDS).encode(encoding)).wordlist.words() == WORDS


def test_a_guessed_encoding_is_named(read):
    reading = read("œuvre\nghost\n".encode("cp1252"))
    assert reading.wordlist.words() == ["œuvre", "ghost"]
    assert "Windows-1252" in notes(reading)


def test_a_pile_of_accents_is_skipped(read):
    pile = "a" + "\u0301" * 100_000 + "\u0316" * 100_000
    assert read(f"lantern\nmeadow\n{pile}\n").wordlist.words() == ["lantern", "meadow"]


def test_decomposed_accents_are_composed(read):
    assert read("cafe\u0301\nghost").wordlist.words() == ["café", "ghost"]


@pytest.mark.parametrize(
    "text",
    [
        "ghost, apple, café, zebra, window, hemlock.",
        "ghost,apple,café,zebra,\nwindow,hemlock\n",
        "ghost,\tapple,\tcafé,\tzebra,\twindow,\themlock",
        "1. ghost, 2. apple, 3. café, 4. zebra, 5. window, 6. hemlock",
        "ghost; apple; café\nzebra; window; hemlock",
        "ghost apple café zebra\nwindow hemlock",
        "ghost\tapple\tcafé\nzebra\twindow\themlock",
        "My words\nghost, apple, café, zebra, window, hemlock",
        "Spooky\nGHOST, APPLE, CAFÉ, ZEBRA\nWINDOW, HEMLOCK",
        "ghost\napple\ncafé, zebra\nwindow\nhemlock",
    ],
)
def test_words_that_run_on(read, text):
    assert read(text).wordlist.words() == WORDS


def test_a_capital_at_the_start_does_not_make_a_row_a_title(read):
    assert read("Ghost, apple, zebra\nwindow, pear").wordlist.words() == [
        "apple", "zebra", "window", "pear",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("word,count", "{w},{c}"),
        ("ngram,freq,cumshare", "{w},{c},0.{n}"),
        ("Wort;Häufigkeit", "{w};{c}"),
        ("animal,sightings", "{w},{c}"),
        ("word count", "{w} {c}"),
        ("sep=;\nword;count", "{w};{c}"),
        ("Export,,\n,,\nid,Word,Total count", "{n},{w},{c}"),
        (",word,count", "{n},{w},{c}"),
        ("#,word,count", "{n},{w},{c}"),
        ("pos\tlength\tlemma\tfrequency", "noun\t{n}\t{w}\t{c}"),
        ("| word | count |\n|---|---|", "| {w} | {c} |"),
        ("details,details\nword,count", "{w},{c}"),
    ],
)
def test_headers_are_not_words(read, header, pattern):
    reading = read(f"{header}\n{rows(pattern)}", "list.csv")
    assert reading.wordlist.words() == BY_COUNT
    assert reading.report.header
    assert "Left out the header" in notes(reading)


@pytest.mark.parametrize("top", ["word\n", '"Word"\n', "My list\n\nword\n", "sep=,\nword,\n"])
def test_the_header_of_a_single_column(read, top):
    assert read(top + rows("{w}"), "list.csv").wordlist.words() == WORDS


def test_a_header_over_mostly_missing_definitions(read):
    reading = read("word,definition\nghost\napple,a fruit, often red\nzebra,\nwindow\n")
    assert reading.wordlist.words() == ["ghost", "apple", "zebra", "window"]
    assert reading.definitions == {"apple": "a fruit, often red"}


@pytest.mark.parametrize("text", ["word 9\ncount 5\n", "word\ta unit of speech\ncount\tto add up"])
def test_the_word_word_is_no_header(read, text):
    assert read(text).wordlist.words() == ["word", "count"]


def test_a_first_line_that_may_be_a_heading_is_flagged_and_can_be_dropped(read):
    text = "animals\n\nzebra\niguana\n"
    reading = read(text)
    assert reading.wordlist.words() == ["animals", "zebra", "iguana"]
    assert "could be a heading" in notes(reading)
    assert read(text, header=True).wordlist.words() == ["zebra", "iguana"]
    assert read("Animals\n\nZEBRA\nIGUANA\n").wordlist.words() == ["zebra", "iguana"]
    assert read("word\nzebra\n", "list.csv", header=False).wordlist.words() == ["word", "zebra"]


def test_an_ambiguous_table_says_so_and_takes_a_column(read):
    text = "ghost,fantôme\napple,pomme\nzebra,zèbre\n"
    reading = read(text)
    assert reading.report.word_count == 6
    assert "could be a table" in notes(reading)
    assert reading.report.columns == (
        "Column 1: ghost, apple, zebra",
        "Column 2: fantôme, pomme, zèbre",
    )
    assert read(text, column=1).wordlist.words() == ["fantôme", "pomme", "zèbre"]
    with pytest.raises(GhostError, match="no column 3"):
        read(text, column=2)


def test_a_rank_runs_the_other_way(read):
    assert read("word,rank\nzebra,3\nghost,1\napple,2").wordlist.words() == [
        "ghost", "apple", "zebra",
    ]  # fmt: skip


@pytest.mark.parametrize(
    "counts",
    [
        ("1.200", "950", "3"),
        ("1.200,5", "950,25", "3"),
        ("1 200", "950", "3"),
        ("0,5", "0,25", "0,125"),
        ("10.5", "9.125", "1.000"),
        ("-1", "-2.5", "n/a"),
        ("１０．５", "９．２５", "３"),
    ],
)
def test_ways_to_write_a_number(read, counts):
    text = "zebra;{2}\nghost;{0}\napple;{1}\n".format(*counts)
    assert read(text).wordlist.words() == ["ghost", "apple", "zebra"]


def test_a_total_and_a_repeated_header_are_not_words(read):
    text = "word,count\nghost,5\napple,4\nword,count\nzebra,1\ntotal,10\n"
    assert read(text).wordlist.words() == ["ghost", "apple", "zebra"]
    assert "total" in read("ghost,5\napple,4\ntotal,2\n").wordlist.words()


def test_definitions_are_single_plain_lines(read):
    text = 'word,meaning\nGHOST,"a ""spirit"",\nof the\x07dead"\nAPPLE,<b>a fruit</b>\nZEBRA,\n'
    assert read(text, encoding="utf-8").definitions == {
        "ghost": 'a "spirit", of the dead',
        "apple": "<b>a fruit</b>",
    }


def test_quotes_and_hashes_inside_a_definition(read):
    reading = read('ghost\t"Boo" is its cry\nhash\tthe # sign\ninch\t"a length\nfoot\t12 inches')
    assert reading.definitions == {
        "ghost": '"Boo" is its cry',
        "hash": "the # sign",
        "inch": '"a length',
        "foot": "12 inches",
    }


def test_hunspell_gives_stems_and_says_so(read):
    reading = read("4\nghost/SM\napple\nzebra/S po:noun\nParis/M\n", "en.dic")
    assert reading.wordlist.words() == ["ghost", "apple", "zebra"]
    assert "only stems" in notes(reading)
    assert "stems" not in notes(read("ghost\napple's\n", "CUSTOM.DIC"))


@pytest.mark.parametrize("row", ["{w} {c}", "{c} {w}", "{w},{c}", "{w:9}  {c}"])
def test_a_phrase_among_counted_words_gives_no_word(read, row):
    text = rows(row) + row.format(w="ice cream", c=7)
    assert read(text).wordlist.words() == BY_COUNT


@pytest.mark.parametrize(
    "text", ["my word list\nzebra", "Animals\nZEBRA", "Author: A. Writer\nzebra\nox"]
)
def test_a_title_over_a_tiny_list(read, text):
    assert read(text).wordlist.words() == ["zebra"]


@pytest.mark.parametrize("separator", [",", "  ", "\t", " - ", ": "])
def test_a_definition_is_kept_whole(read, separator):
    meanings = {"apple": "a fruit", "zebra": "a horse, with 80 stripes", "ghost": "a spirit"}
    text = "\n".join(word + separator + meaning for word, meaning in meanings.items())
    assert read(text).definitions == meanings
