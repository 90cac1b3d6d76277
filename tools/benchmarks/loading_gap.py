"""The longest gap on the GUI thread between the first paint and a playable game, as JSON.

It imports no more than the game itself does, so that the window's own imports are counted.
"""

import json
import time
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ghost_desktop.ui.app import application, run_window
from ghost_desktop.ui.window import MainWindow

ticks: list[float] = []


def tick() -> None:
    window = next(w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow))
    if window.desk is not None:
        window.desk.game.area.board.repaint()
    if window.windowHandle().isExposed():
        ticks.append(time.perf_counter())
    if window.desk is not None and window.desk.controller.referee is not None:
        QApplication.quit()


if __name__ == "__main__":
    timer = QTimer(application())
    timer.timeout.connect(tick)
    timer.start(1)
    run_window()
    print(json.dumps({"loading": max(after - before for before, after in pairwise(ticks))}))
