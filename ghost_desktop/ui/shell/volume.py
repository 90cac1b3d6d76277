"""The mute button and the volume, in the navigation bar."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from ghost_desktop.messages import tr
from ghost_desktop.storage.settings import Settings
from ghost_desktop.ui.state import shortcuts
from ghost_desktop.ui.state.preferences import Preferences
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.style.sound import Effect, Sound
from ghost_desktop.ui.widgets.basics import IconButton, row
from ghost_desktop.ui.widgets.slider import Slider

_NOTCH = 10


class Volume(QWidget):
    """While muted, the slider rests at nothing and the volume is remembered."""

    def __init__(self, preferences: Preferences, sound: Sound) -> None:
        super().__init__()
        self._preferences = preferences
        self.button = IconButton(
            "sound", tr("Mute"), partial(toggle_mute, preferences, sound), shortcuts.MUTE
        )
        self.slider = sized(Slider(tr("Volume"), 0, 100 // _NOTCH, 2), 72)
        self.setLayout(row(self.button, self.slider, spacing=0))
        self._show()
        self.slider.valueChanged.connect(
            lambda notch: _set_volume(preferences, sound, notch * _NOTCH)
        )
        preferences.changed.connect(self._show)

    def _show(self) -> None:
        settings = self._preferences.settings
        volume = 0 if settings.muted else settings.volume
        with QSignalBlocker(self.slider):
            self.slider.setValue(-(-volume // _NOTCH))
        icon, name = ("sound", tr("Mute")) if volume else ("muted", tr("Unmute"))
        self.button.show_icon(icon, name)
        self.slider.setToolTip(tr("Volume: {percent}%", percent=volume))


def toggle_mute(preferences: Preferences, sound: Sound) -> None:
    """Silence the game, or make it heard again even if the volume was turned down to nothing."""
    settings = preferences.settings
    if settings.volume and not settings.muted:
        preferences.update(muted=True)
    else:
        _set_volume(preferences, sound, settings.volume or Settings().volume)


def _set_volume(preferences: Preferences, sound: Sound, volume: int) -> None:
    preferences.update(volume=volume, muted=False)
    sound.play(Effect.TILE)
