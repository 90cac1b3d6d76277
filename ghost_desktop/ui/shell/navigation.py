"""The bar that is always in view."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.shell.menus import Menu
from ghost_desktop.ui.state.daily_mark import DailyMark
from ghost_desktop.ui.state.navigator import TABS, Navigator, Place
from ghost_desktop.ui.widgets.basics import STRETCH, Button, IconButton, row

_ICONS = (Place.WORDS, Place.SETTINGS)
_SECTIONS = {
    Place.NEW_GAME: Place.PLAY,
    Place.SUMMARY: Place.PLAY,
    Place.GUIDE: Place.PLAY,
    Place.EXPLORER: Place.TRAIN,
    Place.LESSONS: Place.TRAIN,
}


class Navigation(QWidget):
    def __init__(
        self, navigator: Navigator, daily: DailyMark, menu: Menu, *extras: QWidget
    ) -> None:
        super().__init__()
        self._navigator, self._daily, self._menu = navigator, daily, menu
        self.buttons: dict[Place, Button] = {}
        for place in (*TABS, *_ICONS):
            name, go = place.name.capitalize(), partial(navigator.go, place)
            button = (
                Button(name, go, "nav") if place in TABS else IconButton(name.lower(), name, go)
            )
            button.setAccessibleName(name)
            self.buttons[place] = button
        self._more = IconButton("menu", "Menu", self.open_menu)
        tabs, icons = ([self.buttons[place] for place in group] for group in (TABS, _ICONS))
        self.setLayout(row(*tabs, STRETCH, *extras, *icons, self._more, spacing=2))
        navigator.went.connect(self._refresh)
        daily.changed.connect(self._refresh)
        self._refresh()

    def open_menu(self) -> None:
        self._menu.open_under(self._more)

    def _refresh(self) -> None:
        here = _SECTIONS.get(self._navigator.place, self._navigator.place)
        for place, button in self.buttons.items():
            button.show_chosen(place is here)
        daily, waiting = self.buttons[Place.DAILY], self._daily.waiting
        daily.setText("Daily •" if waiting else "Daily")
        daily.setToolTip("Today's is still waiting" if waiting else "")
        if here is not Place.DAILY:
            daily.setAccessibleDescription(daily.toolTip())
