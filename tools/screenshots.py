"""Saves a picture of every screen: python -m tools.screenshots FOLDER [--large] [--smallest]."""

import argparse
import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from ghost_desktop import paths
from ghost_desktop.ui.app import application
from tools.driver import Driver
from tools.tour import tour


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--large", action="store_true", help="with Larger text")
    parser.add_argument("--smallest", action="store_true", help="in the smallest window")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    application()
    for theme in ("light", "dark"):
        with tempfile.TemporaryDirectory() as home:
            os.environ[paths.HOME_VARIABLE] = home
            driver = Driver()
            driver.prefer(theme=theme, large_text=options.large, reduced_motion=True)
            for name, window in tour(driver, Path(home)):
                if options.smallest:
                    window.resize(1, 1)
                if name != "loading":
                    QTest.qWait(60)
                window.grab().save(str(options.folder / f"{name}-{theme}.png"))
            driver.close()


if __name__ == "__main__":
    main()
