"""The mute button and the volume, in the navigation bar."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from ghost_desktop.messages import tr
from ghost_desktop.storage.settings import Settings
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
        self._preferences, self._sound = preferences, sound
        self.button = IconButton("sound", tr("Mute"), self._toggle)
        self.slider = sized(Slider(tr("Volume"), 0, 100 // _NOTCH, 2), 72)
        self.setLayout(row(self.button, self.slider, spacing=0))
        self._show()
        self.slider.valueChanged.connect(lambda notch: self._set(notch * _NOTCH))
        preferences.changed.connect(self._show)

    def _show(self) -> None:
        settings = self._preferences.settings
        volume = 0 if settings.muted else settings.volume
        with QSignalBlocker(self.slider):
            self.slider.setValue(-(-volume // _NOTCH))
        icon, name = ("sound", tr("Mute")) if volume else ("muted", tr("Unmute"))
        self.button.show_icon(icon, name)
        self.slider.setToolTip(tr("Volume: {percent}%", percent=volume))

    def _toggle(self) -> None:
        if self.slider.value():
            self._preferences.update(muted=True)
        else:
            self._set(self._preferences.settings.volume or Settings().volume)

    def _set(self, volume: int) -> None:
        self._preferences.update(volume=volume, muted=False)
        self._sound.play(Effect.TILE)
