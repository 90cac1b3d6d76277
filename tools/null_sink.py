"""A PulseAudio server of our own, whose one device is a recording.

`python -m tools.null_sink COMMAND...` runs a program against it, and fails if it makes no sound.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.errors import GhostError
from ghost_desktop.ui.style.sound import SILENT_VARIABLE

RATE = 24_000
_PATIENCE_SECONDS = 30


def available() -> bool:
    return all(shutil.which(program) for program in ("pulseaudio", "pactl", "parec"))


class NullSink:
    def __init__(self, folder: Path) -> None:
        self.socket = folder / "socket"
        self._recording = folder / "recording.raw"
        self._processes = ExitStack()
        self.environment = {
            "PULSE_SERVER": f"unix:{self.socket}",
            "PULSE_COOKIE": str(folder / "cookie"),
            "ALSA_CONFIG_PATH": os.devnull,  # so there is no real device to fall back on
            SILENT_VARIABLE: "",
        }
        """What sends a game's sound here."""
        self._own = {**self.environment, "PATH": os.environ["PATH"], "HOME": str(folder)}
        self._own["XDG_RUNTIME_DIR"] = str(folder)
        self._own["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"

    def plug_in(self) -> None:
        """Start the server, and a new recording."""
        self.socket.unlink(missing_ok=True)
        self._recording.write_bytes(b"")
        modules = (
            f"module-null-sink sink_name=sink rate={RATE} channels=1 norewinds=1",
            f"module-native-protocol-unix socket={self.socket} auth-anonymous=1",
        )
        options = ("-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm")
        self._start("pulseaudio", *options, *(f"--load={module}" for module in modules))
        self._await(self.socket)
        form = ("--format=float32ne", f"--rate={RATE}", "--channels=1", "--latency-msec=20")
        self._start("parec", "--device=sink.monitor", "--raw", *form, str(self._recording))
        self._await(self._recording)

    def unplug(self) -> None:
        """End the server with no warning to its clients."""
        self._processes.close()

    def control(self, *command: str) -> str:
        return subprocess.check_output(["pactl", *command], env=self._own, text=True)

    def heard(self) -> NDArray[np.float32]:
        return np.fromfile(self._recording, np.float32)

    def peak(self) -> float:
        return float(np.abs(self.heard()).max(initial=0))

    def _start(self, *command: str) -> None:
        process = subprocess.Popen(command, env=self._own, stderr=subprocess.DEVNULL)
        self._processes.callback(process.wait)
        self._processes.callback(process.kill)

    def _await(self, path: Path) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (path.is_socket() or (path.is_file() and path.stat().st_size)):
            if time.monotonic() > deadline:
                raise GhostError(f"PulseAudio made no {path.name} in {_PATIENCE_SECONDS} s.")
            time.sleep(0.02)


@contextmanager
def null_sink() -> Iterator[NullSink]:
    if not available():
        raise GhostError("Recording needs pulseaudio and pulseaudio-utils.")
    with tempfile.TemporaryDirectory(prefix="ghost-sink-") as folder:
        sink = NullSink(Path(folder))
        try:
            sink.plug_in()
            yield sink
        finally:
            sink.unplug()


def main(command: list[str]) -> int | str:
    with null_sink() as sink:
        status = subprocess.call(command, env=os.environ | sink.environment)
        peak = sink.peak()
    if status or not peak:
        return status or "The program made no sound."
    print(f"Heard it, at up to {20 * np.log10(peak):.0f} dB.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
