"""The library's own silent device stands in for one that Windows swaps for another."""

import time

import miniaudio

from ghost_desktop.ui.style import speaker


def test_the_stream_survives_the_stop_and_start_of_a_device_change(monkeypatch):
    monkeypatch.setattr(speaker, "_BACKENDS", [miniaudio.Backend.NULL])
    mixer = speaker.Mixer(lambda: 1)
    with speaker._Device(mixer.stream()) as device:
        miniaudio.lib.ma_device_stop(device._device)
        stopped = mixer.taken_at
        miniaudio.lib.ma_device_start(device._device)
        deadline = time.monotonic() + 20
        while mixer.taken_at == stopped and time.monotonic() < deadline:
            time.sleep(0.01)
    assert mixer.taken_at > stopped
