"""What loading does to a player's own list: no slurs, no numerals, and answer-only words."""

from itertools import islice, product

import pytest

from ghost_desktop.engine.coach.review import review
from ghost_desktop.engine.engine import Engine
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.referee import Referee
from ghost_desktop.game.round import Round
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Setup, Words
from ghost_desktop.lexicon.dictionary import Dictionary
from ghost_desktop.lexicon.lists import library
from ghost_desktop.lexicon.lists.builtin import BUILT_IN, builtin_list
from ghost_desktop.lexicon.lists.screening import RARE_FROM, screened
from ghost_desktop.lexicon.wordlist import WordList
from ghost_desktop.progress import no_progress

FILLER = ["zz" + "".join(end) for end in islice(product("abcdefgh", repeat=6), RARE_FROM)]


def imported(wordlist, definitions=()):
    with library.draft_folder() as folder:
        return library.publish(library.write_draft(folder, "Mine", wordlist, dict(definitions)))


@pytest.mark.parametrize("language", ["en", ""])
def test_an_english_list_loses_its_slurs_and_their_inflections(language):
    words = ["wetback", "spice", *FILLER, "wetbacks", "spic", "raccoon"]
    played = screened(WordList.of(words, language=language))
    assert played.words() == ["spice", *FILLER, "raccoon"]
    assert not played.answer_only


@pytest.mark.parametrize("options", [{"language": "pt"}, {"scaled": True}])
def test_english_slurs_are_words_in_another_language(options):
    wordlist = WordList.of(["negro", "casa"], **options)
    assert screened(wordlist) is wordlist
    assert wordlist.adult == wordlist.slurs == wordlist.rude == frozenset()


def test_roman_numerals_leave_an_english_list_and_real_words_stay():
    wordlist = WordList.of(["xviii", "mix", "civil", "clxvi", "mild", "iii"], language="en")
    assert screened(wordlist).words() == ["mix", "civil", "mild"]


def test_a_rare_word_on_the_way_to_a_common_one_is_answer_only():
    words = ["cuillere", "cuir", "cuirasse", *FILLER, "cuille", "rare", "rarete"]
    played = screened(WordList.of(words, language="fr"))
    assert played.answer_only == {"cuille"}
    assert played.words() == [word for word in words if word != "cuille"]


def test_the_answer_only_words_of_the_languages_own_dictionary_count_at_any_rank():
    played = screened(WordList.of(["choc", "chocolate", "matt", *FILLER], language="en"))
    assert played.answer_only == {"choc"}


@pytest.mark.parametrize(
    "wordlist",
    [
        WordList.of(["choc", "chocolate"], language="en"),
        WordList.of(["cuillere", *FILLER, "cuille"], language="fr", scaled=True),
        WordList.of(["chocolate", *FILLER, "choc"]),
        *map(builtin_list, BUILT_IN),
    ],
    ids=["short", "unranked", "no language", *BUILT_IN],
)
def test_other_lists_are_played_as_they_are(wordlist):
    assert screened(wordlist) is wordlist


@pytest.mark.parametrize("ending", ["wetback", "choc"])
def test_a_round_saved_before_screening_still_opens(ending):
    stored = WordList.of(["wetback", "wetland", "chocolate", *FILLER, "choc"], language="en")
    entry = imported(stored, {"wetland": "a marsh"})
    words = Words(entry.name, entry.identity, language="en")
    unscreened = Referee(Dictionary.in_memory(entry.name, stored), Rules())
    round_ = Round(Setup(Rules(), words, (Seat("Ann"), Seat("Bo"))), (0, 1))
    for length in range(len(ending)):
        round_ = round_.play(Extend(ending[: length + 1]), unscreened)
    assert round_.outcome

    engine = Engine()
    analysis = engine.analysis_of(round_, no_progress)
    assert len(review(analysis, round_)) == len(ending)
    assert not analysis.referee.ends_round(ending)
    assert analysis.referee.is_answer(ending) == (ending == "choc")
    assert analysis.referee.dictionary.source.identity == entry.identity
    assert engine.identify(Words(entry.name), no_progress) == words
    assert engine.look_up("wetland", words).meaning == "a marsh"


@pytest.mark.parametrize(
    ("language", "definitions", "expected"),
    [("en", {}, True), ("fr", {}, False), ("fr", {"chat": "cat"}, True)],
)
def test_a_dictionary_says_whether_it_has_definitions(language, definitions, expected):
    wordlist = WordList.of(["chat"], language=language)
    imported(wordlist, definitions)
    assert Dictionary.load("Mine", wordlist).has_definitions == expected
