"""The longest gap on the GUI thread while the dictionary and sound load, as JSON.

It imports no more than the game itself does, so that the window's own imports are counted.
"""

import json
import sys
import time
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ghost_desktop.ui.app import application, run_window
from ghost_desktop.ui.pages.play.page import PlayPage
from ghost_desktop.ui.window import MainWindow

_QUIET_SECONDS = 0.5

ticks: list[float] = []
loaded: list[float] = []


def tick() -> None:
    window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow))
    assert isinstance(window.page, PlayPage)
    window.page.area.board.repaint()
    if window.windowHandle().isExposed():
        ticks.append(time.perf_counter())
    if window.parts.loader.referee is not None and "miniaudio" in sys.modules:
        loaded.append(time.perf_counter())
        if loaded[-1] - loaded[0] > _QUIET_SECONDS:
            QApplication.quit()


if __name__ == "__main__":
    timer = QTimer(application())
    timer.timeout.connect(tick)
    timer.start(4)
    run_window()
    print(json.dumps({"loading": max(after - before for before, after in pairwise(ticks))}))
