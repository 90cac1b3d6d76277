"""Plays in the real window until it is killed, reporting each fact before and after saving it."""

import os
import random
from dataclasses import replace
from datetime import date, timedelta
from functools import partial, partialmethod
from itertools import cycle

from ghost_desktop import paths
from ghost_desktop.engine.coach.analysis import Analysis
from ghost_desktop.game.ladder import stars
from ghost_desktop.game.moves import Concede
from ghost_desktop.game.rules import Game
from ghost_desktop.lexicon.lists.builtin import PLAIN
from ghost_desktop.storage import archive
from ghost_desktop.storage.daily_log import DailyLog
from ghost_desktop.storage.earned import best_stars
from ghost_desktop.storage.night_log import NightLog
from ghost_desktop.storage.store import Store
from ghost_desktop.ui.app import application
from ghost_desktop.ui.state.navigator import Place
from tests.support import digest
from tools.driver import Driver, click
from tools.monkey import Monkey
from tools.tour.training import attempt

ANYTHING = "anything"
LADDERS = (Game.GHOST, Game.TWIN)


def read(store, fact):
    """What the saves hold of a fact that was reported."""
    match fact:
        case "match":
            return _of_match(store.match)
        case Game() as game, level:
            return best_stars(store, game)[level].won
        case player, "night":
            return digest(NightLog(store.database, player).latest())
        case player, words, date() as day:
            return _of_day(DailyLog(store.database, player, words).days().get(day))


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
        room = (match.round.setup.rules.game, match.round.setup.duel_level)
        won = {room: True} if way is ladder and stars(match).won else {}
        report({"match": _of_match(match)} | won, save_match, store, match)

    def updating_match(store, match):
        current = store.match and store.match.id == match.id
        report({"match": _of_match(match)} if current else {}, update_match, store, match)

    def saving_day(log, day):
        report({(log._player, log._words, day.date): _of_day(day)}, save_day, log, day)

    def removing_player(store, player):
        gone = {
            (player, words, day): None
            for words in PLAIN.values()
            for day in DailyLog(store.database, player, words).days()
        }
        gone |= {(player, "night"): digest(None), "match": ANYTHING}
        report(gone, remove_player, store, player)

    def saving_night(log, save, night):
        report({(log._player, "night"): digest(night)}, save, log, night)

    Store.save_match, Store.update_match = saving_match, updating_match
    Store.switch_player = lambda *call: report({"match": ANYTHING}, switch_player, *call)
    Store.remove_player, DailyLog.save = removing_player, saving_day
    NightLog.begin = partialmethod(saving_night, NightLog.begin)
    NightLog.save = partialmethod(saving_night, NightLog.save)
    archive.replace = partial(report, {}, archive.replace)  # so that a kill lands in a restore
    os.environ["GHOST_DESKTOP_HOME"] = str(home)
    application()
    reports.send(("opening", {}))
    way(Driver(), seed)


def anyhow(driver, seed):
    monkey = Monkey(driver, seed)
    while True:
        monkey.act()


def night(driver, seed):
    monkey = Monkey(driver, seed)
    driver.go(Place.NIGHT)
    while True:
        monkey.act(monkey.go_on_with_a_night)
        driver.drain()


def restoring(driver, seed):
    """Restores a backup of what is there, after each move, so a restore may change nothing."""
    monkey = Monkey(driver, seed, paths.data_dir() / "backup.zip")
    while True:
        driver.settle()
        monkey.act(monkey.follow_a_word)
        driver.settle()
        monkey.act(monkey.back_up_and_restore)


def ladder(driver, seed):
    """Climbs the Classic and the Twin ladder in turn, winning wherever it can."""
    while True:
        click(driver.go(Place.LADDER, LADDERS[seed % 2]).card.play)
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
