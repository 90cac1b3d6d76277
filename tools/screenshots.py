"""Saves a picture of every screen: python -m tools.screenshots FOLDER [options]."""

import argparse
import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from ghost_desktop import messages, paths
from ghost_desktop.storage.players import ZOOMS
from ghost_desktop.ui.app import application
from tools.driver import Driver
from tools.pseudo import Pseudo
from tools.tour import tour

_THEMES = ("light", "dark")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--zoom", type=int, choices=ZOOMS, default=100, help="in percent")
    parser.add_argument("--size", default="1080x690", help="of the window, from 940x600")
    parser.add_argument("--theme", choices=_THEMES, help="only this one")
    parser.add_argument("--pseudo", action="store_true", help="in the pseudo-language")
    parser.add_argument("--language", choices=messages.languages(), default="en")
    options = parser.parse_args()
    if options.pseudo:
        messages.use(Pseudo())
    options.folder.mkdir(parents=True, exist_ok=True)
    application()
    for theme in [options.theme] if options.theme else _THEMES:
        with tempfile.TemporaryDirectory() as home:
            os.environ[paths.HOME_VARIABLE] = home
            driver = Driver()
            driver.speak(options.language)
            driver.prefer(theme=theme, reduced_motion=True)
            driver.parts.players.set_zoom(options.zoom)
            driver.resize(*map(int, options.size.split("x")))
            for name in tour(driver, Path(home)):
                QTest.qWait(60)
                driver.top.grab().save(str(options.folder / f"{name}-{theme}.png"))
            driver.close()


if __name__ == "__main__":
    main()
