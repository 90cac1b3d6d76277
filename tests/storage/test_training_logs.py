from dataclasses import replace
from datetime import date, datetime, timedelta, timezone

import pytest

from ghost_desktop.game.rules import Rules
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.blunder_log import BlunderLog
from ghost_desktop.storage.daily_log import DailyLog, Day, streaks
from ghost_desktop.storage.database import Database
from ghost_desktop.storage.training_log import FIRST_RATING, LessonLog, PuzzleLog, puzzle_rating
from tests.support import referee_of, round_of

TODAY = date(2027, 3, 10)


@pytest.fixture
def database(tmp_path):
    opened = Database(tmp_path)
    yield opened
    opened.close()


def at(day, hour=12, zone=0, year=2027):
    return datetime(year, 3, day, hour, tzinfo=timezone(timedelta(hours=zone)))


def played(*moments):
    return [Day(moment.date(), moment, (False,) * 5, True) for moment in moments]


def test_a_streak_lasts_until_a_whole_day_is_missed():
    days = played(at(1), at(2), at(3), at(5), at(6))
    assert [streaks(days, at(day)) for day in (6, 7, 8)] == [(2, 3), (2, 3), (0, 3)]


def test_a_late_or_unfinished_day_mends_no_streak():
    (late,) = played(at(4))
    for gap in (replace(late, started=at(6)), replace(late, finished=False)):
        assert streaks([*played(at(3), at(5)), gap], at(6)) == (1, 1)


def test_a_day_of_the_one_puzzle_daily_counts():
    assert streaks([Day(date(2027, 3, 4), None, (), True), *played(at(5))], at(5)) == (2, 2)


def test_a_date_lost_to_a_change_of_time_zone_wipes_no_streak():
    honolulu = played(at(1, 20, -10), at(2, 20, -10))
    auckland = at(4, 20, 13)
    assert streaks(honolulu, auckland) == (2, 2)
    assert streaks(honolulu + played(auckland), at(5, 9, 13)) == (3, 3)
    assert streaks(honolulu, at(6, 20, 13)) == (0, 2)


def test_a_wrong_clock_wipes_no_streak():
    days = played(at(4), at(5), at(6))
    assert streaks(days, at(1, year=2001)) == (3, 3)
    assert streaks(days + played(at(6, year=2040)), at(7)) == (3, 3)


def test_a_day_is_kept_whole_and_for_one_player(database):
    position = round_of(referee_of("trade"), "t tr")
    day = Day(TODAY, at(10, 23, -10), (True, False), position=position)
    log = DailyLog(database, 1)
    log.save(day)
    assert (log.days(), log.days()[TODAY].on_time, log.waiting(TODAY)) == ({TODAY: day}, True, True)
    log.save(day.with_result(True).with_result(True).with_result(False))
    assert not log.waiting(TODAY)
    assert DailyLog(database, 2).waiting(TODAY)


@pytest.mark.parametrize("damage", ["day = 'x'", "started_at = 'x'", "utc_offset = 1e9"])
def test_a_damaged_day_affects_no_other(database, damage):
    log = DailyLog(database, 1)
    for day in played(at(9), at(10)):
        log.save(day)
    database.write((f"UPDATE daily SET {damage} WHERE day = '2027-03-09'", ()))
    assert list(log.days()) == [TODAY]


def test_only_a_first_attempt_counts_and_a_hint_makes_it_a_miss(database):
    log, key = PuzzleLog(database, 1), "ghost:4:2:tra"
    log.pose(key, 1200)
    log.take_hint(key)
    log.pose(key, 1200)
    assert (log.posed(Rules()), log.hinted(key)) == ({"tra": True}, True)
    assert log.rating() == FIRST_RATING
    log.finish(key, True)
    log.pose("ghost:4:2:pla", 1152)
    for solved in (False, True):
        log.finish("ghost:4:2:pla", solved)
    assert log.rating() == puzzle_rating([(1200, False), (1152, False)]) == 1106
    assert (log.solved(), log.posed(Rules(Variant.SUPERGHOST))) == (0, {})
    assert PuzzleLog(database, 2).rating() == FIRST_RATING


def test_the_rating_settles_where_half_the_puzzles_are_solved():
    assert abs(puzzle_rating([(1700, True), (1700, False)] * 60) - 1700) < 25


def test_best_runs_and_lessons_belong_to_one_player(database):
    database.write(("INSERT INTO survival VALUES (1, 'ghost', 7)", ()))
    LessonLog(database, 1).mark_done("counting")
    assert [PuzzleLog(database, player).best_run(Variant.GHOST) for player in (1, 2)] == [7, 0]
    assert [LessonLog(database, player).done() for player in (1, 2)] == [{"counting"}, set()]


def test_a_blunder_comes_back_after_a_day_a_week_and_a_month_until_it_sticks(database):
    log, today, waits = BlunderLog(database, 1), TODAY, []
    log.add(round_of(referee_of("trade"), "t tr"), today)
    for unaided in (True, False, True, True, True):
        (blunder,) = log.unlearnt()
        waits.append((blunder.due - today).days)
        today = blunder.due
        log.finish(blunder, unaided, today)
    assert (waits, log.unlearnt()) == ([1, 7, 1, 7, 30], [])


def test_a_blunder_keeps_its_deal_but_not_the_lists_identity_or_own_words(database):
    log = BlunderLog(database, 1)
    for words in ("trade", "trade trains"):
        position = replace(round_of(referee_of(words)), deal="tra")
        own = replace(position.setup.words, added=("tram",), blocked=("trap",))
        log.add(replace(position, setup=replace(position.setup, words=own)), TODAY)
    assert [blunder.position for blunder in log.unlearnt()] == [position]
    assert BlunderLog(database, 2).unlearnt() == []
    database.write(("UPDATE blunders SET position = '{'", ()))
    assert log.unlearnt() == []


def test_each_list_keeps_its_own_blunder(database):
    log, position = BlunderLog(database, 1), round_of(referee_of("trade"), "t tr")
    for name in ("everyday", "complete"):
        words = replace(position.setup.words, name=name)
        log.add(replace(position, setup=replace(position.setup, words=words)), TODAY)
    assert len(log.unlearnt()) == 2
