"""Sizes that follow the window. Each is given as it is in the smallest one."""

from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QSizePolicy, QWidget

from ghost_desktop.ui.style.theme import scaled

SMALLEST = (940, 600)
SIDE_WIDTH = 232
"""Of the ghost's scene beside a board."""
SHORT = 470
"""In less height than this, what is around a board gives way to it."""
UNLIMITED = 2**24 - 1
"""The largest size of a widget, which Qt takes to mean no limit."""
_GROWTH = 0.85
"""Text grows a little more slowly than the window, so that what fits the smallest fits all."""
_STEP = 0.05

_L = TypeVar("_L", bound=QLayout)
_W = TypeVar("_W", bound=QWidget)


def scale_for(window: QSize, zoom: int) -> float:
    """`zoom` is in percent."""
    extra = max(0.0, min(window.width() / SMALLEST[0], window.height() / SMALLEST[1]) - 1)
    return (1 + _GROWTH * extra // _STEP * _STEP) * zoom / 100


def spaced(layout: _L, spacing: int = 10, margin: int | tuple[int, int, int, int] = 0) -> _L:
    """`margin` is one number, or left, top, right and bottom."""
    sides = (margin,) * 4 if isinstance(margin, int) else margin
    layout.setProperty("base", [spacing, *sides])
    _space(layout, spacing, *sides)
    return layout


def sized(widget: _W, width: int = 0, height: int = 0, *, widest: int = 0) -> _W:
    """Fix the sizes that are given. A button or one-line label grows if its text needs more."""
    widget.setProperty("base", [width, height, widest])
    _size(widget, width, height, widest)
    return widget


def fixed_width(widget: QWidget) -> int:
    """Return the present size of the width that `sized` gave it, or 0."""
    base = widget.property("base")
    return scaled(base[0]) if base else 0


def rescale(root: QWidget) -> None:
    """Apply a new look. A widget with more to do than repaint defines a `restyle` method."""
    for layout in root.findChildren(QLayout):
        if base := layout.property("base"):
            _space(layout, *base)
    for widget in root.findChildren(QWidget):
        if base := widget.property("base"):
            _size(widget, *base)
        if restyle := getattr(widget, "restyle", None):
            restyle()
        widget.updateGeometry()
    root.update()


def _space(layout: QLayout, spacing: int, *sides: int) -> None:
    layout.setSpacing(scaled(spacing))
    layout.setContentsMargins(*map(scaled, sides))


def _size(widget: QWidget, width: int, height: int, widest: int) -> None:
    one_line = isinstance(widget, QLabel) and widget.text() and not widget.wordWrap()
    if width and (one_line or isinstance(widget, QPushButton)):
        widget.setMinimumWidth(scaled(width))
        widget.setSizePolicy(QSizePolicy.Policy.Fixed, widget.sizePolicy().verticalPolicy())
    elif width:
        widget.setFixedWidth(scaled(width))
    if height:
        widget.setFixedHeight(scaled(height))
    if widest:
        widget.setMaximumWidth(scaled(widest))
