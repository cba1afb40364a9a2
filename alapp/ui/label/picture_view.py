"""A picture that zooms under the pointer and pans by dragging."""

import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from alapp.core.text import tr
from alapp.features.item_parts import Region
from alapp.ui.base import theme

_MOST_ZOOM = 64.0
_CRISP_FROM = 4.0
"""Once the user has zoomed until a pixel is this wide, pixels are shown as squares."""


class PictureView(QWidget):
    painted = Signal()
    """The picture itself is on screen, not a sentence in its place."""
    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The picture to label"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 120)
        self.zoom = 1.0
        self.shown = QImage()
        self._reduced = QImage()
        self._sentence = ""
        self._curve = b""
        self._centre = QPointF(0.5, 0.5)
        self._grip = QPointF()
        self._region: Region | None = None

    def set_image(self, image: QImage, sentence: str = "") -> None:
        """Keeps the zoom, for another page or a sharper copy. `sentence` stands in for a null image."""
        if (image.cacheKey(), sentence) != (self.shown.cacheKey(), self._sentence):
            self.shown, self._reduced, self._sentence = image, QImage(), sentence
            self.update()

    def set_tones(self, brightness: float, contrast: float) -> None:
        """Both run from -1 to 1, and last from one picture to the next."""
        self._curve = _tone_curve(brightness, contrast) if brightness or contrast else b""
        self.update()

    def outline(self, region: Region | None) -> None:
        if region != self._region:
            self._region = region
            self.update()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        if self.shown.isNull():
            return
        offset = QPointF() if about is None else about - QRectF(self.rect()).center()
        self._move(offset)
        self.zoom = min(max(self.zoom * factor, 1.0), _MOST_ZOOM)
        self._move(-offset)
        self._keep_in_view()
        self.zoomed.emit()

    def fit(self) -> None:
        self.zoom, self._centre = 1.0, QPointF(0.5, 0.5)
        self.unsetCursor()
        self.update()

    def pan(self, across: float, down: float) -> None:
        """By a share of the view's size."""
        if not self.shown.isNull():
            self._move(QPointF(across * self.width(), down * self.height()))
            self._keep_in_view()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.shown.isNull():
                painter.setPen(QColor(theme.colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(24, 0, -24, 0), flags, self._sentence)
                return
            size = self._drawn_size()
            corner = QPointF(self._centre.x() * size.width(), self._centre.y() * size.height())
            place = QRectF(QRectF(self.rect()).center() - corner, size)
            if self._curve:
                in_view = place.toRect() & self.rect()
                painter.drawImage(in_view, self._toned(place, in_view))
            else:
                self._draw(painter, place)
            if self._region is not None:
                _outline(painter, place, self._region)
        self.painted.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom_by(3 if self.zoom == 1 else 0, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        drag, self._grip = self._grip - event.position(), event.position()
        self.pan(drag.x() / self.width(), drag.y() / self.height())

    def _draw(self, painter: QPainter, place: QRectF) -> None:
        crisp = self.zoom > 1 and place.width() > _CRISP_FROM * self.shown.width()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not crisp)
        painter.drawImage(place, self._source_for(place.size()))

    def _toned(self, place: QRectF, in_view: QRect) -> QImage:
        """Only the pixels on screen are adjusted, so a slider stays quick on a huge picture."""
        part = QImage(in_view.size() * self.devicePixelRatioF(), QImage.Format.Format_RGB888)
        part.setDevicePixelRatio(self.devicePixelRatioF())
        part.fill(theme.colours().surface)
        with QPainter(part) as painter:
            self._draw(painter, place.translated(-in_view.topLeft()))
        pixels = part.bits()
        pixels[:] = bytes(pixels).translate(self._curve)  # type: ignore[index]
        return part

    def _drawn_size(self) -> QSizeF:
        fitted = QSizeF(self.shown.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        return fitted * self.zoom

    def _source_for(self, size: QSizeF) -> QImage:
        """The painter samples rather than averages, so shrinking with it would lose hairline cracks."""
        width = max(1, round(size.width() * self.devicePixelRatioF()))
        if width >= self.shown.width():
            return self.shown
        if self._reduced.width() != width:
            self._reduced = self.shown.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        return self._reduced

    def _move(self, pixels: QPointF) -> None:
        size = self._drawn_size()
        self._centre += QPointF(pixels.x() / size.width(), pixels.y() / size.height())

    def _keep_in_view(self) -> None:
        size = self._drawn_size()
        x, y = min(0.5, self.width() / size.width() / 2), min(0.5, self.height() / size.height() / 2)
        self._centre = QPointF(min(max(self._centre.x(), x), 1 - x), min(max(self._centre.y(), y), 1 - y))
        self.setCursor(Qt.CursorShape.OpenHandCursor if self.zoom > 1 else Qt.CursorShape.ArrowCursor)
        self.update()


def _outline(painter: QPainter, place: QRectF, region: Region) -> None:
    """The rest is dimmed. The line is white on black, so that it shows on any picture."""
    corners = ((region.left, region.top), (region.right, region.bottom))
    first, last = (place.topLeft() + QPointF(x * place.width(), y * place.height()) for x, y in corners)
    rest = QPainterPath()
    rest.addRect(place)
    rest.addRect(area := QRectF(first, last))
    painter.fillPath(rest, theme.tinted("black", 0.3))
    for colour, width in (("black", 4), ("white", 2)):
        painter.setPen(QPen(QColor(colour), width))
        painter.drawRect(area)


def _tone_curve(brightness: float, contrast: float) -> bytes:
    """Brightness bends the curve rather than shifting it, so that it reveals shadows without clipping."""
    levels = np.linspace(0, 1, 256) ** (4.0**-brightness)
    return bytes((255 * np.clip((levels - 0.5) * 4.0**contrast + 0.5, 0, 1)).round().astype(np.uint8))
