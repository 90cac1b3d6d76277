"""Shows one page at a time, and builds each when it is first opened."""

from importlib import import_module

from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import announce, column
from ghost_desktop.ui.widgets.page import Page


class Pager(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        self._layout = column()
        self.setLayout(self._layout)
        self._pages: dict[Place, Page] = {}
        self.page = self._page_at(Place.PLAY)
        self.page.show()
        parts.navigator.went.connect(self._turn)

    def _page_at(self, place: Place) -> Page:
        if place not in self._pages:
            module = import_module(f"ghost_desktop.ui.pages.{place.name.lower()}")
            self._pages[place] = page = module.build(self._parts)
            page.hide()
            self._layout.addWidget(page)
        return self._pages[place]

    def _turn(self, subject: object) -> None:
        before, window = self.page, self.window()
        self.page = page = self._page_at(self._parts.navigator.place)
        if page is not before:
            window.setFocus()  # or hiding a page would hand the focus down its every control
            before.hide()
            before.leave()
            page.show()
            announce(window, page.accessibleName())
        page.enter(subject)
        focus = window.focusWidget()
        if page is self.page and (focus is None or not page.isAncestorOf(focus)):
            page.take_focus()
