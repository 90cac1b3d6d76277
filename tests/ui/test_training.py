import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from ghost_desktop.engine.coach.practice import puzzle_round
from ghost_desktop.game.moves import Extend
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill, Words
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage import daily_log
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.storage.training_log import FIRST_RATING
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.practice import Stage
from ghost_desktop.ui.style.sound import Effect
from tests.engine.coach.test_puzzles import made_up_words
from tests.support import referee_of
from tools.driver import click, wait_until
from tools.tour.training import attempt, make, ready

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
WORDS = "trains trade plains plank brains brand chains champ"


@pytest.fixture
def start(word_file, monkeypatch):
    """Begins a match on a list with four puzzles: TRA, PLA, BRA and CHA."""
    monkeypatch.setattr("ghost_desktop.engine.coach.grading._QUESTION_LENGTHS", ())

    def begin(driver, words=WORDS, rules=None):
        seats = (driver.parts.players.current.seat, Seat(skill=Skill(10)))
        driver.start(seats, rules, str(word_file(words)))
        return driver

    return begin


def open_drill(driver, name):
    page = driver.go(Place.TRAIN)
    if page.view is not None:
        driver.press("Back to Train")
    driver.press(name)
    driver.drain()
    driver.drain()
    return page.view


def waiting(driver):
    driver.go(Place.TRAIN)
    return driver.go(Place.TRAIN).cards[2].status.text()


def test_a_wrong_move_is_played_out_and_lowers_the_rating_once(duel, start, monkeypatch):
    view = open_drill(start(duel, "trains trade"), "Puzzles")
    sounds = []
    monkeypatch.setattr(duel.parts.sound, "play", sounds.append)
    make(duel, view.practice, Extend("trai"))
    assert view.practice.state.round.outcome.word == "trains"
    assert "TRAINS has 6 letters" in view.practice.moral.text()
    assert "TRAD would have won" in view.practice.moral.text()
    assert sounds == [Effect.TILE] * 3 + [Effect.ROUND_LOST]
    rating = view.drill.rating()
    assert rating < FIRST_RATING
    click(view.practice.onward)
    duel.drain()
    assert view.notice.text() == "You have been through every puzzle that this list has."
    duel.press("Puzzles on the built-in words")
    duel.drain()
    assert view.practice.state.round.setup.words.name == "everyday"
    assert (view.drill.rating(), view.drill.solved()) == (rating, 0)


def test_a_puzzle_and_its_hint_outlast_a_visit_elsewhere_and_a_restart(launch, start):
    driver = start(launch())
    view = open_drill(driver, "Puzzles")
    driver.press("Hint")
    assert driver.reply()
    driver.drain()
    position = view.practice.state.round
    assert position.fragment.upper() in view.practice.area.detail.text()
    assert open_drill(driver, "My blunders").notice.text() == "No blunders are waiting."
    assert open_drill(driver, "Puzzles").practice.state.round is position
    driver.close()
    driver = start(launch())
    view = open_drill(driver, "Puzzles")
    assert view.practice.state.round.fragment == position.fragment
    attempt(driver, view.practice, win=True)
    assert view.practice.area.headline.text() == "Solved, with a hint"
    assert view.drill.rating() < FIRST_RATING


@pytest.mark.parametrize("variant", Variant)
def test_a_puzzle_ignores_the_players_lists_and_can_be_played_out(duel, word_file, variant):
    duel.parts.store.list_word("ghost", blocked=True)
    duel.start(duel.match.seats, Rules(variant), str(word_file(" ".join(made_up_words(200)))))
    view = open_drill(duel, "Puzzles")
    setup = view.practice.state.round.setup
    assert (setup.rules.variant, setup.words.blocked) == (variant, ())
    assert setup.words.identity == duel.match.round.setup.words.identity
    attempt(duel, view.practice, win=True)
    assert view.drill.solved() == 1
    assert view.drill.rating() > FIRST_RATING


