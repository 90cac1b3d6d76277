"""The window's one menu, and the shortcuts, which work whether or not it is open."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget


class Command(NamedTuple):
    text: str
    """Empty for a shortcut that the menu does not list."""
    keys: str
    act: Callable[[], object]
    possible: Callable[[], object] = lambda: True


def make_menu(window: QWidget, groups: Iterable[Iterable[Command]]) -> QMenu:
    menu = QMenu(window)
    listed: dict[QAction, Command] = {}
    for group in groups:
        menu.addSeparator()
        for command in group:
            action = QAction(command.text, window, autoRepeat=False)
            action.setShortcut(QKeySequence(command.keys))
            action.triggered.connect(partial(_run, command))
            window.addAction(action)
            if command.text:
                menu.addAction(action)
                listed[action] = command

    def grey_out(shown: bool) -> None:
        for action, command in listed.items():
            action.setEnabled(not shown or bool(command.possible()))

    menu.aboutToShow.connect(partial(grey_out, True))
    menu.aboutToHide.connect(partial(grey_out, False))
    return menu


def _run(command: Command, _checked: bool = False) -> None:
    if command.possible():
        command.act()
