import sqlite3
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import Qt

from ghost_desktop.engine.coach.themes import Theme
from ghost_desktop.game.ladder import room_setup
from ghost_desktop.game.rating import Rating, ghost_rating, match_me
from ghost_desktop.game.rules import Rules
from ghost_desktop.game.setup import Seat, Skill
from ghost_desktop.game.standing import is_rated
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage import history
from ghost_desktop.storage.database import FILE_NAME
from ghost_desktop.ui.state.navigator import Place
from tests.storage.test_formats import copy_of
from tests.support import PEOPLE
from tools.driver import wait_until
from tools.tour.progress import played


def win_a_room(driver, variant=Variant.GHOST):
    match = played(room_setup(variant, 1, driver.parts.players.current.seat), "1011")
    driver.game.take_up(match)
    return match


def cell(table, row, column):
    return table.model().index(row, column).data()


def test_progress_leads_with_the_current_players_rating_ladder_and_matches(duel):
    win_a_room(duel)
    rating = Rating()
    for won in (True, False, True, True):
        rating = rating.after(ghost_rating(Variant.GHOST, 1), won)
    front = duel.go(Place.PROGRESS).overview
    figures = (front.rating, front.ladder, front.matches)
    assert [figure.accessibleName() for figure in figures] == [
        f"Classic Ghost rating: {rating.shown}, settling: 4 of 20 rounds",
        "Classic Ghost ladder: 1 of 10, 3 of 30 stars",
        "Matches won: 1, of 1 played",
    ]
    assert front.chart.accessibleName().endswith(f"to {rating.shown}.")
    front.game.setCurrentIndex(1)
    duel.drain()
    assert front.rating.accessibleName() == "Twin Ghost rating: –, not rated yet"
    front.game.setCurrentIndex(0)
    duel.parts.players.switch(duel.parts.players.add("Ann").id)
    duel.drain()
    assert front.matches.accessibleName() == "Matches won: 0, of 0 played"


def test_match_me_starts_a_rated_match_in_the_game_that_is_shown(duel):
    duel.go(Place.PROGRESS).overview.game.setCurrentIndex(2)
    duel.drain()
    level = match_me(Rating(), Variant.SUPERGHOST)
    duel.press(f"Match me: {Skill(level).name}")
    setup = duel.match.round.setup
    assert (setup.rules.variant, setup.duel_level) == (Variant.SUPERGHOST, level)
    assert (is_rated(setup), setup.terms.ladder, duel.window.page) == (True, False, duel.table)
    assert setup.terms.called


def test_head_to_head_keeps_a_name_plain_and_apart(duel):
    assert not duel.go(Place.PROGRESS).overview.rivals.isVisible()
    duel.start((duel.parts.players.current.seat, Seat("<b>דנה")))
    duel.press("Concede")
    rivals = duel.go(Place.PROGRESS).overview.rivals
    assert "Against \u2068<b>דנה\u2069\nMatches 0–0, rounds 0–1" in rivals.text()
    assert rivals.isVisible()
    assert rivals.textFormat() == Qt.TextFormat.PlainText


def test_the_commonest_mistake_links_to_its_lesson(duel):
    assert not duel.go(Place.PROGRESS).overview.lesson.isVisible()
    for number, theme in enumerate(["x"] * 3 + [Theme.ENDINGS] * 2 + [Theme.COUNTING]):
        sql = "INSERT INTO mistakes VALUES (1, 'match', ?, ?, 'everyday')"
        duel.parts.store.database.write((sql, (number, theme)))
    front = duel.go(Place.PROGRESS).overview
    assert front.mistake.text() == f"{Theme.ENDINGS.label}: 2 missed wins."
    subjects = []
    duel.parts.navigator.went.connect(subjects.append)
    duel.press("Take the lesson")
    assert (duel.parts.navigator.place, subjects) == (Place.LESSONS, [Theme.ENDINGS])


