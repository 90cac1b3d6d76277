"""Shows one page at a time, and builds each when it is first opened."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from ghost_desktop.ui import late
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import announce, column
from ghost_desktop.ui.widgets.page import Page

_BETWEEN_STEPS_MS = 4


class Pager(QWidget):
    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self._parts = parts
        self._layout = column()
        self.setLayout(self._layout)
        self._pages: dict[Place, Page] = {}
        self._steps: Iterator[bool] = self._build(Place.PLAY)
        self._wanted: tuple[Place, object] | None = None
        self._next_step = QTimer(parts, singleShot=True, interval=_BETWEEN_STEPS_MS)
        self._next_step.timeout.connect(self._step)
        self.finish()
        self.page = self._pages[Place.PLAY]
        self.page.show()
        parts.navigator.went.connect(self._turn)

    def finish(self) -> None:
        """Show at once the page that is being built, if one is."""
        for _ in self._steps:
            pass
        if self._wanted is not None:
            (place, subject), self._wanted = self._wanted, None
            self._show(self._pages[place], subject)

    def _turn(self, subject: object) -> None:
        place = self._parts.navigator.place
        self.finish()
        self._wanted = place, subject
        if place in self._pages:
            self.finish()
        else:
            self.window().setFocus()  # so that no key reaches the page that is going
            self._steps = self._build(place)
            self._next_step.start()

    def _step(self) -> None:
        if next(self._steps, False):
            self._next_step.start()
        else:
            self.finish()

    def _build(self, place: Place) -> Iterator[bool]:
        """In steps, because all at once would drop several frames."""
        package = late.page_package(place)
        yield True
        self._pages[place] = page = package.build(self._parts)
        page.hide()
        yield True
        self._layout.addWidget(page)
        if self.isVisible():
            yield True
            page.ensurePolished()
        yield True

    def _show(self, page: Page, subject: object) -> None:
        before, self.page, window = self.page, page, self.window()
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
