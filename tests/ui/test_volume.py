import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ghost_desktop.ui.shell.volume import Volume
from tools.driver import click


class Ear:
    def __init__(self):
        self.heard = []

    def play(self, effect):
        self.heard.append(effect)


@pytest.fixture
def ear():
    return Ear()


@pytest.fixture
def volume(duel, ear, qtbot):
    duel.prefer(volume=60)
    qtbot.addWidget(volume := Volume(duel.parts.preferences, ear))
    volume.show()
    return volume


def state(duel, volume):
    settings = duel.parts.preferences.settings
    return settings.muted, settings.volume, volume.button.accessibleName(), volume.slider.value()


def test_muting_remembers_the_volume_and_only_unmuting_is_heard(duel, volume, ear):
    click(volume.button)
    assert (state(duel, volume), len(ear.heard)) == ((True, 60, "Unmute", 0), 0)
    click(volume.button)
    assert (state(duel, volume), len(ear.heard)) == ((False, 60, "Mute", 6), 1)


def test_the_slider_unmutes_and_lets_each_level_be_heard(duel, volume, ear):
    duel.shortcut("Ctrl+M")
    assert state(duel, volume) == (True, 60, "Unmute", 0)
    QTest.keyClick(volume.slider, Qt.Key.Key_Right)
    QTest.keyClick(volume.slider, Qt.Key.Key_Right)
    assert (state(duel, volume), len(ear.heard)) == ((False, 20, "Mute", 2), 2)


def test_a_volume_of_nothing_shows_as_muted_and_the_button_brings_sound_back(duel, volume):
    QTest.keyClick(volume.slider, Qt.Key.Key_Home)
    assert state(duel, volume) == (False, 0, "Unmute", 0)
    click(volume.button)
    assert duel.parts.preferences.settings.volume >= 50


def test_a_volume_between_the_notches_is_shown_and_left_alone(duel, volume, ear):
    duel.prefer(volume=3)
    assert (state(duel, volume), ear.heard) == ((False, 3, "Mute", 1), [])


def test_the_shortcut_unmutes_a_volume_of_nothing_as_the_button_does(duel):
    duel.prefer(volume=0)
    duel.shortcut("Ctrl+M")
    settings = duel.parts.preferences.settings
    assert (settings.volume, settings.muted) == (60, False)
