"""The window's one menu, and the shortcuts, which work whether or not it is open."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from ghost_desktop.ui.widgets.typing import latin_shortcut


class Command(NamedTuple):
    text: str
    """Empty for a shortcut that the menu does not list."""
    keys: str
    act: Callable[[], object]
    possible: Callable[[], object] = lambda: True


class Menu(QObject):
    def __init__(self, window: QWidget, groups: Iterable[Iterable[Command]]) -> None:
        super().__init__(window)
        self._window = window
        self._groups = [list(group) for group in groups]
        for command in chain(*self._groups):
            if command.keys:
                QShortcut(
                    QKeySequence(command.keys), window, partial(_run, command), autoRepeat=False
                )
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the shortcuts that the keyboard's layout has no way to type."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        keys = "" if event.isAutoRepeat() else latin_shortcut(event)
        command = next((each for each in chain(*self._groups) if keys and each.keys == keys), None)
        if command is not None:
            event.accept()
            _run(command)
        return command is not None

    def open_under(self, widget: QWidget) -> None:
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for group in self._groups:
            menu.addSeparator()
            for command in filter(lambda each: each.text, group):
                keys = QKeySequence(command.keys).toString(QKeySequence.SequenceFormat.NativeText)
                action = menu.addAction(f"{command.text}\t{keys}", partial(_run, command))
                action.setEnabled(bool(command.possible()))
        corner = widget.mapToGlobal(widget.rect().bottomRight())
        corner.setX(corner.x() - menu.sizeHint().width())
        menu.popup(corner)


def _run(command: Command) -> None:
    if command.possible():
        command.act()
