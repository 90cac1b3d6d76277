"""The bar that is always in view."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QMenu, QWidget

from ghost_desktop.messages import tr, trc
from ghost_desktop.ui.shell.menus import Menu
from ghost_desktop.ui.state import shortcuts
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import STRETCH, Button, IconButton, row

_SECTIONS = {
    Place.NEW_GAME: Place.PLAY,
    Place.SUMMARY: Place.PLAY,
    Place.EXPLORER: Place.TRAIN,
    Place.LESSONS: Place.TRAIN,
}


class Navigation(QWidget):
    def __init__(self, parts: Parts, menu: Menu, *extras: QWidget) -> None:
        super().__init__()
        self._parts, self._navigator, self._menu = parts, parts.navigator, menu
        go = parts.navigator.go
        names = {
            Place.PLAY: trc("tab", "Play"),
            Place.LADDER: tr("Ladder"),
            Place.DAILY: tr("Daily"),
            Place.TRAIN: trc("tab", "Train"),
            Place.PROGRESS: tr("Progress"),
            Place.NIGHT: tr("Night"),
        }
        tabs = {to: Button(name, partial(go, to), "nav", name) for to, name in names.items()}
        icons = {
            Place.WORDS: IconButton("words", tr("Words"), partial(go, Place.WORDS)),
            Place.SETTINGS: IconButton("settings", tr("Settings"), partial(go, Place.SETTINGS)),
        }
        self.buttons = tabs | icons
        self._more = IconButton("menu", tr("Menu"), self.open_menu, shortcuts.MENU)
        for place, button in self.buttons.items():
            button.show_keys(shortcuts.PLACES.get(place, ""))
        self._pages = Button(tr("Go to…"), self._list_pages, "nav")
        self._pages.hide()
        self._others = (*extras, self._more)
        self.setLayout(
            row(
                self._pages,
                *tabs.values(),
                STRETCH,
                *extras,
                *icons.values(),
                self._more,
                spacing=2,
            )
        )
        parts.navigator.went.connect(self._refresh)
        parts.daily_mark.changed.connect(self._refresh)
        parts.players.switched.connect(self._refresh)
        self._refresh()

    def open_menu(self) -> None:
        self._menu.open_under(self._more)

    def event(self, event: QEvent) -> bool:
        """Where the pages' buttons do not fit, one button lists them."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.isVisible():
            everything = (*self.buttons.values(), *self._others)
            needs = sum(each.sizeHint().width() + scaled(2) for each in everything)
            fits = needs <= self.width()
            self._pages.setVisible(not fits)
            for button in self.buttons.values():
                button.setVisible(fits)
        return super().event(event)

    def _list_pages(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for place, button in self.buttons.items():
            text = f"{button.text() or button.accessibleName()}\t{button.keys}"
            menu.addAction(text, partial(self._navigator.go, place))
        menu.popup(self._pages.mapToGlobal(self._pages.rect().bottomLeft()))

    def _refresh(self) -> None:
        here = _SECTIONS.get(self._navigator.place, self._navigator.place)
        for place, button in self.buttons.items():
            button.show_chosen(place is here)
        night_waits = here is not Place.NIGHT and self._parts.night_waits()
        notes = {
            Place.DAILY: tr("Today's is still waiting") if self._parts.daily_mark.waiting else "",
            Place.NIGHT: tr("Your night is waiting") if night_waits else "",
        }
        for place, note in notes.items():
            button = self.buttons[place]
            button.setText(button.accessibleName() + " •" * bool(note))
            button.setToolTip(note)
            if place is not here:
                button.setAccessibleDescription(note)
