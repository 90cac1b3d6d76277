"""Plays in the real window until it is killed, reporting each fact before and after saving it."""

import os
import random
from dataclasses import replace
from datetime import date, timedelta
from itertools import cycle

from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.game.ladder import stars
from ghost_desktop.game.moves import Concede
from ghost_desktop.game.variant import Variant
from ghost_desktop.storage.daily_log import DailyLog
from ghost_desktop.storage.earned import best_stars
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.app import application
from ghost_desktop.ui.state.navigator import Place
from tests.support import digest
from tools.driver import Driver, click
from tools.monkey import Monkey
from tools.tour.training import attempt

ANYTHING = "anything"


def read(store, fact):
    """What the saves hold of a fact that was reported."""
    match fact:
        case "match":
            return _of_match(store.match)
        case int(level):
            return best_stars(store, Variant.GHOST)[level].won
        case int(player), date() as day:
            return _of_day(DailyLog(store.database, player).days().get(day))


def _of_match(match):
    """Without the seats, which follow their players' present names and colours."""
    rounds = match.rounds if match else ()
    skills = [seat.skill for round_ in rounds for seat in round_.setup.seats]
    terms = [(r.setup.rules, r.setup.words, r.setup.terms) for r in rounds]
    return digest([match and match.id, skills, terms, [replace(r, setup=None) for r in rounds]])


def _of_day(day):
    return day and digest((day.results, day.finished, day.position and day.position.moves))


def play(way, home, seed, reports):
    save_match, switch_player, save_day = Store.save_match, Store.switch_player, DailyLog.save
    remove_player, update_match = Store.remove_player, Store.update_match

    def report(facts, save, *arguments):
        reports.send(("saving", facts))
        save(*arguments)
        reports.send(("saved", facts))

    def saving_match(store, match):
        won = {match.round.setup.duel_level: True} if way is ladder and stars(match).won else {}
        report({"match": _of_match(match)} | won, save_match, store, match)

    def updating_match(store, match):
        current = store.match and store.match.id == match.id
        report({"match": _of_match(match)} if current else {}, update_match, store, match)

    def saving_day(log, day):
        report({(log._player, day.date): _of_day(day)}, save_day, log, day)

    def removing_player(store, player):
        days = DailyLog(store.database, player).days()
        gone = {(player, day): None for day in days}
        report(gone | {"match": ANYTHING}, remove_player, store, player)

    Store.save_match, Store.update_match = saving_match, updating_match
    Store.switch_player = lambda *call: report({"match": ANYTHING}, switch_player, *call)
    Store.remove_player, DailyLog.save = removing_player, saving_day
    os.environ["GHOST_DESKTOP_HOME"] = str(home)
    application()
    reports.send(("opening", {}))
    way(Driver(), seed)


def anyhow(driver, seed):
    monkey = Monkey(driver, seed)
    while True:
        monkey.act()


def ladder(driver, seed):
    """Climbs, by winning wherever it can and conceding elsewhere."""
    while True:
        click(driver.go(Place.LADDER).card.play)
        driver.settle()
        analysis = Analysis(driver.parts.loader.referee, 2)
        while driver.match.winner is None:
            if (round_ := driver.match.round).outcome:
                driver.game.next_round()
            else:
                driver.game.play((*analysis.winning_moves(round_), Concede())[0])
            driver.settle()


def daily_then_switch(driver, seed):
    """Answers one position of the daily, and then switches between two new players."""
    attempt(driver, driver.go(Place.DAILY).practice, win=True)
    players = driver.parts.players
    for player in cycle([players.add(f"{name} {seed}") for name in ("Ann", "Bo")]):
        players.switch(player.id)
        driver.settle()


def daily(driver, seed):
    """Today's, and then each day before it."""
    rng, page = random.Random(seed), driver.go(Place.DAILY)
    while True:
        if page.state.day.finished:
            page.state.open(page.state.day.date - timedelta(1))
        else:
            attempt(driver, page.practice, win=rng.random() < 0.6)
            click(page.practice.onward)
