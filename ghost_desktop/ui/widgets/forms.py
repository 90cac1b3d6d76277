"""Fields, drop-down lists and tick boxes, each with a name for screen readers."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QComboBox, QLineEdit, QWidget

from ghost_desktop.game.rules import Game
from ghost_desktop.game.variant import Variant
from ghost_desktop.messages import tr
from ghost_desktop.ui.style.scale import sized
from ghost_desktop.ui.widgets.basics import Label, row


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
    with QSignalBlocker(box):
        box.clear()
        for text, value in options:
            box.addItem(text, value)
        select(box, current)


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(max(0, box.findData(value)))


def variant_choice(current: Variant) -> QComboBox:
    box = choice(tr("Game"), ((each.label, each.value) for each in Variant), current.value)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    return box


def game_choice(current: Game) -> QComboBox:
    box = choice(tr("Game"), ((each.label, each.value) for each in Game), current.value)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    return box


class TickBox(QCheckBox):
    """`changed` is called when the player ticks it, but not by `show_ticked`."""

    def __init__(self, text: str, changed: Callable[[bool], object]) -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.toggled.connect(changed)

    def show_ticked(self, ticked: bool) -> None:
        with QSignalBlocker(self):
            self.setChecked(ticked)


def text_field(name: str, text: str = "", longest: int = 64, hint: str = "") -> QLineEdit:
    field = QLineEdit(text, maxLength=longest, placeholderText=hint)
    field.setAccessibleName(name)
    return field


def labelled(text: str, *widgets: QWidget, width: int = 125) -> QBoxLayout:
    label = sized(Label(text, "muted"), width)
    label.setBuddy(widgets[0])
    return row(label, *widgets, grow=widgets[0])
