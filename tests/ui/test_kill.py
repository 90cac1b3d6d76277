import multiprocessing
import random
import time
from collections import ChainMap
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from ghost_desktop.storage.daily_log import DailyLog
from ghost_desktop.storage.earned import best_stars
from ghost_desktop.storage.night_log import NightLog
from ghost_desktop.ui.pager import PAGES
from tests.support import store_in
from tests.ui import kill_victim
from tests.ui.kill_victim import (
    ANYTHING,
    LADDERS,
    anyhow,
    daily,
    daily_then_switch,
    ladder,
    night,
    read,
    restoring,
)

KILLS = 100
ON_THE_LADDER, IN_THE_DAILY, AT_NIGHT, RESTORING = 24, 15, 12, 5


def processes():
    """A fork server imports Qt, NumPy and the pages once, and not a hundred times."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    pages = (f"ghost_desktop.ui.pages.{path.partition(':')[0]}" for path in PAGES.values())
    context.set_forkserver_preload([kill_victim.__name__, "ghost_desktop.engine.engine", *pages])
    return context


def play_until_killed(way, home, seed):
    """What the process reported, as (event, facts) pairs."""
    rng, context = random.Random(seed), processes()
    reports, sender = context.Pipe(duplex=False)
    victim = context.Process(target=kill_victim.play, args=(way, home, seed, sender), daemon=True)
    victim.start()
    sender.close()
    events = [reports.recv() for _ in range(rng.randint(1, 30))]
    time.sleep(rng.choice((0, 0.001, 0.02)) * rng.random())
    assert victim.is_alive()
    victim.kill()
    victim.join()
    with reports, suppress(EOFError, OSError):
        while True:
            events.append(reports.recv())
    return events


def survive(way, home, seeds):
    """Each life resumes the last one's folder. Gives the most moves that a resumed match had."""
    known, longest = {}, 0
    for seed in seeds:
        events = play_until_killed(way, home, seed)
        unfinished = []  # one save can start another
        for event, facts in events:
            if event == "saving":
                unfinished.append(facts)
            elif event == "saved":
                known |= unfinished.pop()
        in_flight = ChainMap(*unfinished)
        with closing(store_in(home)) as store:
            assert (store.database.trouble, store.database.set_aside) == (None, None)
            assert not store.damaged_match
            for fact, value in known.items():
                allowed = (value, in_flight.get(fact, value))
                assert ANYTHING in allowed or read(store, fact) in allowed, (seed, fact)
            known = {fact: read(store, fact) for fact in {*known, *in_flight}}
            rounds = store.match.rounds if store.match else ()
            longest = max(longest, sum(len(round_.moves) for round_ in rounds))
    return longest


def test_no_move_is_lost_when_random_play_is_killed(tmp_path):
    kills = KILLS - ON_THE_LADDER - IN_THE_DAILY - AT_NIGHT - RESTORING
    with ThreadPoolExecutor(2) as pool:
        lives = [
            pool.submit(survive, anyhow, tmp_path / f"{n}", range(n, kills, 2)) for n in (0, 1)
        ]
        assert max(each.result() for each in lives) > 10


def test_no_move_or_star_is_lost_when_the_ladder_is_killed(tmp_path):
    assert survive(ladder, tmp_path, range(ON_THE_LADDER)) > 10
    with closing(store_in(tmp_path)) as store:
        assert all(best_stars(store, game)[1].won for game in LADDERS)


def test_no_door_charm_or_move_is_lost_when_a_night_is_killed(tmp_path):
    survive(night, tmp_path, range(AT_NIGHT))
    with closing(store_in(tmp_path)) as store:
        log = NightLog(store.database, store.player.id)
        assert len(log.codes()) > 1 or len(log.latest().rooms) > 2


def test_nothing_is_lost_when_a_restore_is_killed(tmp_path):
    assert survive(restoring, tmp_path, range(RESTORING)) > 2
    assert list(tmp_path.glob("*/before-restoring.zip"))


def test_no_attempt_is_lost_when_the_daily_is_killed(tmp_path):
    survive(daily, tmp_path, range(IN_THE_DAILY))
    with closing(store_in(tmp_path)) as store:
        days = DailyLog(store.database, store.player.id).days().values()
        assert sum(day.finished for day in days) > 2


def test_a_day_stays_with_its_player_when_another_is_current(tmp_path):
    survive(daily_then_switch, tmp_path, [0])
    with closing(store_in(tmp_path)) as store:
        (day,) = DailyLog(store.database, 1).days().values()
        assert (day.results, store.player.id != 1) == ((True,), True)
