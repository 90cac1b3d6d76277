"""Whatever a file holds, the reader gives playable words or a one-line refusal."""

from hypothesis import given, settings
from hypothesis import strategies as st

from ghost_desktop.errors import GhostError
from ghost_desktop.lexicon.alphabet import LATIN, MAX_LETTERS
from ghost_desktop.lexicon.reader import headings
from ghost_desktop.lexicon.wordlist import WordList

PIECES = [
    *"\n\n\n\n\r\t\t  ,,;;|:=\"\"'#/-.•0159\0\x1b\x1c\x85\xa0\u0301\ufeffßİςéжǅﬁ한ŉ",
    "word", "count", "rank", "definition", "total", "Ghost", "APPLE", "zebra", "слово", "λόγος",
    "sep=;\n", " - ", "1. ", "===\n", "1,000", "1e999", "²",
    "[", "]", "{", "}", "<b>", "</b>", "&amp;",
]  # fmt: skip
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=40).map("".join)
files = st.binary(max_size=60) | st.builds(
    str.encode, texts, st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"]), st.just("replace")
)
names = st.sampled_from(["list.txt", "list.csv", "list.dic"])
options = st.just({}) | st.fixed_dictionaries(
    {
        "keep_capitalised": st.booleans(),
        "letters": st.none() | st.text("éßςжa\n", max_size=3),
        "column": st.none() | st.integers(-1, 3),
        "language": st.sampled_from(["", "", "de", "tr", "el", "fr"]),
        "header": st.none() | st.booleans(),
    }
)


@settings(max_examples=400)
@given(files, names, options)
def test_any_file_gives_playable_words_or_a_refusal(read, content, name, chosen):
    try:
        reading = read(content, name, **chosen)
    except GhostError as refusal:
        assert str(refusal).isprintable()
        return
    words, letters = reading.wordlist.words(), reading.wordlist.letters
    assert 0 < len(words) == len(set(words)) == reading.report.word_count
    assert len(set(letters)) == len(letters) <= MAX_LETTERS
    for word in words:
        assert 3 <= len(word) <= 64
        assert set(word) <= set(letters)
        assert reading.wordlist.alphabet.fold(word) == word
    assert set(reading.definitions) <= set(words)
    assert all(map(str.isprintable, [*reading.report.lines(), *reading.definitions.values()]))
    assert WordList.from_bytes(reading.wordlist.to_bytes()) == reading.wordlist


plain_words = st.text(LATIN, min_size=3, max_size=9).filter(
    lambda word: not headings.names(headings.ANY, word)
)


@settings(max_examples=200)
@given(
    st.lists(plain_words, min_size=3, max_size=12, unique=True),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["{w}", " {w} ", "{n}. {w}", "- {w}", "{w} 50", "{w};50", "{w}\tsome thing"]),
    st.sampled_from(["", "# note\n", "A list of mine\n\n"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "latin-1"]),
)
def test_any_mix_of_habits_gives_the_clean_list(read, words, case, row, top, end, encoding):
    text = top + end.join(row.format(w=case(word), n=n) for n, word in enumerate(words, 1))
    assert read(text.encode(encoding)).wordlist == WordList.of(words)


@given(st.lists(st.text("abAB", max_size=4) | st.just("a" * 65) | st.just("word"), max_size=20))
def test_the_bulk_path_agrees_with_the_general_one(read, lines):
    text = "\n".join([*lines, "ghost", "zebra"])
    bulk, general = read(text), read(text + " ")
    assert (bulk.wordlist, bulk.report) == (general.wordlist, general.report)
