import multiprocessing
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from tests.support import digest, store_in
from tests.ui import kill_victim

KILLS = 100


def processes():
    """A fork server imports Qt and NumPy once, and not a hundred times."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        [kill_victim.__name__, "ghost_desktop.engine.opponent.knowledge"]
    )
    return context


def play_until_killed(home, seed):
    """What the process reported, as (event, digest) pairs."""
    rng, context = random.Random(seed), processes()
    reports, sender = context.Pipe(duplex=False)
    victim = context.Process(target=kill_victim.play, args=(home, seed, sender), daemon=True)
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


def survive(home, seeds):
    """Each life resumes the last one's folder. Gives the most moves that a resumed match had."""
    on_disk, longest = digest(None), 0
    for seed in seeds:
        events = play_until_killed(home, seed)
        saved = [on_disk, *(value for event, value in events if event == "saved")]
        in_flight = events[-1][1] if events[-1][0] == "saving" else None
        with closing(store_in(home)) as store:
            assert (store.database.trouble, store.database.set_aside) == (None, None)
            on_disk = digest(store.match)
            assert on_disk in (saved[-1], in_flight)
            rounds = store.match.rounds if store.match else ()
            longest = max(longest, sum(len(round_.moves) for round_ in rounds))
    return longest


def test_no_move_is_lost_when_the_game_is_killed_a_hundred_times(tmp_path):
    with ThreadPoolExecutor(2) as pool:
        halves = [pool.submit(survive, tmp_path / f"{n}", range(n, KILLS, 2)) for n in (0, 1)]
        assert all(half.result() > 10 for half in halves)
