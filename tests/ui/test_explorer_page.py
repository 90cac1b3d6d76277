import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.widgets.forms import select
from tests.support import PEOPLE


@pytest.fixture
def small(duel, word_file):
    """G loses, and both W and B win."""
    duel.start(PEOPLE, words=str(word_file("ghost wisp bane")))
    return duel


def marked(page):
    return {key: option.wins for key, option in page.marks.marks.items() if option}


def typed(driver, keys):
    driver.keys(keys)
    driver.drain()


def test_the_keys_and_the_list_show_the_verdicts(small):
    page = small.go(Place.EXPLORER)
    verdicts = {o.fragment: (o.wins, o.letters_left, o.word) for o in page.state.found.options}
    assert verdicts == {"g": (False, 5, "ghost"), "w": (True, 4, "wisp"), "b": (True, 4, "bane")}
    assert marked(page) == {"g": False, "w": True, "b": True}
    keys = page.area.keyboard.buttons
    assert keys["g"].accessibleDescription() == "loses\n5 letters left: “ghost”"
    assert keys["z"].accessibleDescription() == "no word fits"
    assert [line[:3] for line in page.lines.lines] == ["✓ W", "✓ B", "✗ G"]


def test_a_crib_sheet_takes_the_place_of_the_moves_until_the_fragment_changes(small):
    page = small.go(Place.EXPLORER)
    typed(small, "W")
    small.press("Crib sheet")
    small.drain()
    assert (page.lines.accessibleName(), page.lines.lines) == ("Crib sheet", ["wisp"])
    typed(small, "i")
    assert page.lines.accessibleName() == "Moves"


def test_letters_are_added_and_taken_back_by_mouse_and_by_keyboard(small):
    page = small.go(Place.EXPLORER)
    small.press("Letter W")
    typed(small, "isp")
    assert "“wisp” is a word" in page.area.detail.text()
    typed(small, Qt.Key.Key_Backspace)
    small.press("Delete")
    typed(small, "x")
    assert "fits WIX" in page.area.detail.text()
    small.press("Clear")
    small.drain()
    page.lines.setFocus()
    typed(small, Qt.Key.Key_Down)
    typed(small, Qt.Key.Key_Return)
    typed(small, "a")
    assert page.area.board.accessibleName() == "Fragment: B A"
    assert small.match.round.moves == ()


def test_the_marks_follow_the_chosen_end(small):
    page = small.go(Place.EXPLORER)
    typed(small, "is")
    select(page.variant, Variant.SUPERGHOST.value)
    small.drain()
    assert marked(page) == {"p": True}
    assert page.crib_button.isHidden()
    small.press("Add at start")
    assert marked(page) == {"w": True}


def test_it_opens_on_the_round_in_play_and_marks_it_as_assisted(small):
    small.spell("wi")
    page = small.go(Place.EXPLORER)
    assert page.state.position.fragment == "wi"
    assert small.match.round.assisted
    assert page.assisted.isVisible()


def test_it_is_found_as_it_was_left_until_the_match_moves_on(small):
    page = small.go(Place.EXPLORER)
    typed(small, "ba")
    small.go(Place.PLAY)
    assert small.go(Place.EXPLORER).state.position.fragment == "ba"
    assert marked(page) == {"n": True}
    small.go(Place.PLAY)
    small.spell("g")
    assert small.go(Place.EXPLORER).state.position.fragment == "g"


def test_a_finished_round_stays_unassisted(small):
    small.spell("wisp")
    page = small.go(Place.EXPLORER)
    assert not small.match.round.assisted
    assert page.assisted.isHidden()


def test_a_deal_can_be_taken_back_and_the_seats_keep_their_turns(small):
    dealt = replace(small.match.round, deal="gho")
    page = small.go(Place.EXPLORER, dealt)
    assert page.state.position.to_move == dealt.to_move
    small.press("Delete")
    assert page.state.position.fragment == "gh"


def test_three_players_get_their_own_verdicts(duel, word_file):
    duel.start((*PEOPLE, PEOPLE[0]), Rules(), str(word_file("ghost wisp")))
    assert marked(duel.go(Place.EXPLORER)) == {"g": True, "w": False}


def test_a_round_with_no_letter_stays_unassisted(small):
    assert small.go(Place.EXPLORER).assisted.isHidden()
    typed(small, "w")
    assert not small.match.round.assisted
    small.go(Place.PLAY)
    small.spell("w")
    assert small.go(Place.EXPLORER).assisted.isVisible()


def test_the_count_is_explained_only_where_there_are_moves(small):
    page = small.go(Place.EXPLORER)
    assert "include the move itself" in page.caption.text()
    typed(small, "x")
    assert page.caption.text() == ""


@pytest.mark.parametrize("fragment", ["por", "org", "orgi"])
def test_the_verdict_is_shown_without_spelling_an_adult_word(duel, fragment):
    page = duel.go(Place.EXPLORER)
    duel.press("Clear")
    typed(duel, fragment)
    for crib in (False, True):
        texts = [*page.lines.lines, *(key.toolTip() for key in page.area.keyboard.buttons.values())]
        for line in range(len(page.lines.lines)):
            page.lines.setCurrentRow(line)
            duel.drain()
            texts.append(page.meaning.text())
        assert crib or "•" in " ".join(texts)
        assert not page.state.referee.dictionary.wordlist.adult & set(
            re.findall(r"\w+", " ".join(texts).lower())
        )
        duel.press("Crib sheet")
        duel.drain()


def test_words_are_shown_with_their_accents(duel):
    duel.start(PEOPLE, words="everyday-es")
    page = duel.go(Place.EXPLORER)
    typed(duel, "cancio")
    assert "“canción”" in page.lines.lines[0]
    assert "“canción”" in page.area.keyboard.buttons["n"].toolTip()