def test_progress_shows_the_rounds_and_exports_them(duel, word_file, tmp_path):
    seats = (duel.parts.players.current.seat, Seat(skill=Skill(10)))
    duel.start(seats, words=str(word_file("ghost wisp bane")))
    duel.spell("ws")
    page = duel.go(Place.PROGRESS)
    duel.press("Statistics")
    duel.drain()
    assert page.rates.chart.accessibleName() == "Win rate by level. Level 10: won 1 of 1."
    duel.press("Words met")
    duel.drain()
    wait_until(lambda: cell(page.words.table, 0, 2) != "…")
    assert cell(page.words.table, 0, 0) == "wisp"
    assert cell(page.words.table, 0, 2) != "no definition"
    duel.press("History")
    duel.drain()
    assert [cell(page.history.rounds, 0, column) for column in range(1, 5)] == [
        *("WISP", "Reaper", "completed a word", "")
    ]
    page.history.export(str(tmp_path / "history.csv"))
    duel.drain()
    assert "wisp" in (tmp_path / "history.csv").read_text(encoding="utf-8-sig")
    page.history.export(str(tmp_path / "history.csv" / "inside.csv"))
    duel.drain()
    assert page.message.isVisible()
    assert "could not be saved" in page.message.text()


def test_any_unfinished_match_can_be_resumed_from_the_history(pair):
    pair.spell("hem")
    match = pair.match
    for _ in range(2):
        pair.start(PEOPLE)
        pair.spell("x")
    page = pair.go(Place.PROGRESS)
    pair.press("History")
    pair.drain()
    page.history.rounds.selectRow(1)
    pair.press("Resume match")
    assert (pair.match, pair.window.page) == (match, pair.table)


def test_coming_back_from_a_review_finds_the_history_as_it_was(duel):
    match = win_a_room(duel)
    page, subjects = duel.go(Place.PROGRESS), []
    duel.press("History")
    duel.drain()
    page.history.rounds.selectRow(2)
    assert not page.history.resume.isVisible()
    duel.parts.navigator.went.connect(subjects.append)
    duel.press("Review")
    assert (duel.parts.navigator.place, subjects) == (Place.REVIEW, [match.rounds[1]])
    duel.prefer(qwerty=True)
    duel.parts.navigator.back()
    duel.drain()
    assert page.history.isVisible()
    assert page.history.rounds.currentIndex().row() == 2


def test_a_damaged_row_affects_only_itself(duel, launch, home):
    win_a_room(duel)
    duel.start(PEOPLE)
    duel.close()
    with closing(sqlite3.connect(home / FILE_NAME)) as raw, raw:
        damage = "reason = 'wnrd', won = 'x', seats = '[', language = 'zz', record = '{'"
        raw.execute(f"UPDATE rounds SET {damage} WHERE number = 3")
    again = launch()
    page = again.go(Place.PROGRESS)
    assert page.overview.rating.accessibleName().endswith("3 of 20 rounds")
    for section in ("Statistics", "Words met", "History"):
        again.press(section)
        again.drain()
    assert [cell(page.history.rounds, row, 3) for row in (0, 1)] == ["damaged", "conceded"]
    again.press("Review")
    assert "is damaged" in page.message.text()


def test_an_unrated_match_of_another_game_does_not_hide_the_rating(duel):
    win_a_room(duel)
    duel.start(PEOPLE, rules=Rules(Variant.SUPERGHOST))
    assert duel.go(Place.PROGRESS).overview.game.currentData() == Variant.GHOST.value
    win_a_room(duel, Variant.SUPERGHOST)
    duel.go(Place.PLAY)
    assert duel.go(Place.PROGRESS).overview.game.currentData() == Variant.SUPERGHOST.value


def test_an_old_survival_score_is_shown_only_to_whoever_has_one(launch, home):
    copy_of("household", home)
    driver, shown = launch(), {}
    for player in driver.parts.players.all:
        driver.parts.players.switch(player.id)
        label = driver.go(Place.PROGRESS).overview.survival
        shown[player.label] = label.isVisible() and label.text()
    assert shown == {"Ann": "Classic Ghost: 4", "Bo": False, "Cyd": False}


def test_progress_counts_on_the_worker_with_saves_that_it_cannot_change(duel, monkeypatch):
    win_a_room(duel)
    threads, entries = [], history.entries

    def watched(store):
        threads.append(threading.current_thread().name)
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            store.database.read("DELETE FROM rounds")
        return entries(store)

    monkeypatch.setattr(history, "entries", watched)
    page = duel.go(Place.PROGRESS)
    duel.press("History")
    duel.drain()
    assert (threads, len(page.history.rounds.rows)) == (["engine"], 4)
    duel.parts.players.switch(duel.parts.players.add("Ann").id)
    assert not page.history.rounds.rows


def test_progress_counts_rounds_that_could_not_be_saved(duel, launch):
    second = launch()
    assert second.parts.why_not_saving
    win_a_room(second)
    front = second.go(Place.PROGRESS).overview
    assert front.matches.accessibleName() == "Matches won: 1, of 1 played"
