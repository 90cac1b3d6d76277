"""The game's sound effects. Every call returns at once, and a thread does the rest.

A sound system can take seconds to answer, or hang when a device is unplugged. So that thread alone
touches it, and nothing waits for that thread for long.
"""

import os
import threading
from enum import Enum, auto
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic

from ghost_desktop.paths import resource

SILENT_VARIABLE = "GHOST_DESKTOP_SILENT"
"""Where this is set, no sound device is ever opened."""

# An open device costs battery and can keep the computer awake.
_IDLE_SECONDS = 20.0
_STALE_SECONDS = 1.0
_CLOSING_SECONDS = 0.5


class Effect(Enum):
    TILE = auto()
    CHALLENGE = auto()
    ROUND_WON = auto()
    ROUND_LOST = auto()
    STAR = auto()
    MATCH_WON = auto()
    MATCH_LOST = auto()
    MATCH_POINT = auto()

    @property
    def path(self) -> Path:
        return resource("sounds", f"{self.name.lower()}.wav")


class Sound:
    def __init__(self) -> None:
        self._gain = 1.0
        self._requests: SimpleQueue[tuple[Effect, float] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Load the library and open the device. Effects played before this are dropped."""
        if self._thread is None and not os.environ.get(SILENT_VARIABLE):
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def play(self, effect: Effect) -> None:
        """A tile sounds at once. Any other effect follows the one before it."""
        if self._gain and self._thread and self._thread.is_alive():
            self._requests.put((effect, monotonic()))

    def set_volume(self, volume: int) -> None:
        """From 0, which is silence, to 100. It also changes what is sounding now."""
        self._gain = (min(max(volume, 0), 100) / 100) ** 2  # the ear hears ratios

    def close(self) -> None:
        if self._thread and self._thread.is_alive():
            self._gain = 0
            self._requests.put(None)
            self._thread.join(_CLOSING_SECONDS)

    def _serve(self) -> None:
        # Imported here, because miniaudio would add over 50 ms to the start.
        speaker = import_module("ghost_desktop.ui.style.speaker").Speaker(lambda: self._gain)
        if self._gain:
            speaker.open()
        while True:
            try:
                request = self._requests.get(timeout=_IDLE_SECONDS if speaker.is_open else None)
            except Empty:
                speaker.close()
                continue
            if request is None:
                speaker.close()
                return
            effect, asked = request
            if speaker.open() and monotonic() - asked < _STALE_SECONDS:
                speaker.play(effect.path, in_turn=effect is not Effect.TILE)
