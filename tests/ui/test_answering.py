"""Being challenged: typing the word, and saying that it is real."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ghost_desktop.game.match import Match
from ghost_desktop.game.moves import Answer
from ghost_desktop.game.rating import START
from ghost_desktop.game.rules import Game, Rules
from ghost_desktop.game.setup import Seat, Terms
from ghost_desktop.game.standing import Status, standing
from ghost_desktop.game.variant import Variant
from ghost_desktop.lexicon.lists.importing import import_list
from ghost_desktop.lexicon.read_options import ReadOptions
from ghost_desktop.storage.earned import rating
from ghost_desktop.storage.history import entries
from tests.support import PEOPLE, play
from tools.driver import COMPUTER, click, wait_until

ENTER = Qt.Key.Key_Return


def challenge(driver, fragment):
    driver.spell(fragment)
    driver.press("Challenge")


def answer(driver, word):
    challenge(driver, word[0])
    driver.keys(word)
    driver.press("Answer")
    driver.drain()


def vouch(driver):
    driver.press("It's a real word")
    assert driver.match.round.outcome is None
    assert driver.area.detail.text().startswith("Bob, you challenged. Do you agree")
    driver.press("I agree")


def doubt(driver, fragment):
    """Start a rated match, in which the ghost has challenged the person's last letter."""
    driver.start((driver.parts.players.current.seat, COMPUTER), terms=Terms(dealt=True))
    match = Match.start(driver.match.planned).dealt(fragment[:-1])
    driver.game.take_up(play(match, driver.parts.loader.referee, f"{fragment} ?"))


def reply(driver, word):
    driver.area.answer.field.setText(word)
    driver.press("Answer")
    driver.drain()


@pytest.mark.parametrize(
    ("variant", "fragment", "typed", "word"),
    [
        (Variant.GHOST, "haz", "hazard", "hazard"),
        (Variant.GHOST, "haz", "ard", "hazard"),
        (Variant.GHOST, "mur", "mur", "murmur"),
        (Variant.SUPERGHOST, "nkr", "bankrupt", "bankrupt"),
        (Variant.SUPERGHOST, "haz", "ard", "hazard"),
    ],
)
@pytest.mark.parametrize("after_the_fragment", [False, True])
def test_the_whole_word_and_the_rest_both_answer(
    duel, variant, fragment, typed, word, after_the_fragment
):
    duel.start(PEOPLE, Rules(variant))
    challenge(duel, fragment)
    if after_the_fragment:
        duel.keys(Qt.Key.Key_End)
    duel.keys(typed)
    duel.keys(ENTER)
    assert duel.match.round.outcome.word == word
    assert "".join(tile.letter for tile in duel.area.board.tiles) == word


def test_the_letter_buttons_type_the_answer_and_delete_mends_it(pair):
    challenge(pair, "haz")
    for name in ("Letter E", "Letter X", "Delete", "Letter L"):
        pair.press(name)
    assert pair.area.answer.field.text() == "hazel"
    pair.press("Answer")
    assert pair.match.round.outcome.word == "hazel"


def test_typing_after_a_click_on_a_tile_goes_into_the_answer(pair):
    challenge(pair, "haz")
    board = pair.area.board
    QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.tile_rects()[0].center().toPoint())
    assert pair.window.focusWidget() is board
    pair.keys("ard")
    pair.keys(ENTER)
    assert pair.match.round.outcome.word == "hazard"


def test_a_second_enter_leaves_the_result_up(pair):
    challenge(pair, "haz")
    pair.keys("ard")
    for _ in range(2):
        pair.keys(ENTER)
    assert pair.match.round.outcome.word == "hazard"
    pair.area._just_answered.stop()
    pair.keys(ENTER)
    assert len(pair.match.rounds) == 2


def test_a_word_that_only_complete_has_replays_the_round_for_nobody(pair):
    challenge(pair, "oculat")
    reply(pair, "oculate")
    (round_,) = pair.match.rounds
    assert (round_.moves, round_.outcome, entries(pair.parts.store)) == ((), None, [])
    assert "“oculate” is a real word" in pair.parts.news.notice.text


def test_with_bluffs_off_a_letter_toward_such_a_word_does_not_lose(duel):
    duel.start(PEOPLE, Rules(bluffs=False))
    duel.spell("oculat")
    assert (duel.match.round.moves, duel.match.round.outcome) == ((), None)
    duel.spell("qz")
    assert duel.match.round.outcome.reason == "dead"


@pytest.mark.parametrize("helped", [False, True])
def test_a_rated_round_is_replayed_with_a_new_deal_and_keeps_its_help(duel, helped):
    doubt(duel, "oculat")
    if helped:
        duel.game.mark_assisted()
    reply(duel, "oculate")
    duel.settle()
    assert duel.match.round.deal not in ("", "ocula")
    assert rating(duel.parts.store, Game.GHOST).rounds == helped


