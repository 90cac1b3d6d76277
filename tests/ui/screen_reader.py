"""Plays a round as a screen reader would, through AT-SPI, and prints what it met as JSON.

It runs on the system's Python, inside a display and a D-Bus session. Its arguments are the
command that starts the game.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard = []


def wait_for(find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Heard so far: {heard}")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.02)
    return found


def on_screen(wanted):
    def showing(node):
        return wanted(node) and node.getState().contains(pyatspi.STATE_SHOWING)

    for app in pyatspi.Registry.getDesktop(0):
        app.clearCache()
        if found := pyatspi.findDescendant(app, showing):
            return found
    return None


def named(name):
    return wait_for(lambda: on_screen(lambda node: f"{node.name} ".startswith(f"{name} ")))


def press(name, until):
    count = len(heard)
    named(name).queryAction().doAction(0)
    wait_for(lambda: any(until in text for text in heard[count:]))


def play():
    named("Your turn")
    met = {"slider": named("Difficulty").getRoleName(), "empty": named("Fragment:").name}
    press("Letter Q", until="Your turn")
    met["board"] = named("Fragment:").name
    press("Challenge", until=" lost ")
    press("Next round", until="Round 2")
    for tab in ("Ladder", "Daily", "Train", "Progress"):
        press(tab, until=tab)
    press("Play", until="Match")
    return met | {"heard": heard}


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(event.any_data), "object:announcement"
    )
    game = subprocess.Popen(sys.argv[1:], stdout=sys.stderr)
    try:
        print(json.dumps(play()))
    finally:
        game.kill()
