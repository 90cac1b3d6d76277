"""Hints, undo, deals, offers, the guided round and the summary."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.moves import Concede
from ghost_desktop.game.setup import Seat, Skill, Terms
from ghost_desktop.game.standing import Status, standing
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.summary import turning_round
from ghost_desktop.ui.widgets.basics import Button
from tests.support import PEOPLE
from tools.driver import COMPUTER, PERSON, click, wait_until
from tools.tour.progress import played


@pytest.fixture
def small(duel, word_file):
    """Against the perfect player, where G loses and both W and B win."""
    duel.start((PERSON, Seat(skill=Skill(10))), words=str(word_file("ghost wisp bane")))
    return duel


def test_a_hint_comes_in_three_steps_and_marks_the_round(small):
    shown = []
    for _ in range(3):
        small.press("Hint")
        small.drain()
        shown.append(small.area.detail.text())
    assert [text[:11] for text in shown] == ["Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3"]
    assert ["“" in text for text in shown] == [False, False, True]
    assert small.match.round.assisted
    small.spell("w")
    assert "Hint" not in small.area.detail.text()


def test_undo_takes_back_both_moves_and_the_same_letter_gets_the_same_reply(duel):
    replies = set()
    for _ in range(8):
        duel.spell("s")
        replies.add(duel.match.round.fragment)
        duel.press("Undo")
        assert duel.match.round.moves == ()
    assert len(replies) == 1
    assert duel.match.round.assisted


def test_five_losses_suggest_an_easier_level(duel):
    for _ in range(5):
        duel.game.next_round()
        duel.settle()
        duel.press("Concede")
    duel.press("5 losses in a row. Try level 2?")
    duel.press("Match summary")
    duel.press("Play again")
    assert duel.match.seats[1].skill == Skill(2)


def test_two_wins_with_one_opening_bring_an_offer_of_deals(small):
    small.spell("ws")
    assert small.area.headline.text() == "You win the round!"
    assert not small.table.ending.offer.isVisible()
    for name in ("Next round", "Concede", "Next round"):
        small.press(name)
        small.settle()
    small.spell("ws")
    small.press("Play dealt openings from now on")
    small.press("Next round")
    small.settle()
    assert small.match.round.awaits_call


def test_a_list_with_nothing_to_deal_says_so_and_opens_freely(small, word_file):
    small.start(PEOPLE, words=str(word_file("cat dog wisp")), terms=Terms(dealt=True))
    assert "no opening to deal" in small.window.banner.text.text()
    assert not small.match.planned.terms.dealt


def test_a_deal_is_nobodys_and_survives_undo_and_closing(duel, launch):
    duel.start(PEOPLE, terms=Terms(dealt=True))
    deal = duel.match.round.deal
    assert [tile.seat for tile in duel.area.board.tiles] == [None] * len(deal) != []
    assert not duel.area.challenge.isEnabled()
    duel.spell("e")
    duel.press("Undo")
    duel.close()
    again = launch()
    again.settle()
    assert again.match.round.fragment == deal
    seen = [deal]
    for _ in range(12):
        again.parts.lobby.again()
        again.settle()
        seen.append(again.match.round.deal)
    assert len(set(seen)) == len(seen)


def test_passing_an_answer_only_word_is_said_on_the_spot(pair):
    pair.spell("gree")
    assert "“gree” is a rare word on the way to a commoner one" in pair.area.detail.text()


def test_the_slider_is_fixed_on_the_ladder(duel):
    duel.parts.lobby.start(room_setup(Variant.GHOST, 1, duel.parts.players.current.seat))
    duel.settle()
    duel.table.difficulty.level.setValue(5)
    assert not duel.table.difficulty.level.isVisible()
    assert duel.match.planned.duel_level == 1
    assert duel.match.planned.penalty(0) == "BOO"


def test_match_me_starts_a_rated_match(duel):
    duel.press("New game")
    duel.press("Match me")
    duel.press("Start")
    duel.settle()
    assert standing(duel.match.round).status is Status.RATED
    assert duel.match.round.deal


def test_a_letter_puts_the_offer_of_a_guide_away_and_starts_a_game(duel, launch):
    assert duel.window.banner.isVisible()
    duel.spell("s")
    assert not duel.window.banner.isVisible()
    duel.press("Concede")
    duel.parts.lobby.again()
    duel.close()
    assert not launch().window.banner.isVisible()


def test_the_guided_round_teaches_by_doing_and_help_replays_it(duel):
    duel.press("Show me how")
    page = duel.window.page
    duel.drain()
    duel.keys("x")
    duel.drain()
    assert "Press H" in page.area.detail.text()
    lessons = []
    for keys in ("h", "s", "kj", "e?", "thm\r"):
        lessons.append(page.area.headline.text())
        for key in keys:
            duel.keys(key)
            duel.drain()
        wait_until(lambda: page.onward.isVisible() or page.area.keyboard.isEnabled())
        if page.onward.text() == "Next step" and page.onward.isVisible():
            click(page.onward)
    assert lessons[2:] == ["Count whose letter ends it", "Catch a bluff", "Answer a challenge"]
    duel.press("Play a free game")
    assert duel.match.round.moves == ()
    duel.press("Rules")
    duel.press("Play the guided round")
    assert page.area.headline.text() == lessons[0] == "Head for a real word"


def test_a_match_ends_on_a_summary_whose_strips_open_reviews(duel):
    duel.start((duel.parts.players.current.seat, COMPUTER), terms=Terms(dealt=True, lives=3))
    while duel.match.winner is None:
        duel.press("Next round" if duel.match.round.outcome else "Concede")
        duel.settle()
    duel.keys(Qt.Key.Key_Return)
    duel.drain()
    page = duel.window.page
    assert page.heading.text() == "Shade won the match!"
    assert page.earned.text().startswith("Rating: ")
    assert page.moment.text().startswith(f"Round {turning_round(duel.match) + 1}. ")
    assert page.words.text().split(", ")[0] in {r.outcome.example for r in duel.match.rounds}
    assert len(page.strips) == len(duel.match.rounds)
    click(page.strips[1])
    assert duel.parts.navigator.place is Place.REVIEW


def test_a_hebrew_name_does_not_turn_the_sentence_round(duel):
    duel.start((Seat("דנה"), Seat("Bob")))
    assert duel.area.headline.text() == "\u200e\u2068דנה\u2069, your turn"


@pytest.mark.parametrize("tabs", [0, 1, 40])
def test_a_dead_key_plays_the_accented_letter_wherever_the_focus_is(pair, word_file, tabs):
    pair.start(PEOPLE, words=str(word_file("été école")))
    wait_until(pair.window.isActiveWindow)
    for _ in range(tabs):
        pair.keys(Qt.Key.Key_Tab)
    focus = pair.window.focusWidget()
    assert focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    event = QInputMethodEvent()
    event.setCommitString("é")
    QApplication.sendEvent(focus, event)
    assert pair.match.round.fragment == "é"


def test_a_letter_typed_with_option_is_played(pair, word_file):
    pair.start(PEOPLE, words=str(word_file("åska åker")))
    for text in ("k", "å"):
        option = Qt.KeyboardModifier.AltModifier
        QApplication.sendEvent(
            pair.area.board, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_A, option, text)
        )
    assert pair.match.round.fragment == "å"


def test_a_short_list_has_a_word_bank_whose_use_counts_as_help(duel, word_file):
    assert "Word bank" not in [
        each.text() for each in duel.table.findChildren(Button) if each.isVisible()
    ]
    duel.start(PEOPLE, words=str(word_file("ghost wisp bane")))
    duel.spell("w")
    assert not duel.match.round.assisted
    duel.press("Word bank")
    assert (duel.table.side.bank.item(0).text(), duel.match.round.assisted) == ("wisp", True)


@pytest.mark.parametrize(("losers", "number"), [("111", 0), ("0111", 2), ("10101", 4), ("1101", 0)])
def test_a_match_turns_in_the_round_from_which_the_winner_leads_for_good(losers, number):
    assert turning_round(played(room_setup(Variant.GHOST, 1, PERSON), losers)) == number


def test_a_dismissed_offer_of_a_guide_stays_away(duel, launch):
    duel.press("Dismiss")
    duel.close()
    assert not launch().window.banner.isVisible()


def test_the_first_rooms_deal_what_a_common_word_fits(duel):
    deals = set()
    for _ in range(15):
        room = room_setup(Variant.GHOST, 2, duel.parts.players.current.seat)
        duel.parts.lobby.start(room.with_deals(True))
        duel.reply("Give it up")
        duel.settle()
        deals.add(duel.match.round.deal)
        duel.game.play(Concede())
    assert len(deals) == 15
    assert max(map(duel.parts.loader.referee.vocabulary.rank_for, deals)) < 6_000
