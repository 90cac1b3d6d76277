"""How the game looks and sounds. Each change applies at once."""

from functools import partial

from ghost_desktop.messages import mark, tr, trc
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import STRETCH, Button, Label, card, column, row
from ghost_desktop.ui.widgets.forms import TickBox
from ghost_desktop.ui.widgets.language_card import LanguageCard
from ghost_desktop.ui.widgets.page import Page

_THEMES = {
    "system": (mark("System"), mark("System theme")),
    "light": (mark("Light"), mark("Light theme")),
    "dark": (mark("Dark"), mark("Dark theme")),
}
_SWITCHES = {
    "large_text": mark("Larger text"),
    "reduced_motion": mark("Reduced motion"),
    "qwerty": mark("Letters in keyboard order (QWERTY)"),
}


class SettingsPage(Page):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts, tr("Settings"))
        self._preferences = parts.preferences
        self._themes = {
            theme: Button(tr(text), partial(parts.preferences.update, theme=theme), name=tr(name))
            for theme, (text, name) in _THEMES.items()
        }
        self._switches = {
            name: TickBox(tr(text), partial(self._change, name)) for name, text in _SWITCHES.items()
        }
        sound = Label(tr("The volume is in the bar above. Ctrl+M mutes it."), wrap=True)
        family = Label(tr("Each player has a name, a colour and a Family words switch."), wrap=True)
        players = Button(tr("Players"), partial(self.go, Place.PLAYERS), name=tr("Open Players"))
        about = Button(tr("About Ghost"), partial(self.go, Place.ABOUT), "quiet")
        themes = row(*self._themes.values(), STRETCH)
        look = card(trc("noun", "Look"), themes, *self._switches.values(), spacing=10)
        people = card(tr("People"), family, row(players, STRETCH), spacing=10)
        cards = row(
            column(LanguageCard(parts.players), look), column(card(tr("Sound"), sound), people)
        )
        cards.setStretch(0, 1)
        cards.setStretch(1, 1)
        self.lay_out(cards, STRETCH, beside_title=[about, self.back_button("primary")])
        parts.preferences.changed.connect(self._refresh)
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
