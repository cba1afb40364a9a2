"""Small drawings that stand for a class or an item."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from alapp.core.text import tr
from alapp.ui import theme
from alapp.ui.grid.faces import paint_fitted
from alapp.ui.live import LiveProject

_DOT = 64
_EXCERPT = 160


def dot(colour: str) -> QIcon:
    pixmap = QPixmap(_DOT, _DOT)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(QRectF(8, 8, _DOT - 16, _DOT - 16), 14, 14)
    icon = QIcon(pixmap)
    # A selected row would tint it.
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


def item_name(live: LiveProject, item: int) -> str:
    """A picture's path, the start of a row's text, or else the row's key."""
    items = live.project.items
    if items.kind == "images":
        return items.key(item)
    text = next((cell for column, cell in items.row(item) if column.role == "text" and cell.strip()), "")
    return " ".join(text[:_EXCERPT].split()) or tr("Row {key}", key=items.key(item))


def draw_thumbnail(painter: QPainter, area: QRect, live: LiveProject, item: int, side: int) -> bool:
    """Returns whether the picture was there to draw. If not, repaint on `live.thumbnails.loaded`."""
    picture = live.thumbnails.get(item, side)
    painter.fillRect(area, QColor(theme.colours().sunken))
    if picture is None or picture.image.isNull():
        return False
    paint_fitted(painter, picture.image, area)
    return True
