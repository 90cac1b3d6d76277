"""What every page shares."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QScrollArea, QStackedWidget, QWidget

from ghost_desktop.messages import tr
from ghost_desktop.ui.state import shortcuts
from ghost_desktop.ui.state.parts import Parts
from ghost_desktop.ui.widgets.basics import (
    STRETCH,
    Button,
    Item,
    Label,
    announce,
    column,
    panel,
    row,
)
from ghost_desktop.ui.widgets.play_area import PlayArea


class Page(QWidget):
    """It is built when it is first opened, and then kept as it is."""

    def __init__(self, parts: Parts, title: str) -> None:
        super().__init__()
        self.parts, self.go = parts, parts.navigator.go
        self.setAccessibleName(title)
        self.message = Label(wrap=True)
        self.message.setParent(self)
        self.message.hide()

    def enter(self, subject: object) -> None:
        """It has come into view. With no subject, it should be as it was left."""

    def leave(self) -> None:
        """Another page has come into view."""

    def take_focus(self) -> None:
        """Called after `enter`, unless a control of the page has the focus already."""
        if (area := self.area_in_view()) is not None:
            area.take_focus()
        else:
            self.setFocus()

    def take_key(self, event: QKeyEvent) -> None:
        """Handle a key that the control with the focus did not want."""
        if (area := self.area_in_view()) is not None:
            area.keyPressEvent(event)

    def take_hint(self) -> None:
        """Handle the Hint shortcut."""
        if (area := self.area_in_view()) is not None:
            area.hint_wanted.emit()

    def back_button(self, role: str = "") -> Button:
        return Button(tr("Back"), self.parts.navigator.back, role, keys=shortcuts.BACK)

    def area_in_view(self) -> PlayArea | None:
        return next((each for each in self.findChildren(PlayArea) if each.isVisibleTo(self)), None)

    def lay_out(
        self,
        *body: Item,
        beside_title: Iterable[Item] = (),
        buttons: Iterable[Item] = (),
        grow: Item = None,
    ) -> QBoxLayout:
        """Lay out the title, the body, then a row with the message and the buttons."""
        self.heading = Label(self.accessibleName(), "title")
        bottom = row(self.message, *buttons, grow=self.message)
        layout = column(row(self.heading, STRETCH, *beside_title), *body, bottom, grow=grow)
        self.setLayout(layout)
        self.message.show()
        return layout

    def tell(self, news: object, role: str = "muted") -> None:
        self.message.say(str(news), role)
        self.message.show()
        announce(self.message, str(news))

    def complain(self, problem: object) -> None:
        self.tell(problem, "bad")


def stack(*views: QWidget) -> QStackedWidget:
    """Show one of these views at a time, starting with the first."""
    stacked = QStackedWidget()
    for view in views:
        stacked.addWidget(view)
    return stacked


def scrolling(layout: QLayout) -> QScrollArea:
    """Wrap a layout that may be taller than the smallest window."""
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content = panel(layout)
    area.setWidget(content)
    for part in (area.viewport(), content):
        part.setAutoFillBackground(False)
    return area
