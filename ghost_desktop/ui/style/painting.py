"""Small helpers for widgets that paint themselves."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from ghost_desktop import paths
from ghost_desktop.ui.style.theme import bold_font, fitted_font, scaled


class Animation(QVariantAnimation):
    """Runs from 0 to 1, and repaints its widget on the way."""

    def __init__(self, widget: QWidget, milliseconds: int = 0) -> None:
        super().__init__(widget, startValue=0.0, endValue=1.0, duration=milliseconds)
        self.valueChanged.connect(lambda: widget.update())

    @property
    def running(self) -> bool:
        return self.state() is QVariantAnimation.State.Running


def painting(surface: QPaintDevice) -> QPainter:
    """Return a painter with smooth edges, for a `with` block."""
    painter = QPainter(surface)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


@contextmanager
def kept(painter: QPainter) -> Iterator[None]:
    """Put the painter's settings back after the block."""
    painter.save()
    yield
    painter.restore()


def fill_with(painter: QPainter, colour: str | QColor) -> None:
    """Draw the next shapes in this colour, with no outline."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))


def draw_centred(painter: QPainter, area: QRectF, text: str, colour: str, pixels: float) -> None:
    painter.setPen(QColor(colour))
    painter.setFont(bold_font(pixels))
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)


def draw_tag(painter: QPainter, area: QRectF, text: str, ink: str, fill: str, edge: str) -> None:
    """Draw a word or a key's name in a small rounded box, in the middle of `area`."""
    pad = scaled(7)
    painter.setFont(fitted_font(text, area.width() - 2 * pad, scaled(13)))
    box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 2 * pad, scaled(22))
    box.moveCenter(area.center())
    painter.setPen(QPen(QColor(edge), 1))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, scaled(6), scaled(6))
    painter.setPen(QColor(ink))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def blank(size: QSize, ratio: float) -> QPixmap:
    """Return a transparent picture for a screen with `ratio` pixels to a point."""
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def icon_pixmap(name: str, size: int, colour: str, ratio: float) -> QPixmap:
    """Return a drawing from resources/art/icons, in any colour."""
    pixmap = blank(QSize(size, size) * ratio, 1)
    with QPainter(pixmap) as painter:
        QSvgRenderer(str(paths.resource("art", "icons", f"{name}.svg"))).render(painter)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(pixmap.rect(), QColor(colour))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
