"""Plays in the real window until it is killed, reporting each match before and after saving it."""

import os

from ghost_desktop.storage.store import Store
from ghost_desktop.ui.app import application
from tests.support import digest
from tools.driver import Driver
from tools.monkey import Monkey


def play(home, seed, reports):
    save_match = Store.save_match

    def reporting_save(store, match):
        reports.send(("saving", digest(match)))
        save_match(store, match)
        reports.send(("saved", digest(match)))

    os.environ["GHOST_DESKTOP_HOME"] = str(home)
    Store.save_match = reporting_save
    application()
    reports.send(("opening", None))
    monkey = Monkey(Driver(), seed)
    while True:
        monkey.act()
