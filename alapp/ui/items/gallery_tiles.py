"""A gallery's pictures, as captioned tiles."""

from math import ceil

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from alapp.ui.base import theme
from alapp.ui.items import painting
from alapp.ui.session.live import LiveProject
from alapp.ui.widgets.tables import Index, is_ticked

_SMALLEST_TILE = 104
_LARGEST_TILE = 220
_SCROLL_BAR = 18
_DECODED_SIDE = 320
_MARGIN = 5
_TICK_CORNER = QSize(28, 28)


class GalleryTiles(QListView):
    shown = Signal(int)
    """The picture at this place has been painted in view."""

    def __init__(self, live: LiveProject, *, fades: bool) -> None:
        super().__init__(isWrapping=True, flow=QListView.Flow.LeftToRight)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Tile(self))
        self._thumbnails = live.thumbnails
        self._fades = fades
        self._items: list[int] = []
        live.thumbnails.loaded.connect(self._repaint)

    def cells(self, item: int) -> list[QStandardItem]:
        """A tile has only its caption."""
        return []

    def arrange(self, model: QStandardItemModel, items: list[int]) -> None:
        self._items = items

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The view itself lays out anew only when its width changes."""
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def tile_size(self) -> QSize:
        """As large as lets all be seen at once. Small tiles scroll instead."""
        # Room is always left for the scroll bar, or its coming and going would change the fit.
        width, height = self.width() - _SCROLL_BAR, self.height() - 4
        caption, count = self.fontMetrics().height() + 2, len(self._items)
        fitting = (
            min(width // across, height // ceil(count / across) - caption) for across in range(1, count + 1)
        )
        side = min(max(fitting, default=0), _LARGEST_TILE)
        if side < _SMALLEST_TILE:
            side = width // max(1, width // _SMALLEST_TILE)
        return QSize(side, side + caption)

    def paint_picture(self, painter: QPainter, square: QRect, index: Index) -> None:
        painter.setOpacity(0.55 if self._fades and is_ticked(index) is False else 1)
        picture = self._thumbnails.get(self._items[index.row()], _DECODED_SIDE)
        if painting.thumbnail(painter, square, picture) and self.viewport().rect().contains(square.center()):
            self.shown.emit(index.row())
        painter.setOpacity(1)

    def _repaint(self) -> None:
        self.viewport().update()


class _Tile(QStyledItemDelegate):
    def __init__(self, view: GalleryTiles) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.tile_size()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, inner = theme.colours(), option.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        square = QRect(inner.topLeft(), QSize(inner.width(), inner.width()))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._view.paint_picture(painter, square, index)
        if caption := index.data():
            line = QRect(inner.left(), square.bottom() + 4, inner.width(), option.fontMetrics.height())
            swatch = index.data(Qt.ItemDataRole.DecorationRole)
            swatch.paint(painter, line.left(), line.top(), 14, line.height())
            painting.write(painter, line.adjusted(18, 0, 0, 0), caption, colours.text)
        if (ticked := is_ticked(index)) is not None:
            painting.tick(painter, QRect(square.topLeft(), _TICK_CORNER), ticked=ticked)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(square.adjusted(-2, -2, 2, 2), 4, 4)
        painter.restore()
