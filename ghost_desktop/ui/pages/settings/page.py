"""How the game looks and sounds. Each change applies at once."""

from functools import partial

from ghost_desktop.ui.state.navigator import Navigator, Place
from ghost_desktop.ui.state.preferences import Preferences
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, card, column, row
from ghost_desktop.ui.widgets.forms import TickBox
from ghost_desktop.ui.widgets.page import Page

_THEMES = ("system", "light", "dark")
_SWITCHES = {
    "large_text": "Larger text",
    "reduced_motion": "Reduced motion",
    "qwerty": "Letters in keyboard order (QWERTY)",
}


class SettingsPage(Page):
    def __init__(self, preferences: Preferences, navigator: Navigator) -> None:
        super().__init__("Settings")
        self._preferences = preferences
        self._themes = {
            theme: Button(theme.capitalize(), partial(preferences.update, theme=theme))
            for theme in _THEMES
        }
        for theme, button in self._themes.items():
            button.setAccessibleName(f"{theme.capitalize()} theme")
        self._switches = {
            name: TickBox(text, partial(self._change, name)) for name, text in _SWITCHES.items()
        }
        sound = Label("The volume is in the bar above. Ctrl+M mutes it.", wrap=True)
        family = Label("Each player has a name, a colour and a Family words switch.", wrap=True)
        players = Button("Players", partial(navigator.go, Place.PLAYERS))
        players.setAccessibleName("Open Players")
        about = Button("About Ghost", partial(navigator.go, Place.ABOUT), "quiet")
        cards = row(
            card(
                "Look", row(*self._themes.values(), STRETCH), *self._switches.values(), spacing=10
            ),
            column(
                card("Sound", sound),
                card("People", family, row(players, STRETCH), spacing=10),
            ),
        )
        cards.setStretch(0, 1)
        cards.setStretch(1, 1)
        self.lay_out(
            cards, STRETCH, beside_title=[about, Button("Back", navigator.back, "primary")]
        )
        preferences.changed.connect(self._refresh)
        self._refresh()

    def take_focus(self) -> None:
        self._themes.get(self._preferences.settings.theme, self._themes["system"]).setFocus()

    def _change(self, name: str, value: object) -> None:
        self._preferences.update(**{name: value})

    def _refresh(self) -> None:
        settings = self._preferences.settings
        for theme, button in self._themes.items():
            button.show_chosen(theme == settings.theme)
        for name, box in self._switches.items():
            box.show_ticked(getattr(settings, name))
