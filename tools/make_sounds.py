"""Synthesises resources/sounds: `python -m tools.make_sounds`.

Every effect is a few notes on soft, made-up instruments. Nearly all the notes are in C major, so
that two effects which overlap agree.
"""

import wave
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ghost_desktop.ui.style.sound import Effect
from ghost_desktop.ui.style.speaker import RATE

Signal = NDArray[np.float64]

_SEMITONES = "C C# D D# E F F# G G# A A# B".split()  # noqa: SIM905
_ECHOES = ((0.043, 0.16), (0.071, 0.11), (0.113, 0.07))  # the delay and level of a small room's


@dataclass(frozen=True)
class Instrument:
    partials: tuple[tuple[float, float], ...]
    """Each one's multiple of the pitch, and its level. The higher die away sooner."""
    attack: float
    """Seconds to full level. Under about 0.002, a note starts with a click."""
    decay: float
    """Seconds in which the level falls to about a third."""
    bend: float = 0
    """Semitones by which the pitch slides in that time."""
    waver: float = 0
    """The depth of the vibrato, in semitones."""

    def note(self, name: str, time: Signal) -> Signal:
        """The note at these moments, counted from its start. Before that it is silent."""
        time = time.clip(0)
        semitones = _SEMITONES.index(name[:-1]) + 12 * int(name[-1]) - 57  # above A4
        slide = self.bend * (1 - np.exp(-time / self.decay))
        vibrato = self.waver * np.sin(2 * np.pi * 5.5 * time)
        hertz = 440 * 2 ** ((semitones + slide + vibrato) / 12)
        phase = 2 * np.pi * np.cumsum(hertz * (time > 0)) / RATE
        tone = np.zeros_like(time)
        for multiple, level in self.partials:
            tone += level * np.sin(multiple * phase) * np.exp(-time * multiple**0.7 / self.decay)
        return tone * _ramp(time / self.attack)


WOOD = Instrument(((1, 1), (2.4, 0.35), (4.1, 0.12)), attack=0.002, decay=0.018, bend=-1.5)
MALLET = Instrument(((1, 1), (2, 0.12), (4, 0.16)), attack=0.004, decay=0.16)
QUESTION = Instrument(((1, 1), (2, 0.25), (3, 0.1)), attack=0.008, decay=0.09, bend=1)
BELL = Instrument(((1, 1), (2, 0.3), (3, 0.12), (4.2, 0.05)), attack=0.004, decay=0.26)
SIGH = Instrument(((1, 1), (2, 0.3), (3, 0.08)), attack=0.04, decay=0.24, bend=-0.4, waver=0.2)
# Its upper partials are what a laptop's speakers can play.
HEART = Instrument(((1, 1), (2, 0.7), (3, 0.4)), attack=0.006, decay=0.07, bend=-3)
SHIVER = Instrument(((1, 0.22), (2, 0.04)), attack=0.3, decay=0.5, waver=0.12)


@dataclass(frozen=True)
class Tune:
    seconds: float
    peak: float
    """In decibels below full scale."""
    parts: tuple[tuple[Instrument, str], ...]
    """Each instrument's notes, as NAME@START."""

    def samples(self) -> NDArray[np.int16]:
        time = np.arange(round(self.seconds * RATE), dtype=np.float64) / RATE
        sound = np.zeros_like(time)
        for instrument, notes in self.parts:
            for name, start in (note.split("@") for note in notes.split()):
                sound += instrument.note(name, time - float(start))
                for delay, level in _ECHOES if instrument is not WOOD else ():
                    sound += level * instrument.note(name, time - float(start) - delay)
        sound *= _ramp((time[-1] - time) / (self.seconds / 3))
        sound *= 32767 * 10 ** (-self.peak / 20) / np.abs(sound).max()
        return sound.round().astype(np.int16)


TUNES = {
    Effect.TILE: Tune(0.09, 15, ((WOOD, "E5@0"),)),
    Effect.CHALLENGE: Tune(0.45, 12, ((QUESTION, "D4@0 A4@.11"),)),
    Effect.ROUND_WON: Tune(0.75, 11, ((MALLET, "C5@0 E5@.09 G5@.18"),)),
    Effect.ROUND_LOST: Tune(0.8, 14, ((SIGH, "E4@0 C4@.2"),)),
    Effect.STAR: Tune(0.6, 14, ((BELL, "G5@0 E6@.06"),)),
    Effect.MATCH_WON: Tune(
        1.6, 9, ((MALLET, "G4@0 C5@.11 E5@.22 G5@.33 E5@.5"), (BELL, "C4@.62 G5@.63 C6@.64"))
    ),
    Effect.MATCH_LOST: Tune(1.6, 13, ((SIGH, "A4@0 F4@.26 E4@.52 A3@.8"),)),
    Effect.MATCH_POINT: Tune(
        1.2, 11, ((HEART, "E3@0 D3@.17 E3@.62 D3@.79"), (SHIVER, "B4@0 F5@.1"))
    ),
}


def _ramp(progress: Signal) -> Signal:
    """From 0 to 1, with no corner to be heard."""
    ramp: Signal = np.sin(np.pi / 2 * progress.clip(0, 1)) ** 2
    return ramp


def main() -> None:
    for effect in Effect:
        effect.path.parent.mkdir(exist_ok=True)
        with wave.open(str(effect.path), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(TUNES[effect].samples().tobytes())


if __name__ == "__main__":
    main()
