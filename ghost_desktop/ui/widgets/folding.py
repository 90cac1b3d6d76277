"""Turns a row into a column where the window is zoomed too far for it."""

from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QComboBox,
    QGridLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QWidget,
    QWidgetItem,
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
    for inner in _layouts_in(layout):
        fold(inner, width)
    for widget in _widgets_in(layout):
        if fixed := _given_width(widget):
            widget.setMinimumWidth(fixed if width is None else max(1, min(fixed, width)))
            widget.setMaximumWidth(UNLIMITED if folded else fixed)
        if (own := _layout_of(widget)) is not None:
            fold(own, width)


def wanting(width: int, widget: QWidget) -> None:
    """Have a row fold before it leaves the widget less than this width."""
    widget.setProperty("wants", width)


def _needs(layout: QLayout) -> int:
    """Return the width that it needs with none of its rows folded."""
    widths = [_needs(inner) for inner in _layouts_in(layout) if not inner.isEmpty()]
    shown = (widget for widget in _widgets_in(layout) if not QWidgetItem(widget).isEmpty())
    widths += map(_widget_needs, shown)
    if _is_row(layout):
        return _margins(layout) + sum(widths) + layout.spacing() * (len(widths) - 1)
    return _margins(layout) + max(widths, default=0) * _columns(layout)


def _widget_needs(widget: QWidget) -> int:
    if fixed := _given_width(widget):
        return fixed
    item, inner = QWidgetItem(widget), _layout_of(widget)
    if widget.property("wants"):
        needs = scaled(widget.property("wants"))
    elif isinstance(widget, QLabel) and widget.wordWrap():
        needs = min(widget.fontMetrics().horizontalAdvance(widget.text()), scaled(_READABLE))
    elif isinstance(widget, QComboBox):
        needs = max(item.minimumSize().width(), scaled(_READABLE))
    elif isinstance(widget, QAbstractScrollArea):
        needs = max(scaled(_LISTED), 0 if inner is None else _needs(inner))
    else:
        needs = item.minimumSize().width() if inner is None else _needs(inner)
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


def _layouts_in(layout: QLayout) -> list[QLayout]:
    return [child for child in layout.children() if isinstance(child, QLayout)]


def _widgets_in(layout: QLayout) -> list[QWidget]:
    """Not by `itemAt`: PySide keeps its handle on an item that Qt has freed, and then crashes."""
    owner = layout.parentWidget()
    beside = [] if owner is None else owner.children()
    return [each for each in beside if isinstance(each, QWidget) and layout.indexOf(each) >= 0]


def _layout_of(widget: QWidget) -> QLayout | None:
    content = widget.widget() if isinstance(widget, QScrollArea) else widget
    return None if content is None else content.layout()
