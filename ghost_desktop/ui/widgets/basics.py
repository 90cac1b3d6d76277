"""Labels, buttons and layouts as the whole window uses them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from ghost_desktop.messages import tr
from ghost_desktop.text import has_right_to_left
from ghost_desktop.ui.state.slow import SlowState
from ghost_desktop.ui.style.painting import icon_pixmap
from ghost_desktop.ui.style.scale import sized, spaced
from ghost_desktop.ui.style.theme import look, scaled

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ARROW_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
STRETCH = None
Item = QWidget | QLayout | None
Grow = Item | dict[Item, int]
Margin = int | tuple[int, int, int, int]


class Label(QLabel):
    """Always plain text, since it may show what a player typed."""

    def __init__(
        self, text: str = "", role: str = "", *, wrap: bool = False, centre: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(1)  # or one very long word would widen the window
        if centre:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def setText(self, text: str) -> None:
        """A sentence of ours runs left to right, whatever word it starts with."""
        mixed = has_right_to_left(text) and any(c.isascii() and c.isalpha() for c in text)
        super().setText(f"\u200e{text}" if mixed else text)

    def say(self, text: str, role: str) -> None:
        self.setText(text)
        set_role(self, role)


class Button(QPushButton):
    """A double click or a held key presses it once, and a click leaves the focus where it is."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        role: str = "",
        name: str = "",
        keys: str = "",
    ) -> None:
        """`name` is for a screen reader, where the text would not do. `keys` is its shortcut."""
        super().__init__(text)
        self._tip = ""
        self.show_keys(keys)
        self.setAccessibleName(name)
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.counts_double_clicks = False
        self._action = action
        self.clicked.connect(self._act)

    def show_keys(self, keys: str) -> None:
        """Have the tooltip end with this shortcut."""
        self.keys = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(self._tip)

    def setToolTip(self, tip: str) -> None:
        self._tip = tip
        shortcut = tr("Shortcut: {keys}", keys=self.keys) if self.keys else ""
        super().setToolTip("\n".join(filter(None, (tip, shortcut))))

    def show_chosen(self, chosen: bool) -> None:
        """Use this, not setCheckable: a screen reader toggles that kind without a click."""
        if bool(self.property("chosen")) != chosen:
            self.setProperty("chosen", chosen)
            self.setAccessibleDescription(tr("selected") if chosen else "")
            _reapply_style(self)

    def _act(self) -> None:
        if self._action is not None:
            self._action()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.counts_double_clicks:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROW_KEYS:
            event.ignore()  # they choose the end and reverse, wherever the focus is
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class IconButton(Button):
    """A drawing from resources/art/icons, with a name for the pointer and for screen readers."""

    def __init__(
        self, icon: str, name: str, action: Callable[[], object] | None = None, keys: str = ""
    ) -> None:
        super().__init__("", action, "icon", keys=keys)
        self.show_icon(icon, name)

    def show_icon(self, icon: str, name: str) -> None:
        self._icon = icon
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.restyle()

    def restyle(self) -> None:
        ratio = self.devicePixelRatioF()
        self.setIcon(icon_pixmap(self._icon, scaled(22), look.theme.muted, ratio))


class Card(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")


class ButtonRow(QWidget):
    """Buttons side by side, or one above another when their text is too long for that."""

    def __init__(
        self, *buttons: Button, spacing: int, margin: Margin = 0, grow: Grow = None
    ) -> None:
        super().__init__()
        self._buttons = buttons
        self._box = row(*buttons, spacing=spacing, margin=margin, grow=grow)
        self._box.setProperty("folds", False)
        self.setLayout(self._box)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            widths = [each.sizeHint().width() for each in self._buttons if not each.isHidden()]
            fits = sum(widths) + self._box.spacing() * (len(widths) - 1) <= self.width()
            self._box.setDirection(_ACROSS if fits else _DOWN)
        return super().event(event)


class Busy(QWidget):
    """A progress bar with its Cancel button. It starts hidden."""

    def __init__(self) -> None:
        super().__init__()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        sized(self.bar, 240)
        self.cancel = Button(tr("Cancel"), role="quiet")
        self.setLayout(row(STRETCH, self.bar, self.cancel, STRETCH))
        self.hide()

    def follow(self, state: SlowState) -> None:
        self.cancel.clicked.connect(state.cancel)
        state.progressed.connect(self.show_share)
        state.changed.connect(lambda: self.setVisible(state.busy and not self.isHidden()))

    def show_share(self, share: float) -> None:
        self.bar.setUpdatesEnabled(False)  # or it repaints the whole window on the spot
        self.bar.setValue(round(100 * share))
        self.bar.setUpdatesEnabled(True)
        self.show()

    def hideEvent(self, event: QHideEvent) -> None:
        self.bar.reset()


def set_role(widget: QWidget, role: str) -> None:
    """Choose the widget's look in style.qss."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        _reapply_style(widget)


def _reapply_style(widget: QWidget) -> None:
    """Have Qt match the widget against style.qss again, as any change of sheet does."""
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.setStyleSheet("" if widget.styleSheet() else "/**/")


def literal(text: str) -> str:
    """Text for a button or menu, where a lone & would mark a shortcut."""
    return text.replace("&", "&&")


def row(*items: Item, spacing: int = 10, margin: Margin = 0, grow: Grow = None) -> QBoxLayout:
    """Lay items side by side. `grow` takes the spare room, or gives each one's share of it."""
    layout = _box(_ACROSS, items, spacing, margin, grow)
    layout.setProperty("folds", True)  # see folding.py
    return layout


def column(*items: Item, spacing: int = 10, margin: Margin = 0, grow: Grow = None) -> QBoxLayout:
    return _box(_DOWN, items, spacing, margin, grow)


def centred(*items: Item, spacing: int = 10) -> QBoxLayout:
    return row(STRETCH, *items, STRETCH, spacing=spacing)


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def card(title: str, *items: Item, spacing: int = 2) -> QFrame:
    inside = column(
        Label(title, "strong", wrap=True), *items, STRETCH, spacing=spacing, margin=(14, 10, 14, 12)
    )
    return panel(inside, "card")


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def _box(
    direction: QBoxLayout.Direction,
    items: tuple[Item, ...],
    spacing: int,
    margin: Margin,
    grow: Grow,
) -> QBoxLayout:
    layout = spaced(QBoxLayout(direction), spacing, margin)
    shares = grow if isinstance(grow, dict) else {grow: 1}
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, shares.get(item, 0))
        else:
            layout.addLayout(item, shares.get(item, 0))
    return layout
