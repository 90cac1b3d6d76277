"""Turning key presses into letters, on every system and keyboard layout."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

_Modifier = Qt.KeyboardModifier
_COMMAND_KEYS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
# Option on macOS, and AltGr on Windows.
_LETTER_SHIFTS = (_Modifier.AltModifier, _Modifier.AltModifier | _Modifier.ControlModifier)
_ROWS = {10: "12345", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM,"}
_US_KEYS = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
"""What a US keyboard has at each of Linux's key codes. Other systems do this for themselves."""
_BEYOND_LATIN = range(0x370, 0x10000)


def latin_shortcut(event: QKeyEvent) -> str:
    """Return the shortcut that is meant by Ctrl with a Russian letter, say, or a French digit."""
    key = _US_KEYS.get(event.nativeScanCode(), "") if sys.platform == "linux" else ""
    held = event.modifiers() & (_COMMAND_KEYS | _Modifier.ShiftModifier)
    if not key:
        return ""
    usual = event.key() == ord(key)
    foreign = not usual and (key.isdigit() or event.key() in _BEYOND_LATIN)
    if foreign and held == _Modifier.ControlModifier:
        return f"Ctrl+{key}"
    # Shift gives Latin capitals in Hebrew, so Qt would take Ctrl+Shift+N for Ctrl+N.
    shifted = held == _Modifier.ControlModifier | _Modifier.ShiftModifier
    return f"Ctrl+Shift+{key}" if shifted and (foreign or usual) else ""


def is_command(event: QKeyEvent) -> bool:
    held, text = event.modifiers() & _COMMAND_KEYS, event.text()
    return bool(held) and not (held in _LETTER_SHIFTS and text.isalpha() and not text.isascii())


class DeadKeys(QObject):
    """While its widget is in view, accents can be typed wherever the focus is."""

    composed = Signal(str)

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._wanted = widget, False
        self._borrowed: QWidget | None = None
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def set_wanted(self, wanted: bool) -> None:
        """Off for plain a to z, where an input method would only get in the way."""
        if wanted != self._wanted:
            self._wanted = wanted
            self._follow_focus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent) and event.commitString().isalpha():
            self.composed.emit(event.commitString())
            return True
        return False

    def _follow_focus(self) -> None:
        if self._borrowed is not None and isValid(self._borrowed):
            self._borrowed.removeEventFilter(self)
            self._borrowed.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self._borrowed = None
        if self._wanted and self._widget.isVisible():
            focus = self._widget.window().focusWidget()
            if focus is not None and not isinstance(focus, QLineEdit):
                self._borrowed = focus
                focus.installEventFilter(self)
                focus.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
