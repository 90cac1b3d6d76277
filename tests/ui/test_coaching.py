"""Hints, undo, review, the explorer, puzzles and progress."""

import datetime

import pytest

from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.puzzle_log import PuzzleLog
from ghost_desktop.ui.pages.explorer.page import ExplorerScreen
from ghost_desktop.ui.pages.progress.page import ProgressScreen
from ghost_desktop.ui.pages.review.page import ReviewScreen
from ghost_desktop.ui.pages.train import page as puzzles
from ghost_desktop.ui.pages.train.page import PuzzleScreen
from ghost_desktop.ui.state.match import PERSON
from tools.driver import button, click, wait_until


@pytest.fixture
def small(duel, word_file):
    """Against the perfect player, where G loses and both W and B win."""
    duel.start((PERSON, Seat("Ghost", Skill(10))), words=str(word_file("ghost wisp bane")))
    return duel


def try_letters(driver, practice, letters):
    for letter in letters:
        click(practice.area.keyboard.buttons[letter])
        driver.drain()
        wait_until(lambda: practice.round.outcome or practice.area.keyboard.isEnabled())


def solve(driver, practice):
    """Play the solver's moves until the puzzle ends."""
    while practice.round.outcome is None:
        round_ = practice.round
        referee = driver.game.backstage.referee(round_.setup.words, round_.setup.rules, print)
        move = driver.game.backstage.analysis(referee).solver.best(round_.fragment)[0]
        way = round_.setup.rules.variant.way(round_.fragment, move)
        if way.front:
            click(practice.area.at_start)
        if way.reverse:
            click(practice.area.reverse)
        try_letters(driver, practice, way.letter(move))
        driver.drain()


def test_a_hint_comes_in_three_steps_and_marks_the_round(small):
    shown = []
    for _ in range(3):
        small.press("Hint")
        small.drain()
        shown.append(small.area.detail.text())
    assert [text[:11] for text in shown] == ["Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3"]
    assert ["“" in text for text in shown] == [False, False, True]
    assert small.game.match.round.assisted
    small.spell("w")
    assert "Hint" not in small.area.detail.text()


def test_undo_takes_back_both_moves_and_the_same_letter_gets_the_same_reply(duel):
    replies = set()
    for _ in range(8):
        duel.spell("s")
        replies.add(duel.game.match.round.fragment)
        duel.press("Undo")
        assert duel.game.match.round.moves == ()
    assert len(replies) == 1
    assert duel.game.match.round.assisted


@pytest.mark.parametrize("winning", ["ws", "bn"])
def test_try_again_hides_the_answer_and_accepts_every_win(small, winning):
    small.spell("got")
    small.press("Review")
    review = small.screen(ReviewScreen)
    assert [step.turn for step in review.steps if step.threw_win] == [0]
    assert review.verdict.text().startswith("G: blunder")
    click(review.again)
    assert not review.comment.isVisible()
    try_letters(small, review.practice, "g")
    assert review.practice.round.moves == ()
    try_letters(small, review.practice, winning)
    assert review.practice.area.headline.text() == "Solved!"


def test_a_blunder_comes_back_as_a_puzzle_until_it_is_solved(duel, word_file):
    duel.start((PERSON, Seat("Ghost", Skill(10))), words=str(word_file("ghost ghat")))
    duel.spell("got")
    for solved_with_hint in (True, False):
        duel.desk.screens.puzzles()
        screen = duel.screen(PuzzleScreen)
        click(button(screen, "My blunders (1)"))
        duel.drain()
        if solved_with_hint:
            click(screen.practice.hint)
        try_letters(duel, screen.practice, "a")
        screen.reject()
    assert PuzzleLog(duel.game.store.database).waiting() == 0


def test_the_daily_puzzle_keeps_its_day_across_midnight(duel, monkeypatch):
    monkeypatch.setattr(puzzles, "today", lambda: datetime.date(2027, 3, 1))
    duel.desk.screens.puzzles()
    screen = duel.screen(PuzzleScreen)
    monkeypatch.setattr(puzzles, "today", lambda: datetime.date(2027, 3, 2))
    solve(duel, screen.practice)
    assert PuzzleLog(duel.game.store.database).solved("daily") == {"2027-03-01 ghost"}


@pytest.mark.parametrize("variant", Variant)
def test_a_graded_puzzle_ignores_the_players_lists_and_can_be_played_out(duel, variant):
    duel.game.store.list_word("ghost", blocked=True)
    duel.game.configure(rules=Rules(variant))
    duel.desk.screens.puzzles()
    screen = duel.screen(PuzzleScreen)
    click(button(screen, "Medium"))
    duel.drain()
    assert screen.practice.round.setup.words.identity == duel.game.match.round.setup.words.identity
    solve(duel, screen.practice)
    assert len(PuzzleLog(duel.game.store.database).solved("medium")) == 1


def test_the_explorer_shows_verdicts_and_a_crib_sheet(small):
    small.desk.screens.explorer()
    screen = small.screen(ExplorerScreen)
    verdicts = {o.fragment: (o.wins, o.letters_left, o.word) for o in screen.table.rows}
    assert verdicts == {"g": (False, 5, "ghost"), "w": (True, 4, "wisp"), "b": (True, 4, "bane")}
    small.keys("W")
    click(screen.crib_button)
    small.drain()
    assert screen.crib.toPlainText() == "wisp"


def test_the_explorer_marks_a_round_in_play_as_assisted(small):
    small.spell("w")
    small.desk.screens.explorer()
    assert small.screen(ExplorerScreen).field.text() == "wi"
    assert small.game.match.round.assisted


def test_progress_shows_the_rounds_and_exports_them(small, tmp_path):
    small.spell("ws")
    small.desk.screens.progress()
    screen = small.screen(ProgressScreen)
    assert screen.statistics.by_level == {10: (1, 1)}
    screen.tabs.setCurrentIndex(2)
    small.drain()
    assert screen.words.model().index(0, 0).data() == "wisp"
    assert screen.words.model().index(0, 2).data() not in ("…", "no definition")
    screen.tabs.setCurrentIndex(1)
    screen.export(tmp_path / "history.csv")
    small.drain()
    assert "wisp" in (tmp_path / "history.csv").read_text(encoding="utf-8-sig")


def test_five_losses_suggest_an_easier_level(duel):
    for _ in range(5):
        duel.game.next_round()
        duel.settle()
        duel.press("Concede")
    duel.press("5 losses in a row. Try level 2?")
    duel.press("New match")
    assert duel.game.match.seats[1].skill == Skill(2)
