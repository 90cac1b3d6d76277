"""What every screen over the game shares."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QBoxLayout, QComboBox, QDialog, QFileDialog, QLineEdit, QWidget

from ghost_desktop.game.variant import Variant
from ghost_desktop.ui.jobs.worker import LatestJob
from ghost_desktop.ui.state.match import Controller
from ghost_desktop.ui.style.theme import scaled
from ghost_desktop.ui.widgets.basics import (
    STRETCH,
    Button,
    ElidedLabel,
    Item,
    Label,
    announce,
    column,
    row,
)

_LARGEST = (1180, 680)


class Screen(QDialog):
    """It deletes itself when closed, and no reply from the worker reaches it after that."""

    def __init__(self, parent: QWidget, controller: Controller, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.controller = controller
        self.heading = ElidedLabel(title, "title")
        self.message = Label(wrap=True)
        self._lanes: list[LatestJob] = []

    def lane(self) -> LatestJob:
        self._lanes.append(LatestJob(self.controller.worker))
        return self._lanes[-1]

    def lay_out(
        self,
        *body: Item,
        size: tuple[int, int],
        beside_title: Iterable[Item] = (),
        buttons: Iterable[Button] = (),
        close: str = "Close",
    ) -> QBoxLayout:
        """The title, the body, then a row with the message and the buttons."""
        top = row(self.heading, *beside_title)
        top.setStretchFactor(self.heading, 1)
        bottom = row(self.message, *buttons, Button(close, self.reject))
        bottom.setStretchFactor(self.message, 1)
        layout = column(top, *body, bottom, spacing=12, margin=20)
        self.setLayout(layout)
        room = self.screen().availableSize()
        self.resize(
            min(scaled(size[0]), _LARGEST[0], room.width() - 20),
            min(scaled(size[1]), _LARGEST[1], room.height() - 50),
        )
        self.setMinimumSize(self.size())  # any smaller, and wrapped text would be cut
        return layout

    def tell(self, news: object, role: str = "muted") -> None:
        self.message.say(str(news), role)
        announce(self.message, str(news))

    def complain(self, problem: object) -> None:
        self.tell(problem, "bad")

    def done(self, result: int) -> None:
        for lane in self._lanes:
            lane.cancel()
        super().done(result)


def choice(name: str, options: Iterable[tuple[str, object]], current: object = None) -> QComboBox:
    """A drop-down list of (text, value). Values are numbers or strings, which Qt keeps intact."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setMaxVisibleItems(14)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(12)
    refill(box, options, current)
    return box


def refill(box: QComboBox, options: Iterable[tuple[str, object]], current: object) -> None:
    box.clear()
    for text, value in options:
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(current)))


def variant_choice(current: Variant) -> QComboBox:
    return choice("Game", ((each.capitalize(), each.value) for each in Variant), current.value)


def text_field(name: str, text: str = "", longest: int = 64) -> QLineEdit:
    field = QLineEdit(text, maxLength=longest)
    field.setAccessibleName(name)
    return field


def labelled(text: str, *widgets: QWidget) -> QBoxLayout:
    label = Label(text, "muted")
    label.setBuddy(widgets[0])
    label.setFixedWidth(scaled(135))
    layout = row(label, *widgets)
    layout.setStretchFactor(widgets[0], 1)
    return layout


def centred(*items: Item) -> QBoxLayout:
    return row(STRETCH, *items, STRETCH)


def ask_for_file(dialog: QFileDialog, chosen: Callable[[str], object], name: str = "") -> None:
    """Open a file dialog without stopping the event loop. `chosen` runs once it has gone."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog.setDirectory(documents if Path(documents).is_dir() else str(Path.home()))
    dialog.selectFile(name)
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()[0]))
    dialog.open()
