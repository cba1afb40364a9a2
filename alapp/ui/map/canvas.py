"""The map itself: dots to zoom, move, point at and lasso."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from alapp.core.arrays import Floats, Ints, Mask
from alapp.core.text import tr
from alapp.project.explore.map_layout import MapLayout
from alapp.ui.base import theme
from alapp.ui.base.tasks import after_painting
from alapp.ui.items import painting
from alapp.ui.map.dots import DotStyles, draw_dots

_MARGIN = 24
_REACH = 12
_MOST_ZOOM = 400.0
_ZOOM_PER_NOTCH = 1.25
_SETTLE_MS = 90
_WIDEST_NAME = 160

type Name = tuple[str, str, QPointF]
"""A class's name and colour, and where on the map most of it lies."""


class Canvas(QWidget):
    """Between drawings the last one is stretched, so that any number of dots keeps up with the mouse."""

    lassoed = Signal(object)
    """Positions in the layout."""
    pointed = Signal(object)
    """A position in the layout, or `None`."""
    clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName(tr("The map of the items"))
        self.map_layout: MapLayout | None = None
        self.message = ""
        self._styles: DotStyles | None = None
        self._pickable: Mask = np.zeros(0, bool)
        self._names: list[Name] = []
        self._extent = QPointF(1, 1)
        self._centre = QPointF()
        self._zoom = 1.0
        self._drawing = QImage()
        self._drawn_with = QTransform()
        self._on_screen: tuple[Floats, Floats] | None = None
        self._lasso: list[QPointF] = []
        self._press: QPointF | None = None
        self._last = QPointF()
        self._is_lassoing = self._has_dragged = False
        self._pointed: int | None = None
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._redraw)
        self._redraw_soon = after_painting(self, self._redraw)

    def set_map_layout(self, map_layout: MapLayout) -> None:
        self.map_layout, self._styles, self._lasso, self._drawing = map_layout, None, [], QImage()
        self._extent = QPointF(float(map_layout.across.max()), float(map_layout.down.max()))
        self.reset()

    def set_styles(self, styles: DotStyles, pickable: Mask, names: list[Name]) -> None:
        self._styles, self._pickable, self._names = styles, pickable, names
        # Colouring a million dots and drawing them would be too much for one turn of the event loop.
        self._redraw_soon()

    def reset(self) -> None:
        self._centre, self._zoom = self._extent / 2, 1.0
        self._moved()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        about = QRectF(self.rect()).center() if about is None else about
        fixed = self._transform.inverted()[0].map(about)
        self._zoom = min(max(self._zoom * factor, 1.0), _MOST_ZOOM)
        self._shift(about - self._transform.map(fixed))

    def pan(self, across: float, down: float) -> None:
        """By a share of what is in view."""
        self._shift(QPointF(-across * self.width(), -down * self.height()))

    def spot(self, dot: int) -> QPointF:
        assert self.map_layout is not None
        return self._transform.map(
            QPointF(float(self.map_layout.across[dot]), float(self.map_layout.down[dot]))
        )

    def dots_within(self, outline: QPolygonF) -> Ints:
        """The outline is filled on a stencil, which then answers for every dot at once."""
        if self._styles is None:
            return np.zeros(0, np.int64)
        stencil = QImage(self.size(), QImage.Format.Format_Grayscale8)
        stencil.fill(0)
        with QPainter(stencil) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("white"))
            painter.drawPolygon(outline, Qt.FillRule.WindingFill)
        filled = np.frombuffer(stencil.constBits(), np.uint8).reshape(stencil.height(), -1)
        across, down = self._positions()
        dots = np.flatnonzero(
            self._pickable & (across >= 0) & (across < self.width()) & (down >= 0) & (down < self.height())
        )
        return dots[filled[down[dots].astype(np.intp), across[dots].astype(np.intp)] > 0]

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painting.frame(painter, self.rect(), colours.border)
            painter.setClipRect(self.rect().adjusted(2, 2, -2, -2))
            if self._styles is None:
                painting.message(painter, self.rect(), self.message, colours.muted)
                return
            painter.setTransform(self._drawn_with.inverted()[0] * self._transform)
            painter.drawImage(0, 0, self._drawing)
            painter.resetTransform()
            self._paint_names(painter)
            if self._lasso:
                painter.setPen(QPen(QColor(colours.accent), 2))
                painter.setBrush(theme.tinted(colours.accent, 0.12))
                painter.drawPolygon(self._transform.map(QPolygonF(self._lasso)), Qt.FillRule.WindingFill)
            if self._pointed is not None:
                painter.setPen(QPen(QColor(colours.text), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(self.spot(self._pointed), 8, 8)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._moved()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_ZOOM_PER_NOTCH ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press = self._last = event.position()
        self._is_lassoing = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        self._has_dragged = False
        if self._is_lassoing:
            self._lasso = [self._transform.inverted()[0].map(event.position())]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._press is None:
            self._point_at(self._nearest(point))
            return
        self._has_dragged |= (point - self._press).manhattanLength() >= QApplication.startDragDistance()
        self._point_at(None)
        if self._is_lassoing:
            self._lasso.append(self._transform.inverted()[0].map(point))
            self.update()
        else:
            self._shift(point - self._last)
        self._last = point

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._press is None:
            return
        self._press = None
        if self._is_lassoing and self._has_dragged:
            self.lassoed.emit(self.dots_within(self._transform.map(QPolygonF(self._lasso))))
        elif self._is_lassoing:
            self._lasso = []
            if (dot := self._nearest(event.position())) is not None:
                self.clicked.emit(dot)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    @property
    def _transform(self) -> QTransform:
        room = (self.size() - QSize(2 * _MARGIN, 2 * _MARGIN)).expandedTo(QSize(1, 1))
        fitting = min(room.width() / max(self._extent.x(), 0.01), room.height() / max(self._extent.y(), 0.01))
        scale = fitting * self._zoom
        corner = QRectF(self.rect()).center() - self._centre * scale
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def _shift(self, pixels: QPointF) -> None:
        """The middle of the view stays on the map, so the dots cannot be lost."""
        centre = self._centre - pixels / self._transform.m11()
        self._centre = QPointF(
            min(max(centre.x(), 0), self._extent.x()), min(max(centre.y(), 0), self._extent.y())
        )
        self._moved()

    def _moved(self) -> None:
        self._on_screen = None
        self._point_at(None)
        if not self._settle.isActive():
            self._settle.start()
        self.update()

    def _positions(self) -> tuple[Floats, Floats]:
        assert self.map_layout is not None
        if self._on_screen is None:
            shown = self._transform
            self._on_screen = (
                self.map_layout.across * shown.m11() + shown.dx(),
                self.map_layout.down * shown.m22() + shown.dy(),
            )
        return self._on_screen

    def _redraw(self) -> None:
        self._settle.stop()
        if self._styles is not None:
            ring = QColor(theme.colours().text)
            self._drawing = draw_dots(
                *self._positions(), self._styles, self.size(), self.devicePixelRatioF(), ring
            )
            self._drawn_with = self._transform
            self.update()

    def _nearest(self, point: QPointF) -> int | None:
        if self._styles is None:
            return None
        across, down = self._positions()
        dots = np.flatnonzero((across > point.x() - _REACH) & (across < point.x() + _REACH) & self._pickable)
        distances = np.hypot(across[dots] - point.x(), down[dots] - point.y())
        return int(dots[distances.argmin()]) if len(dots) and distances.min() <= _REACH else None

    def _point_at(self, dot: int | None) -> None:
        if dot != self._pointed:
            self._pointed = dot
            self.pointed.emit(dot)
            self.update()

    def _paint_names(self, painter: QPainter) -> None:
        """So that colour is not the only way to tell the classes apart."""
        metrics, colours = painter.fontMetrics(), theme.colours()
        taken: list[QRect] = []
        for name, colour, where in self._names:
            area = QRect(0, 0, min(metrics.horizontalAdvance(name), _WIDEST_NAME) + 14, metrics.height() + 4)
            # Above its spot, or below it at the top edge, so that it cannot hide a small class.
            spot, lift = self._transform.map(where), area.height()
            area.moveCenter((spot + QPointF(0, lift if 0 <= spot.y() < 2 * lift else -lift)).toPoint())
            if 0 <= spot.x() < self.width():
                area.moveLeft(max(4, min(area.left(), self.width() - area.width() - 4)))
            if not any(map(area.intersects, taken)):
                taken.append(area)
                painter.setPen(QPen(QColor(colour), 1.5))
                painter.setBrush(theme.tinted(colours.surface, 0.88))
                painter.drawRoundedRect(area, 6, 6)
                painting.write(painter, area.adjusted(7, 0, -4, 0), name, colours.text)