def test_a_list_without_puzzles_says_so(duel, start):
    view = open_drill(start(duel, "ghost"), "Puzzles")
    assert "has no puzzle under these rules" in view.notice.text()


def test_a_blunder_comes_back_until_it_is_solved_unaided_three_times(duel, start, monkeypatch):
    start(duel, "ghost ghat").spell("got")
    duel.drain()
    assert waiting(duel) == "None waiting. The next comes back tomorrow."
    assert duel.parts.store.database.read("SELECT count(*) FROM mistakes").fetchone() == (1,)
    moment = daily_log.now()
    monkeypatch.setattr(daily_log, "now", lambda: moment)
    for days, with_hint in ((1, True), (1, False), (7, False), (30, False)):
        moment += timedelta(days - 1)
        assert waiting(duel) == "None waiting. The next comes back tomorrow."
        moment += timedelta(1)
        assert waiting(duel) == "1 waiting"
        view = open_drill(duel, "My blunders")
        if with_hint:
            duel.press("Hint")
        make(duel, view.practice, Extend("gha"))
        assert view.practice.state.stage is Stage.OVER
        duel.press("Done")
    moment += timedelta(400)
    assert waiting(duel) == "None waiting"


def test_only_blunders_that_can_be_posed_today_are_counted(duel):
    store = duel.parts.store
    log = BlunderLog(store.database, store.player.id)
    referee = referee_of("hazards hazardous zigzags quiz")
    for fragment, words in (
        ("zigz", Words("everyday", "an earlier edition")),
        ("hazar", Words("everyday", "an earlier edition")),
        ("qui", Words("a removed list", "gone")),
    ):
        position = puzzle_round(referee, fragment)
        position = replace(position, setup=replace(position.setup, words=words))
        log.add(position, daily_log.now().date() - timedelta(1))
    assert waiting(duel) == "1 waiting"
    assert {blunder.position.fragment for blunder in log.unlearnt()} == {"zigz", "qui"}
    view = open_drill(duel, "My blunders")
    attempt(duel, view.practice, win=True)
    assert view.news.text() == "This one comes back in 7 days."


def test_a_blunder_of_the_last_release_can_be_solved_and_its_daily_counts(
    launch, home, monkeypatch
):
    shutil.copytree(SAMPLES / "format-1", home, dirs_exist_ok=True)
    moment = datetime(2026, 12, 25, 12, tzinfo=UTC)
    monkeypatch.setattr(daily_log, "now", lambda: moment)
    driver = launch()
    assert driver.go(Place.DAILY).streak.text() == "Streak: 1 day"
    moment += timedelta(30)
    view = open_drill(driver, "My blunders")
    attempt(driver, view.practice, win=True)
    assert view.news.text() == "This one comes back in 7 days."


def test_a_blunder_after_a_deal_comes_back_with_its_deal(duel, start, monkeypatch):
    start(duel)
    dealt = replace(duel.match.round, deal="tra")
    duel.game.take_up(replace(duel.match, rounds=(dealt,)))
    duel.settle()
    duel.spell("is")
    tomorrow = daily_log.now() + timedelta(1)
    monkeypatch.setattr(daily_log, "now", lambda: tomorrow)
    view = open_drill(duel, "My blunders")
    assert (view.practice.state.round.deal, view.practice.state.round.moves) == ("tra", ())
    duel.keys("d")
    wait_until(lambda: view.practice.state.stage is Stage.OVER)
    assert view.practice.area.headline.text() == "Solved!"
    duel.keys(Qt.Key.Key_Return)
    assert duel.window.page.view is None


def test_escape_leads_from_a_drill_to_the_front_of_train(duel, start):
    ready(open_drill(start(duel), "Puzzles").practice)
    duel.keys(Qt.Key.Key_Escape)
    assert (duel.parts.navigator.place, duel.window.page.view) == (Place.TRAIN, None)
