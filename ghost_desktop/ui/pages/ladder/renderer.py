"""Draws pictures between frames. The whole house takes 25 to 80 ms, which would drop some."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QRect, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ghost_desktop.ui.style.painting import blank, painting

_PIXELS_A_STEP = 500_000


class Renderer(QObject):
    """Takes one step of one picture on each pass of the event loop."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: dict[QWidget, Iterator[None]] = {}
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def put(self, widget: QWidget, steps: Iterator[None]) -> None:
        """This replaces anything half drawn for that widget."""
        self._waiting[widget] = steps
        self._timer.start()

    def _step(self) -> None:
        widget, steps = next(iter(self._waiting.items()))
        try:
            next(steps)
        except StopIteration:
            del self._waiting[widget]
            widget.update()
        if not self._waiting:
            self._timer.stop()


class Picture:
    """What `draw` paints over a whole widget. The last one stands in until a new one is ready."""

    def __init__(
        self, widget: QWidget, renderer: Renderer, draw: Callable[[QPainter], None]
    ) -> None:
        self._widget, self._renderer, self._draw = widget, renderer, draw
        self._shown = QPixmap()
        self._wanted: object = None

    def paint(self, painter: QPainter, subject: object = None) -> None:
        """It is drawn again when the widget's size or `subject` has changed."""
        widget = self._widget
        wanted = (subject, widget.size(), widget.devicePixelRatioF())
        if wanted != self._wanted:
            self._wanted = wanted
            self._renderer.put(widget, self._steps())
        painter.drawPixmap(widget.rect(), self._shown)

    def _steps(self) -> Iterator[None]:
        size, ratio = self._widget.size(), self._widget.devicePixelRatioF()
        pixmap = blank(size, ratio)
        band = max(1, _PIXELS_A_STEP // max(1, pixmap.width()))
        for top in range(0, pixmap.height(), band):
            if top:
                yield
            with painting(pixmap) as painter:
                painter.scale(1 / ratio, 1 / ratio)  # whole pixels, or the bands would show seams
                painter.setClipRect(QRect(0, top, pixmap.width(), band))
                painter.resetTransform()
                self._draw(painter)
        self._shown = pixmap
