"""Records the real library through a sound server that each test starts for itself."""

import threading
import time

import numpy as np
import pytest

from ghost_desktop.ui.style import sound as sound_module
from ghost_desktop.ui.style import speaker
from ghost_desktop.ui.style.sound import SILENT_VARIABLE, Effect, Sound
from tools.null_sink import available, null_sink

pytestmark = [
    pytest.mark.skipif(not available(), reason="needs PulseAudio"),
    pytest.mark.filterwarnings("error"),
]


@pytest.fixture
def sink(monkeypatch):
    monkeypatch.setattr(speaker, "_RETRY_SECONDS", 0.1)
    with null_sink() as sink:
        for name, value in sink.environment.items():
            monkeypatch.setenv(name, value)
        yield sink


@pytest.fixture
def sound(sink, capfd):
    sound = Sound()
    yield sound
    sound.close()
    assert capfd.readouterr().err == ""


def until(done):
    deadline = time.monotonic() + 20
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def is_connected(sink):
    return 'application.name = "Ghost"' in sink.control("list", "sink-inputs")


def tap_until_heard(sound, sink):
    until(lambda: sound.play(Effect.TILE) or sink.peak())


def pitch(samples):
    return np.abs(np.fft.rfft(samples, 30 * speaker.RATE)).argmax() / 30


@pytest.mark.parametrize(("volume", "gain"), [(100, 1), (50, 0.25)])
def test_an_effect_is_heard_at_its_own_pitch_and_the_chosen_volume(sink, sound, volume, gain):
    wanted = speaker.read_samples(Effect.STAR.path) * gain
    sound.set_volume(volume)
    sound.start()
    until(lambda: is_connected(sink))
    sound.play(Effect.STAR)
    until(lambda: np.count_nonzero(sink.heard()) > len(wanted) / 2)
    assert sink.peak() == pytest.approx(np.abs(wanted).max(), rel=0.2)
    assert pitch(sink.heard()) == pytest.approx(pitch(wanted), rel=0.02)


def test_at_volume_0_the_device_is_not_even_opened(sink, sound):
    sound.set_volume(0)
    sound.start()
    sound.play(Effect.MATCH_WON)
    time.sleep(0.5)
    assert (sink.peak(), is_connected(sink)) == (0, False)
    sound.set_volume(80)
    tap_until_heard(sound, sink)


def test_the_silent_variable_starts_nothing(sound, monkeypatch):
    monkeypatch.setenv(SILENT_VARIABLE, "1")
    before = set(threading.enumerate())
    sound.start()
    sound.play(Effect.TILE)
    assert set(threading.enumerate()) <= before


def test_an_idle_device_is_closed_and_then_opened_for_the_next_sound(sink, sound, monkeypatch):
    monkeypatch.setattr(sound_module, "_IDLE_SECONDS", 0.5)
    sound.start()
    tap_until_heard(sound, sink)
    until(lambda: not is_connected(sink))
    before = np.count_nonzero(sink.heard())
    until(lambda: sound.play(Effect.TILE) or np.count_nonzero(sink.heard()) > before)


def test_with_no_device_it_is_silent_until_one_appears(sink, sound):
    sink.unplug()
    sound.start()
    for effect in Effect:
        sound.play(effect)
        time.sleep(0.05)
    sink.plug_in()
    tap_until_heard(sound, sink)


def test_sound_comes_back_after_the_server_dies_in_the_middle_of_a_tune(sink, sound):
    sound.start()
    tap_until_heard(sound, sink)
    sound.play(Effect.MATCH_WON)
    sink.unplug()
    sound.play(Effect.STAR)
    sink.plug_in()
    tap_until_heard(sound, sink)


def test_sound_comes_back_after_the_only_device_is_unplugged(sink, sound):
    sound.start()
    tap_until_heard(sound, sink)
    sink.control("unload-module", "module-null-sink")
    until(lambda: sound.play(Effect.TILE) or not is_connected(sink))
    sink.control("load-module", "module-null-sink")
    until(lambda: sound.play(Effect.TILE) or is_connected(sink))


def test_a_sound_system_that_hangs_holds_nothing_up(sound, monkeypatch):
    entered, released = threading.Event(), threading.Event()
    monkeypatch.setattr(speaker.Speaker, "open", lambda _: entered.set() or not released.wait())
    sound.start()
    assert entered.wait(20)
    sound.play(Effect.TILE)
    sound.close()
    assert any(thread.name == "sound" for thread in threading.enumerate())
    released.set()
