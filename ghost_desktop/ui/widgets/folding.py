"""Turns a row into a column where the window is zoomed too far for it."""

from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QComboBox,
    QGridLayout,
    QLabel,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QWidget,
)

from ghost_desktop.ui.style.scale import UNLIMITED, fixed_width
from ghost_desktop.ui.style.theme import scaled

_READABLE = 190
"""The narrowest that a paragraph or a drop-down list should be."""
_LISTED = 330
"""The narrowest that a table or a list should be."""


def fold(layout: QLayout, width: int | None) -> None:
    """Fold each row in the layout that needs more than this width. None opens them all."""
    folded = width is not None and _is_row(layout) and _needs(layout) > width
    if width is not None:
        width = (width - _margins(layout)) // _columns(layout)
    if isinstance(layout, QBoxLayout) and _is_row(layout):
        way = QBoxLayout.Direction
        layout.setDirection(way.TopToBottom if folded else way.LeftToRight)
    for item in _items(layout):
        if (widget := item.widget()) and (fixed := _given_width(widget)):
            widget.setMinimumWidth(fixed if width is None else max(1, min(fixed, width)))
            widget.setMaximumWidth(UNLIMITED if folded else fixed)
        if (inner := _layout_of(item)) is not None:
            fold(inner, width)


def wanting(width: int, widget: QWidget) -> None:
    """Have a row fold before it leaves the widget less than this width."""
    widget.setProperty("wants", width)


def _needs(layout: QLayout) -> int:
    """Return the width that it needs with none of its rows folded."""
    widths = [_item_needs(item) for item in _items(layout) if not item.isEmpty()]
    if _is_row(layout):
        return _margins(layout) + sum(widths) + layout.spacing() * (len(widths) - 1)
    return _margins(layout) + max(widths, default=0) * _columns(layout)


def _item_needs(item: QLayoutItem) -> int:
    widget, inner = item.widget(), _layout_of(item)
    if widget is not None and (fixed := _given_width(widget)):
        return fixed
    if widget is not None and widget.property("wants"):
        needs = scaled(widget.property("wants"))
    elif isinstance(widget, QLabel) and widget.wordWrap():
        needs = min(widget.fontMetrics().horizontalAdvance(widget.text()), scaled(_READABLE))
    elif isinstance(widget, QComboBox):
        needs = max(item.minimumSize().width(), scaled(_READABLE))
    elif isinstance(widget, QAbstractScrollArea):
        needs = max(scaled(_LISTED), 0 if inner is None else _needs(inner))
    else:
        needs = item.minimumSize().width() if inner is None else _needs(inner)
    if widget is None:
        return needs
    return max(widget.minimumWidth(), min(needs, widget.maximumWidth()))


def _given_width(widget: QWidget) -> int:
    """Return the fixed width of a panel or a paragraph, which can do with another, or 0."""
    wraps = isinstance(widget, QLabel) and widget.wordWrap()
    return fixed_width(widget) if wraps or widget.layout() is not None else 0


def _is_row(layout: QLayout) -> bool:
    return bool(layout.property("folds"))


def _columns(layout: QLayout) -> int:
    return layout.columnCount() if isinstance(layout, QGridLayout) else 1


def _margins(layout: QLayout) -> int:
    return layout.contentsMargins().left() + layout.contentsMargins().right()


def _items(layout: QLayout) -> list[QLayoutItem]:
    return [item for place in range(layout.count()) if (item := layout.itemAt(place))]


def _layout_of(item: QLayoutItem) -> QLayout | None:
    widget = item.widget()
    if isinstance(widget, QScrollArea):
        widget = widget.widget()
    return item.layout() if widget is None else widget.layout()
