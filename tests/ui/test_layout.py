"""Every screen, in the smallest window: nothing is cut, and everything can be reached and named."""

import pytest
import shiboken6
from PySide6.QtCore import QMetaObject, QObject, QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QTableView,
    QWidget,
)

from ghost_desktop import messages
from ghost_desktop.ui.state.navigator import Place
from ghost_desktop.ui.style.scale import SMALLEST
from ghost_desktop.ui.widgets.basics import Label
from ghost_desktop.ui.widgets.play_area import PlayArea
from tools.driver import spin
from tools.tour import tour

LAPTOP = (1366, 690)
"""What a title bar and a task bar leave of 1366x768."""
CONTROLS = (QAbstractButton, QSlider, QComboBox, QLineEdit, QAbstractItemView, QPlainTextEdit)


def cut_texts(widget):
    """The wording that does not fit in this widget."""
    width_of = widget.fontMetrics().horizontalAdvance
    if isinstance(widget, Label) and widget.text():
        if widget.wordWrap():
            too_wide = any(width_of(word) > widget.width() for word in widget.text().split())
            cut = too_wide or widget.heightForWidth(widget.width()) > widget.height()
        else:
            cut = widget.sizeHint().width() > widget.width()
        return [widget.text()] * cut
    if isinstance(widget, QAbstractButton) and widget.text():
        needs = widget.sizeHint()
        if widget.property("role") == "key":
            needs = widget.fontMetrics().tightBoundingRect(widget.text()).size()
        return [widget.text()] * (
            needs.width() > widget.width() or needs.height() > widget.height()
        )
    if isinstance(widget, QComboBox):
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        part = (QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField)
        room = widget.style().subControlRect(*part, widget).width()
        return [widget.currentText()] * (width_of(widget.currentText()) > room)
    if isinstance(widget, QLineEdit):
        return [widget.placeholderText()] * (
            width_of(widget.placeholderText()) > widget.width() - 24
        )
    if isinstance(widget, QTableView) and not widget.wordWrap():
        model, header = widget.model(), widget.horizontalHeader()
        return [
            model.headerData(column, Qt.Orientation.Horizontal)
            for column in range(model.columnCount())
            if max(widget.sizeHintForColumn(column), header.sectionSizeHint(column))
            > widget.columnWidth(column)
        ]
    if isinstance(widget, QListWidget) and widget.count() and not widget.wordWrap():
        return [widget.accessibleName()] * (widget.sizeHintForColumn(0) > widget.viewport().width())
    return []


def overflows(widget):
    """Whether it reaches outside its parent, other than downwards in something that scrolls."""
    parent = widget.parentWidget()
    if isinstance(parent.parentWidget(), QScrollArea):
        return widget.width() > parent.width()
    texts = isinstance(widget, (Label, *CONTROLS)) and not isinstance(parent, CONTROLS)
    return texts and not parent.rect().contains(widget.geometry())


def overlaps(controls):
    """Pairs of controls that lie on each other, as they do in a layout that is too small."""
    boxes = [(each, QRect(each.mapToGlobal(QPoint()), each.size())) for each in controls]
    return [
        (name_of(one), name_of(other))
        for place, (one, box) in enumerate(boxes)
        for other, other_box in boxes[:place]
        if box.intersects(other_box)
        and scroller(one) is scroller(other)
        and not other.isAncestorOf(one)
    ]


def scroller(widget):
    while widget is not None and not isinstance(widget, QScrollArea):
        widget = widget.parentWidget()
    return widget


def out_of_view(window):
    """The parts of a round in play that could only be seen by scrolling."""
    for area in window.findChildren(PlayArea):
        if area.isVisible() and area.ending.isHidden():
            for part in (area.boards, area.countdown, *area.findChildren(QAbstractButton)):
                seen = part.visibleRegion().boundingRect()
                if part.isVisible() and seen != part.rect():
                    yield name_of(part) or repr(part)


def name_of(widget):
    return widget.accessibleName() or getattr(widget, "text", str)()


def unsafe_handles():
    """PySide is not told when Qt frees one of these, and crashes once the address is reused."""
    return {
        type(each).__name__
        for each in shiboken6.getAllValidWrappers()
        if not isinstance(each, QObject | QMetaObject)
        and not shiboken6.createdByPython(each)
        and not shiboken6.ownedByPython(each)
    }


def faults_in(window):
    shown = [w for w in window.findChildren(QWidget) if w.isVisible() and not w.isWindow()]
    controls = [
        w for w in shown if isinstance(w, CONTROLS) and not isinstance(w.parent(), CONTROLS)
    ]
    labels = [w for w in shown if isinstance(w, QLabel) and w.text()]
    yield from (("cut", text) for widget in shown for text in cut_texts(widget))
    yield from (("overflows", name_of(w) or repr(w)) for w in shown if overflows(w))
    yield from (("overlap", pair) for pair in overlaps(controls + labels))
    yield from (("out of view", name) for name in out_of_view(window))
    yield from (("unnamed", repr(w)) for w in controls if not name_of(w))
    yield from (
        ("no tab stop", name_of(w))
        for w in controls
        if not w.focusPolicy() & Qt.FocusPolicy.TabFocus
    )
    yield from (
        ("rich text", w.text()) for w in labels if w.textFormat() != Qt.TextFormat.PlainText
    )


@pytest.mark.parametrize("language", messages.languages())
@pytest.mark.parametrize(("zoom", "size"), [(100, SMALLEST), (200, LAPTOP)])
def test_every_screen_fits_the_smallest_window_and_suits_the_keyboard(
    launch, tmp_path, zoom, size, language
):
    driver = launch()
    driver.speak(language)
    driver.prefer(reduced_motion=True)
    driver.resize(*size)
    faults, visited = [], set()
    for name in tour(driver, tmp_path):
        if driver.parts.players.current.zoom != zoom:  # each player has their own
            driver.parts.players.set_zoom(zoom)
        for _ in range(12):  # a change of size climbs one widget at a time
            spin()
        visited.add(driver.parts.navigator.place)
        assert driver.window.size().toTuple() == size
        faults += [(name, *fault) for fault in faults_in(driver.top)]
    assert faults == []
    assert visited == set(Place)
    assert unsafe_handles() == set()
