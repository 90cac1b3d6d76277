from ghost_desktop.lexicon.definitions.english import define
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import builtin_list
from ghost_desktop.lexicon.wordlist import WordList


def test_words_prints_the_playable_words_in_order(ghost):
    wordlist, run = builtin_list("everyday"), ghost("words", "--min-length", 5)
    assert run.out.splitlines() == [word for word in wordlist.words() if len(word) >= 5]
    assert wordlist.answer_only.isdisjoint(run.out.split())
    assert run.err == ""


def test_words_ranks_a_file_and_sums_up_what_was_skipped(ghost, listing):
    run = ghost("words", *listing("zymurgy don't house cat"))
    assert run.out == "house\nzymurgy\n"
    assert "1 with an apostrophe" in run.err


def test_the_dictionary_may_come_before_the_command(ghost, listing):
    assert ghost(*listing("house"), "words").out == "house\n"


def test_define_prints_each_word_or_says_that_it_has_none(ghost, monkeypatch):
    monkeypatch.setattr("ghost_desktop.cli.define.define", {"ghost": "a spirit"}.get)
    assert ghost("define", "ghost", "zqx").out == "ghost: a spirit\nzqx: no definition\n"
    assert ghost("define", "ghost", "zqx", "--json").objects == [{"ghost": "a spirit", "zqx": None}]


def test_an_imported_lists_own_definitions_come_first(ghost):
    with library.draft_folder() as folder:
        words = WordList.of(["ghost", "house"])
        library.publish(library.write_draft(folder, "Mine", words, {"ghost": "a faint image"}))
    run = ghost("define", "Ghost", "house", "--json", "--dictionary", "Mine")
    assert run.objects == [{"Ghost": "a faint image", "house": define("house")}]
