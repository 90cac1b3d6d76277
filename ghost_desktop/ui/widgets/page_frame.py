"""What every page lies in, so that it can be used however far the window is zoomed."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from ghost_desktop.ui.style.scale import UNLIMITED
from ghost_desktop.ui.style.theme import look
from ghost_desktop.ui.widgets.folding import fold
from ghost_desktop.ui.widgets.page import Page
from ghost_desktop.ui.widgets.play_area import PlayArea

_PAGING_KEYS = (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class _Watcher(QObject):
    """Starts a timer whenever a widget that it filters is shown, moved or resized."""

    def __init__(self, timer: QTimer) -> None:
        super().__init__(timer)
        self._timer = timer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Move, QEvent.Type.Resize):
            self._timer.start()
        return False


class PageFrame(QScrollArea):
    """In a cramped window the page folds its rows and scrolls, and follows the focus."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page, self._folded = page, False
        self._focus_moved = False
        self._settled = QTimer(self, singleShot=True, interval=0)
        self._settled.timeout.connect(self._show_focus)
        self._watcher = _Watcher(self._settled)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(page)
        for part in (self.viewport(), page):
            part.setAutoFillBackground(False)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def open_at_top(self) -> None:
        """Stay there until the focus next moves, unless the page has a board to show."""
        self._focus_moved = False
        for scroller in (self, *self.page.findChildren(QScrollArea)):
            scroller.verticalScrollBar().setValue(0)
        self._settled.start()

    def restyle(self) -> None:
        """Give the page the frame's size, or in a cramped window as much more as it needs."""
        page, layout, size = self.page, self.page.layout(), self.maximumViewportSize()
        if layout is not None and (look.cramped or self._folded):
            self._folded = look.cramped
            size = self.viewport().size()
            fold(layout, size.width() if look.cramped else None)
            for area in page.findChildren(PlayArea):
                _fill(area, size)
                area.installEventFilter(self._watcher)
            if look.cramped:
                size = size.expandedTo(layout.totalMinimumSize())
                size.setHeight(max(size.height(), layout.totalHeightForWidth(size.width())))
        if size != page.size():
            page.resize(size)
            self._settled.start()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.restyle()
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows are left for the board."""
        if event.key() in _PAGING_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _follow_focus(self, before: QWidget | None, now: QWidget | None) -> None:
        if before is not None and now is not None and self.page.isAncestorOf(now):
            self._focus_moved = True
            self._settled.start()

    def _show_focus(self) -> None:
        """On a board, that is all of it with its keys."""
        if not self._focus_moved and self.page.area_in_view() is None:
            return
        focus: QWidget | None = self.window().focusWidget()
        if focus is None or focus is self.page or not self.page.isAncestorOf(focus):
            focus = self.page.area_in_view()
        if focus is None:
            return
        around = _ancestors(focus)
        targets = [*(each for each in around if isinstance(each, PlayArea)), focus]
        for scroller in (each for each in around if isinstance(each, QScrollArea)):
            for target in targets:
                _bring_into(scroller, target)


def _fill(area: PlayArea, frame: QSize) -> None:
    """In a short window a board has the whole frame, and more if its text needs it."""
    if look.short and (layout := area.layout()) is not None:
        area.setFixedHeight(max(frame.height(), layout.totalHeightForWidth(area.width())))
    else:
        area.setMinimumHeight(0)
        area.setMaximumHeight(UNLIMITED)


def _ancestors(widget: QObject) -> list[QObject]:
    parent = widget.parent()
    return [] if parent is None else [parent, *_ancestors(parent)]


def _bring_into(scroller: QScrollArea, widget: QWidget) -> None:
    """Scroll no further than is needed. Of what is too large show the start, or a board's keys."""
    box = QRect(widget.mapTo(scroller.widget() or scroller, QPoint()), widget.size())
    start, end = box.topLeft(), box.bottomRight() + QPoint(1, 1)
    for corner in (start, end) if isinstance(widget, PlayArea) else (end, start):
        scroller.ensureVisible(corner.x(), corner.y(), 0, 0)
