"""Renders resources/art/icon.svg in the formats that the three platforms want."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from ghost_desktop.errors import GhostError
from ghost_desktop.paths import resource

SOURCE = resource("art", "icon.svg")
SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def png(size: int) -> bytes:
    renderer = QSvgRenderer(str(SOURCE))
    if not renderer.isValid():
        raise GhostError(f"The icon {SOURCE} is unreadable.")
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def write_ico(path: Path) -> Path:
    """A Windows icon. Qt's own writers for this and the next format keep only one size."""
    images = [png(size) for size in SIZES]
    directory = struct.pack("<HHH", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(SIZES, images, strict=True):
        directory += struct.pack("<BBxxHHII", size % 256, size % 256, 1, 32, len(image), offset)
        offset += len(image)
    path.write_bytes(directory + b"".join(images))
    return path


def write_icns(path: Path) -> Path:
    """A macOS icon."""
    body = b"".join(_chunk(kind, png(size)) for kind, size in ICNS_SIZES.items())
    path.write_bytes(_chunk(b"icns", body))
    return path


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(content)) + content
