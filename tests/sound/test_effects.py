import subprocess
import sys

import numpy as np
import pytest

from ghost_desktop.ui.style.sound import Effect
from ghost_desktop.ui.style.speaker import RATE, Mixer, read_samples
from tools.make_sounds import TUNES


@pytest.mark.parametrize("effect", Effect)
def test_each_effect_is_what_the_script_makes_and_is_short_soft_and_free_of_clicks(effect):
    samples = read_samples(effect.path)
    assert np.abs(samples - TUNES[effect].samples() / 32768).max() < 1e-4
    assert len(samples) / RATE <= (0.1 if effect is Effect.TILE else 1.6)
    assert 0.1 < np.abs(samples).max() < 0.4
    assert samples[0] == samples[-1] == 0
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert power[len(power) // 2 :].sum() < 1e-6 * power.sum()


def test_importing_sound_loads_no_slow_library():
    check = "import sys, ghost_desktop.ui.style.sound; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert "ghost_desktop.ui.style.sound" in loaded
    assert not {"miniaudio", "numpy", "ctypes"} & set(loaded)


def taken(mixer, frames):
    return np.frombuffer(mixer.take(frames), np.float32).tolist()


def test_tunes_take_turns_while_a_tile_sounds_at_once():
    mixer, tune = Mixer(lambda: 1), np.full(4, 0.25, np.float32)
    mixer.add(tune, in_turn=True)
    mixer.add(tune, in_turn=True)
    assert taken(mixer, 1) == [0.25]
    mixer.add(np.array([0.125], np.float32), in_turn=False)
    assert taken(mixer, 99) == [0.375, 0.5, 0.5, 0.25, 0.25]
    assert taken(mixer, 99) == []


def test_a_flood_of_sounds_neither_overloads_the_device_nor_goes_on_for_long():
    mixer = Mixer(lambda: 1)
    for _ in range(100):
        mixer.add(read_samples(Effect.TILE.path), in_turn=False)
        mixer.add(read_samples(Effect.MATCH_WON.path), in_turn=True)
    everything = taken(mixer, 100 * RATE)
    assert max(map(abs, everything)) == 1
    assert len(everything) < 4 * RATE
