"""Mixes sounds into the system's default device. Slow to import, and used by one thread alone."""

import ctypes
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import monotonic

import miniaudio
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 24_000
_PERIOD_MS = 30
_STALLED_SECONDS = 1.0
_RETRY_SECONDS = 3.0
_LONGEST_WAIT = 2 * RATE
# Not JACK, which complains on standard error, nor the null device, which is no device.
_BACKENDS = [miniaudio.Backend[name] for name in ("WASAPI", "COREAUDIO", "PULSEAUDIO", "ALSA")]
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


class Mixer:
    """What is still to be heard. The device's own thread takes from it."""

    def __init__(self, gain: Callable[[], float]) -> None:
        self.taken_at = monotonic()
        self._gain = gain
        self._ahead: Samples = np.zeros(0, np.float32)
        self._next_turn = 0
        self._lock = threading.Lock()

    def add(self, samples: Samples, in_turn: bool) -> None:
        """A sound in turn starts when the last such is half over, unless that is too late."""
        with self._lock:
            start = self._next_turn if in_turn else 0
            if start > _LONGEST_WAIT:
                return
            if in_turn:
                self._next_turn = start + len(samples) // 2
            end = start + len(samples)
            self._ahead = np.pad(self._ahead, (0, max(end - len(self._ahead), 0)))
            self._ahead[start:end] += samples

    def take(self, frames: int) -> bytes:
        """At most this many frames. The device fills the rest with silence."""
        self.taken_at = monotonic()
        with self._lock:
            now, self._ahead = self._ahead[:frames], self._ahead[frames:]
            self._next_turn = max(self._next_turn - frames, 0)
        return (now * np.float32(self._gain())).clip(-1, 1).tobytes() if len(now) else b""

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.take(frames)


class Speaker:
    def __init__(self, gain: Callable[[], float]) -> None:
        self._gain = gain
        self._mixer = Mixer(gain)
        self._device: _Device | None = None
        self._retry_at = 0.0
        _quieten_alsa()

    @property
    def is_open(self) -> bool:
        return self._device is not None

    def open(self) -> bool:
        """Whether there is a working device now. One that has stopped taking sound is replaced."""
        if self._device and monotonic() - self._mixer.taken_at > _STALLED_SECONDS:
            self.close()
        if self._device is None and monotonic() >= self._retry_at:
            self._mixer = Mixer(self._gain)
            try:
                self._device = _Device(self._mixer.stream())
                self._mixer.taken_at = monotonic()
            except miniaudio.MiniaudioError:
                self._retry_at = monotonic() + _RETRY_SECONDS
        return self.is_open

    def play(self, path: Path, in_turn: bool) -> None:
        self._mixer.add(read_samples(path), in_turn)

    def close(self) -> None:
        if self._device:
            self._device.close()
            self._device = None


class _Device(miniaudio.PlaybackDevice):  # type: ignore[misc]  # miniaudio ships no types
    def __init__(self, stream: Generator[bytes, int, None]) -> None:
        next(stream)
        try:
            form = miniaudio.SampleFormat.FLOAT32
            super().__init__(form, 1, RATE, _PERIOD_MS, backends=_BACKENDS, app_name="Ghost")
            self.start(stream)
        except miniaudio.MiniaudioError:
            # The collector might do this on the GUI thread, and on Windows end that thread's COM.
            self.close()
            raise

    def _stop_callback(self, device: object) -> None:
        """Keep the stream: Windows stops and restarts playback when the default device changes."""


@cache
def read_samples(path: Path) -> Samples:
    decoded = miniaudio.decode(path.read_bytes(), miniaudio.SampleFormat.FLOAT32, 1, RATE)
    return np.frombuffer(decoded.samples, np.float32)


def _quieten_alsa() -> None:
    """Left alone, ALSA prints a dozen lines for each device that it does not find."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