def test_in_a_rated_round_a_spelling_is_shown_only_as_help(duel):
    doubt(duel, "howitz")
    reply(duel, "howitzeq")
    duel.press("Suggest a spelling")
    assert duel.reply("Go back")
    assert "howitzer" not in duel.area.detail.text()
    assert not any(each.isVisible() for each in duel.area.answer.spellings)
    duel.press("Suggest a spelling")
    assert duel.reply()
    duel.press("howitzer?")
    assert duel.match.round.outcome.loser == 1
    assert rating(duel.parts.store, Game.GHOST).points < START


def test_a_near_spelling_is_offered_first(pair):
    answer(pair, "necesary")
    pair.press("necessary?")
    assert pair.match.round.outcome.word == "necessary"
    assert standing(pair.match.round).status is Status.UNRATED


def test_a_real_word_is_agreed_then_kept_and_played_from_the_next_round(pair):
    answer(pair, "zzyx")
    assert pair.area.detail.text().endswith("nor in the larger Complete one.")
    vouch(pair)
    assert standing(pair.match.round).status is Status.HOUSE_RULES
    assert pair.parts.own_words.added == ()
    pair.press("Keep “zzyx” in My words")
    assert pair.parts.own_words.added == ("zzyx",)
    pair.press("Next round")
    pair.settle()
    dictionary = pair.parts.loader.referee.dictionary
    assert dictionary.rank("zzyx") == len(dictionary) - 1
    pair.spell("zzyx")
    assert pair.match.round.outcome.reason == "word"


def test_the_challenger_may_refuse_a_vouched_word(pair):
    answer(pair, "zzyx")
    pair.press("It's a real word")
    pair.press("No")
    assert pair.match.round.outcome is None


def test_vouching_for_a_blocked_word_leaves_it_blocked(pair):
    pair.parts.own_words.block("zebra")
    pair.settle()
    answer(pair, "zebra")
    assert "You have blocked it." in pair.area.detail.text()
    vouch(pair)
    assert (pair.parts.own_words.added, pair.parts.own_words.blocked) == ((), ("zebra",))


def test_vouching_is_not_offered_for_the_fragment_which_would_lose(pair):
    challenge(pair, "blorf")
    reply(pair, "blorf")
    assert not pair.area.answer.vouch.isVisible()


def test_a_match_option_turns_vouching_off(duel):
    duel.start(PEOPLE, terms=Terms(vouching=False))
    answer(duel, "zzyx")
    assert not duel.area.answer.vouch.isVisible()


def test_a_rated_round_has_no_vouching(duel):
    doubt(duel, "diez")
    reply(duel, "diezzzz")
    assert not duel.area.answer.vouch.isVisible()
    duel.game.play(Answer("diezzzz", vouched=True))
    assert duel.match.round.challenged


def test_family_words_reaches_a_round_that_is_under_way(pair):
    pair.spell("org")
    players = pair.parts.players
    players.update(replace(players.current, family=True))
    pair.settle()
    pair.spell("y")
    assert (pair.match.round.fragment, pair.match.round.outcome) == ("orgy", None)


def test_family_words_takes_adult_words_out_of_play(duel):
    players = duel.parts.players
    players.update(replace(players.current, family=True))
    duel.start((players.current.seat, Seat("Bob")))
    answer(duel, "rapist")
    assert "Family words" in duel.area.detail.text()
    assert not duel.area.answer.vouch.isVisible()
    click(duel.area.answer.give_up)
    wait_until(lambda: duel.match.round.outcome)
    assert not duel.parts.loader.referee.ends_round("rape")


def test_the_result_shows_the_lists_own_spelling(duel, word_file):
    import_list(word_file("camión árbol"), ReadOptions(language="es"), "Español")
    duel.start(PEOPLE, words="Español")
    answer(duel, "camion")
    assert duel.table.ending.word.text() == "camión"
    assert duel.area.detail.text().endswith("a real word, “camión”.")


def test_a_refusal_on_the_players_own_list_names_that_list(duel, word_file):
    duel.start(PEOPLE, words=str(word_file("otter ostrich")))
    answer(duel, "orange")
    assert duel.area.detail.text() == "“orange” is not in the list “words.txt”."


def test_the_bare_fragment_brings_no_spelling(pair):
    challenge(pair, "necessar")
    pair.keys(ENTER)
    pair.drain()
    assert not any(each.isVisible() for each in pair.area.answer.spellings)
    assert "not in" in pair.area.detail.text()


def test_an_obscure_word_is_not_offered_as_a_spelling(pair):
    answer(pair, "setule")
    assert "setula" not in pair.area.detail.text()
    assert "setula?" not in [each.text() for each in pair.area.answer.spellings]
